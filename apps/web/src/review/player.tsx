import { clamp, type GameRecord, termsOf, titleOf, winnerOf } from '@parlor/core';
import type { Cursor, GameFacts } from '@parlor/table/client';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useTitle } from '../navigation.tsx';
import { Chip, Sheet, Tool } from '../parts/index.ts';
import { chosenBeat, PaceChooser } from '../play/pace.tsx';
import { type BoardKind, FrameContext, LogLines, type Table } from '../table/index.ts';

/** In milliseconds, so that even the instant pace can be followed and stopped. */
const SHORTEST_STEP = 60;

/** A finished game, ready to be shown. */
export interface Recording {
  readonly board: BoardKind;
  readonly game: GameFacts;
  readonly record: GameRecord;
  readonly cursor: Cursor;
}

interface PlayerProps extends Recording {
  readonly start: number;
  /** The coach on the move that follows so many steps. */
  readonly remarkAt?: (step: number) => ReactNode;
  readonly onBack?: () => void;
  /** Left out where there is no server to play at. */
  readonly onPlayOn?: (step: number) => void;
}

/** A game's board with the buttons that step through it. */
export function ReplayPlayer({
  board,
  game,
  record,
  cursor,
  start,
  remarkAt,
  onBack,
  onPlayOn,
}: PlayerProps): ReactNode {
  const last = record.steps.length;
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
  const title = titleOf(game, record.settings);
  useTitle(`Replay of ${title}`);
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

  const { name, scoreUnit, turnUnit } = game;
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
    text: moment.text,
    step,
    question: undefined,
    suggested: undefined,
    showing,
    play: nothing,
    order: nothing,
    send: nothing,
  };
  const { names } = moment;
  const outcome = names.length > 1 ? moment.outcome : undefined;
  const winner = outcome && winnerOf(outcome);
  const remark = !playing && remarkAt?.(step);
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
        <small className="clip">
          Step {step} of {last}
          {outcome && ` · ${winner === undefined ? 'a draw' : `${names[winner]} wins`}`}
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
        tools: (
          <>
            {onPlayOn && moment.outcome === undefined && (
              <Chip
                onClick={() => {
                  jump(step);
                  onPlayOn(step);
                }}
              >
                Play on
              </Chip>
            )}
            <Tool icon="more" label="Log and pace" onClick={() => setMenu(true)} />
          </>
        ),
        coach: remark && (
          <section className="card row coach remark" aria-label="The coach on the next move">
            {remark}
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
