import { coachOf, type GameDefinition } from '@parlor/arena';
import { certainty } from '@parlor/arena/coaching';
import { useObserved } from '@parlor/boards/hooks';
import { refuse, termsOf } from '@parlor/core';
import { Failure } from '@parlor/platform';
import type { Marking } from '@parlor/table/api';
import { Exercise, type FirstAnswer } from '@parlor/table/client';
import { mark, pose, type Position } from '@parlor/table/live';
import { type ReactNode, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { boardKindOf } from '../boards.ts';
import { COLOURS, cut, highlighted, type Line, muted, strong } from '../canvas/index.ts';
import {
  bind,
  type Bindings,
  KEYS,
  stepOf,
  stepped,
  useLayer,
  useNavigation,
  useServices,
} from '../stage/index.ts';
import type { ShownTable } from '../table/index.ts';
import { Dialog, SurroundingsContext } from '../widgets/index.ts';
import { adviceLines, COACH_WIDTH, reasonLines } from './hint.tsx';
import { COACH_KEYS } from './keys.ts';
import { WithTables } from './waiting-screen.tsx';

const MOST_ROWS = 4;
const LONGEST_PROBLEM = 50;

const HELP =
  'Make a move with the usual keys. The coach values it, and it is not played: you can try as often as you like. The first answer is the one that counts.';

export interface ExerciseProps {
  readonly game: GameDefinition;
  /** Read at the first render only, so give each position its own `key`. The game must have a coach. */
  readonly position: Position;
  /** "Try again", "Daily puzzle". */
  readonly title: string;
  /** "2 of 5". */
  readonly count?: string;
  /** Beside the title, until the first answer. */
  readonly task?: string;
  /** Under the solution, such as a new level. */
  readonly remark?: string;
  /** What Enter does once the solution is shown. */
  readonly next: { readonly label: string; readonly run: () => void };
  /** Further keys under the solution. */
  readonly moreKeys?: Bindings;
  /** Called once. */
  readonly onFirstAnswer?: (first: FirstAnswer) => void;
}

/** Keeps keys from the board while the coach thinks. */
function Thinking({ keys }: { readonly keys: Bindings }): ReactNode {
  useLayer('notice', () => undefined, { keys });
  return null;
}

function markingLines({ attempt, solution, scale, exact }: Marking, chosen: number): Line[] {
  const measure = muted(`your ${scale} (${certainty(exact)})`);
  if (solution) return [[muted('Each move with '), measure], ...adviceLines(solution, chosen, MOST_ROWS)];
  if (attempt === undefined) return [];
  const { move } = attempt;
  return [[strong(move.label), `  ${move.value}  `, measure], ...reasonLines(move)];
}

function ExerciseScreen(props: ExerciseProps): ReactNode {
  const { game, position, title, count, task = 'Find the best move.', remark, next, moreKeys = [] } = props;
  const navigation = useNavigation();
  const { pool, tables } = useServices();
  const kind = useMemo(() => boardKindOf(game), [game]);
  const [exercise] = useState(
    () =>
      new Exercise(pose(game, position), (answer) =>
        mark(game, position, answer, { pool, tables }).catch((error: unknown) => {
          if (error instanceof Failure) return refuse(error.message);
          throw error;
        }),
      ),
  );
  const state = useObserved(exercise.states) ?? exercise.states.value;
  const { phase, marking, chosen, first, problem } = state;
  const tell = useEffectEvent((answer: FirstAnswer) => props.onFirstAnswer?.(answer));
  useLayoutEffect(() => void (first && tell(first)), [first]);

  const table = useMemo(
    (): ShownTable => ({
      ...exercise.momentOf(state),
      steps: exercise.posed.step,
      serial: state.serial,
      play: exercise.play,
      openCards: (_, onDone) => onDone(),
      hold: () => () => undefined,
    }),
    [exercise, state],
  );
  const leave = bind(KEYS.back, 'leave', navigation.back);
  const reveal = bind(COACH_KEYS.hint, 'the answer', exercise.reveal);
  const options = marking?.solution?.length ?? 0;
  const keys: Bindings =
    phase === 'solved'
      ? [
          bind(KEYS.confirm, next.label, next.run),
          options > 1 &&
            bind(KEYS.upDown, 'why', (key) => exercise.choose(stepped(chosen, stepOf(key), options))),
          ...moreKeys,
          leave,
        ]
      : [bind(KEYS.confirm, 'try again', exercise.retry), reveal, leave];
  const heading = [highlighted(` ${[title, count].filter(Boolean).join(' · ')} `), strong(` ${task}`)];
  const trouble =
    problem === undefined ? [] : [highlighted(` ${cut(problem, LONGEST_PROBLEM)} `, COLOURS.bad)];
  const help = [task, HELP, ...(kind.guide ? [kind.guide] : []), ...exercise.posed.about.rules];
  const { attempt } = marking ?? {};
  return (
    <>
      <SurroundingsContext value={{ keys: [reveal, leave], help, heading, mark: trouble }}>
        <kind.Board table={table} />
      </SurroundingsContext>
      {phase === 'marking' ? (
        <Thinking keys={[leave]} />
      ) : (
        marking && (
          <Dialog
            level="notice"
            low
            title={attempt ? `${attempt.right ? '✓' : '✗'} ${attempt.verdict}` : 'The answer'}
            width={COACH_WIDTH}
            lines={[
              ...markingLines(marking, chosen),
              ...(phase === 'solved' && remark ? [[strong(remark)]] : []),
            ]}
            keys={keys}
          />
        )
      )}
    </>
  );
}

/** Poses a position on its game's own board, with the answer hidden. */
export function ExercisePage(props: ExerciseProps): ReactNode {
  return (
    <WithTables
      title={props.title}
      specs={coachOf(props.game, termsOf(props.position)).tables(props.position.settings)}
    >
      {() => <ExerciseScreen {...props} />}
    </WithTables>
  );
}
