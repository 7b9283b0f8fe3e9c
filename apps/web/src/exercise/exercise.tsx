import { useObserved } from '@parlor/boards/hooks';
import { capitalised, refuse } from '@parlor/core';
import type { Marking, Posed } from '@parlor/table/api';
import { Exercise, type ExerciseState, type FirstAnswer } from '@parlor/table/client';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { request } from '../api.ts';
import { loadBoard } from '../boards.ts';
import { useTitle } from '../navigation.tsx';
import { Button, Chip, classes, Icon, Notice, Problem, Sheet, Tool } from '../parts/index.ts';
import { certainty, MoveOptions } from '../play/coach.tsx';
import { type BoardKind, FrameContext, LogLines, type Table } from '../table/index.ts';
import './exercise.css';

/** The first answer may have to wait for a solver's table. */
const PATIENCE_MS = 180_000;

export interface ExerciseProps {
  /** Under `/api`. A GET gives the `Posed`, and a POST of an `Answer` its `Marking`. Use it as the `key`. */
  readonly path: string;
  /** "Try again", "Daily puzzle". */
  readonly title: string;
  /** "2 of 5". */
  readonly count?: string;
  /** Above the board's buttons, while it asks. */
  readonly task?: string;
  /** Under the solution, such as a new level. */
  readonly remark?: ReactNode;
  /** The filled button under the solution. */
  readonly next: { readonly label: string; readonly run: () => void };
  /** Further buttons beside it. */
  readonly moreActions?: ReactNode;
  /** Called once. */
  readonly onFirstAnswer?: (first: FirstAnswer) => void;
  readonly onBack: () => void;
}

interface Ready {
  readonly board: BoardKind;
  readonly exercise: Exercise;
}

async function load(path: string): Promise<Ready | string> {
  const posed = await request<Posed>(path);
  if (!posed.ok) return posed.reason.error;
  const exercise = new Exercise(posed.value, async (body) => {
    const marked = await request<Marking>(path, { body, patience: PATIENCE_MS });
    return marked.ok ? marked : refuse(marked.reason.error);
  });
  return { board: await loadBoard(posed.value.about.game), exercise };
}

function tableOf(exercise: Exercise, state: ExerciseState): Table {
  const { about, players, seat, step, past } = exercise.posed;
  return {
    ...exercise.momentOf(state),
    code: '',
    about,
    mode: 'play',
    seats: players.map((player, other) => ({ ...player, away: false, mine: other === seat })),
    events: past.at(-1)?.events ?? [],
    // A board forgets what was picked when the step changes.
    step: step + state.serial,
    play: exercise.play,
    order: (order) => exercise.send({ type: 'order', step, order }),
  };
}

interface CardProps extends Pick<ExerciseProps, 'task' | 'remark'> {
  readonly exercise: Exercise;
  readonly state: ExerciseState;
}

function Card({ exercise, state, task = 'Find the best move.', remark }: CardProps): ReactNode {
  const { phase, marking, chosen, problem } = state;
  const { attempt, solution } = marking ?? {};
  return (
    <section className="card col coach exercise" aria-label="Coach" aria-live="polite">
      {marking === undefined ? (
        <p className="row task">
          <span className="grow">{phase === 'marking' ? 'The coach is thinking…' : task}</span>
          <Chip onClick={exercise.reveal}>Give up</Chip>
        </p>
      ) : (
        <p className={classes('row verdict', attempt && (attempt.right ? 'good' : 'bad'))}>
          <Icon name={attempt ? (attempt.right ? 'tick' : 'close') : 'hint'} />
          <b>{attempt?.verdict ?? 'The answer'}</b>
          <small className="grow end">
            {marking.scale}, {certainty(marking.exact)}
          </small>
        </p>
      )}
      {solution && <MoveOptions moves={solution} chosen={chosen} onChoose={exercise.choose} />}
      {attempt && !solution && (
        <p className="lines">
          <b>{capitalised(attempt.move.label)}</b> <small>{capitalised(attempt.move.reason)}</small>
        </p>
      )}
      {solution && remark !== undefined && <p>{remark}</p>}
      <Problem>{problem}</Problem>
    </section>
  );
}

function Posing({ board, exercise, ...props }: ExerciseProps & Ready): ReactNode {
  const { title, count, task, remark, next, moreActions, onBack } = props;
  const state = useObserved(exercise.states) ?? exercise.states.value;
  const { phase, marking, first } = state;
  const [menu, setMenu] = useState(false);
  const tell = useEffectEvent((answer: FirstAnswer) => props.onFirstAnswer?.(answer));
  useEffect(() => void (first && tell(first)), [first]);
  const table = useMemo(() => tableOf(exercise, state), [exercise, state]);
  const actions =
    phase === 'solved' ? (
      <>
        {moreActions}
        <Button key="next" primary onClick={next.run}>
          {next.label}
        </Button>
      </>
    ) : (
      marking && (
        <>
          <Button onClick={exercise.reveal}>Show answer</Button>
          <Button key="retry" primary onClick={exercise.retry}>
            Try again
          </Button>
        </>
      )
    );
  return (
    <FrameContext
      value={{
        table,
        title: [title, count].filter(Boolean).join(' · '),
        onBack,
        actions,
        tools: <Tool icon="more" label="Log and rules" onClick={() => setMenu(true)} />,
        coach: <Card {...{ exercise, state, task, remark }} />,
      }}
    >
      <board.Board table={table} />
      {menu && (
        <Sheet title={table.about.title} onClose={() => setMenu(false)}>
          <h2>Log</h2>
          <LogLines lines={table.log.slice(-8).toReversed()} />
          <h2>Rules</h2>
          {[board.guide ?? [], table.about.rules].flat().map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Sheet>
      )}
    </FrameContext>
  );
}

/** Poses a position on its game's own board, with the answer hidden. The answer stays on the server until it is due. */
export function ExercisePage(props: ExerciseProps): ReactNode {
  const { path, title } = props;
  const [loaded, setLoaded] = useState<Ready | string>();
  useTitle(title);
  useEffect(() => void load(path).then(setLoaded, () => setLoaded('Its board could not be loaded.')), [path]);
  if (typeof loaded === 'string') return <Notice title={title} text={loaded} />;
  return loaded && <Posing {...props} {...loaded} />;
}
