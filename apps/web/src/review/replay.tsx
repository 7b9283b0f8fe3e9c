import { clamp, type GameRecord, readRecord, recordedGame, termsOf } from '@parlor/core';
import type { GameReview } from '@parlor/table/api';
import { ReplayCursor } from '@parlor/table/client';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { request } from '../api.ts';
import { loadBoard } from '../boards.ts';
import { useTitle } from '../navigation.tsx';
import { Notice, Sheet, Tool } from '../parts/index.ts';
import { chosenBeat, PaceChooser } from '../play/pace.tsx';
import { type BoardKind, FrameContext, LogLines, type Table } from '../table/index.ts';
import { Verdict } from './review.tsx';

/** In milliseconds, so that even the instant pace can be followed and stopped. */
const SHORTEST_STEP = 60;

interface Loaded {
  readonly board: BoardKind;
  readonly rules: NonNullable<BoardKind['rules']>;
  readonly record: GameRecord;
}

async function load(path: string): Promise<Loaded | string> {
  const answer = await request(path);
  if (!answer.ok) return answer.reason.error;
  const name = recordedGame(answer.value);
  if (!name.ok) return name.reason;
  const board = await loadBoard(name.value);
  if (board.rules === undefined) return 'A game from a file is replayed in the terminal, by parlor replay.';
  const record = readRecord(board.rules.game, answer.value);
  return record.ok ? { board, rules: board.rules, record: record.value } : record.reason;
}

interface ReplayProps {
  /** Of the record, under `/api`. */
  readonly path: string;
  readonly start: number;
  readonly review?: GameReview;
  readonly onBack: () => void;
}

function Player({ board, rules, record, start, review, onBack }: Loaded & ReplayProps): ReactNode {
  const { game, commentary } = rules;
  const last = record.steps.length;
  const cursor = useMemo(() => new ReplayCursor(game, commentary, record), [game, commentary, record]);
  const [{ step, animated }, setPlace] = useState({
    step: clamp(Math.floor(start), 0, last),
    animated: false,
  });
  const [playing, setPlaying] = useState(false);
  const [menu, setMenu] = useState(false);
  const moment = useMemo(() => cursor.momentAt(step), [cursor, step]);
  const showing = useMemo(() => {
    if (!animated) return undefined;
    const shown = cursor.stepInto(step);
    const beats = shown.events.length > 0 ? board.beats(shown.events, false) : 0;
    return { ...shown, milliseconds: Math.max(SHORTEST_STEP, beats * chosenBeat()) };
  }, [animated, board, cursor, step]);
  useTitle(`Replay of ${game.title}`);
  useEffect(() => {
    if (!showing && !playing) return undefined;
    const timer = setTimeout(() => {
      const goesOn = playing && step < last;
      setPlaying(goesOn);
      setPlace({ step: goesOn ? step + 1 : step, animated: goesOn });
    }, showing?.milliseconds);
    return () => clearTimeout(timer);
  }, [showing, playing, step, last]);

  function jump(to: number): void {
    setPlaying(false);
    setPlace({ step: clamp(to, 0, last), animated: to === step + 1 && to <= last });
  }
  function togglePlay(): void {
    if (step === last) jump(0);
    setPlaying(!playing);
  }

  const { name, title, scoreUnit, turnUnit } = game;
  const nothing = (): void => undefined;
  const table: Table = {
    ...moment,
    code: '',
    about: {
      game: name,
      title,
      round: 1,
      terms: termsOf(record),
      rules: [],
      scoreUnit,
      turnUnit,
      bots: [],
      noHints: null,
    },
    mode: 'replay',
    seats: record.seats.map((seat) => ({
      name: seat.name,
      bot: !seat.rights.person,
      away: false,
      mine: false,
    })),
    held: [],
    viewer: 'host',
    text: undefined,
    step,
    question: undefined,
    suggested: undefined,
    showing,
    play: nothing,
    order: nothing,
    send: nothing,
  };
  const remark = review?.decisions.find((made) => made.step === step && made.cost > 0);
  const actions = (
    <div className="row grow transport">
      <Tool icon="back" label="Step back" onClick={() => jump(step - 1)} />
      <Tool
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        className="go"
        onClick={togglePlay}
      />
      <Tool icon="next" label="Step forward" onClick={() => jump(step + 1)} />
      <label className="grow lines mid">
        <small>
          Step {step} of {last}
        </small>
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          onChange={({ target }) => jump(target.valueAsNumber)}
        />
      </label>
    </div>
  );
  return (
    <FrameContext
      value={{
        table,
        title: `${title} replay`,
        onBack,
        actions,
        tools: <Tool icon="more" label="Log and pace" onClick={() => setMenu(true)} />,
        coach: remark && !playing && (
          <section className="card row coach remark" aria-label="The coach on the next move">
            <Verdict decision={remark} />
          </section>
        ),
      }}
    >
      <board.Board table={table} />
      {menu && (
        <Sheet title="Log and pace" onClose={() => setMenu(false)}>
          <PaceChooser />
          <LogLines lines={table.log.toReversed()} />
        </Sheet>
      )}
    </FrameContext>
  );
}

/** A finished game, step by step, with every secret open. */
export function Replay(props: ReplayProps): ReactNode {
  const [loaded, setLoaded] = useState<Loaded | string>();
  useEffect(
    () => void load(props.path).then(setLoaded, () => setLoaded('Its board could not be loaded.')),
    [props.path],
  );
  if (typeof loaded === 'string') return <Notice title="No replay" text={loaded} />;
  return loaded && <Player {...loaded} {...props} />;
}
