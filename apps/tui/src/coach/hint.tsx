import type { Option, Scale } from '@parlor/ai';
import { coachOf, type GameDefinition } from '@parlor/arena';
import { adviceFor, certainty, type CoachingDependencies, signed } from '@parlor/arena/coaching';
import { type Match, percent, range } from '@parlor/core';
import { type ReactNode, useCallback, useLayoutEffect, useState } from 'react';
import {
  COLOURS,
  fit,
  highlighted,
  type Line,
  muted,
  paragraph,
  scrollFor,
  strong,
  widest,
} from '../canvas/index.ts';
import { bind, KEYS, stepOf, stepped, useBodySize } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';
import { COACH_KEYS } from './keys.ts';
import { KEPT_NOTE, useCoaching } from './use-coaching.ts';

export const COACH_WIDTH = 74;
const MOST_OPTIONS = 5;
const WIDEST_LABEL = 50;
/** In a window this low the options scroll, so that the dice, the holes and the map stay in sight. */
const LOW_BODY = 28;
const OPTIONS_WHEN_LOW = 4;

export const reasonLines = ({ reason }: Option<unknown>): Line[] =>
  paragraph(reason, COACH_WIDTH, COLOURS.accent);

function shortfall(value: number, best: number, scale: Scale): string {
  const change = signed(value - best, scale);
  return change === signed(0, scale) ? 'as good' : change;
}

function adviceLines(shown: readonly Option<unknown>[], cursor: number, scale: Scale, room: number): Line[] {
  const labelWidth = Math.min(WIDEST_LABEL, widest(shown.map(({ label }) => label)));
  const rows = shown.map(({ label, value, probability }, rank): Line => {
    const name = ` ${fit(label, labelWidth)} `;
    const note = probability
      ? `play ${percent(probability)}`
      : rank > 0 && shortfall(value, shown[0].value, scale);
    return [
      rank === cursor ? highlighted(name) : name,
      strong(fit(scale.show(value), 9, 'right')),
      muted(`  ${note || ''}`),
    ];
  });
  const first = scrollFor(cursor, rows.length, room);
  // As many rows for each reason, so that the dialog keeps its size from option to option.
  const reasons = shown.map(reasonLines);
  const reasonRows = range(Math.max(...reasons.map(({ length }) => length)));
  return [...rows.slice(first, first + room), ...reasonRows.map((row) => reasons[cursor].at(row) ?? [])];
}

interface HintProps {
  readonly game: GameDefinition;
  readonly match: Match;
  readonly onPlay: (action: unknown) => void;
  /** Gets the action under the cursor, for the board to show, and undefined when the hint closes. */
  readonly onSuggest: (action: unknown) => void;
  readonly onClose: () => void;
}

/** The best moves, with their values and reasons. Any of them can be played from here. */
export function Hint({ game, match, onPlay, onSuggest, onClose }: HintProps): ReactNode {
  const [cursor, setCursor] = useState(0);
  const {
    value: advice,
    progress,
    problem,
  } = useCoaching(
    useCallback((dependencies: CoachingDependencies) => adviceFor(game, match, dependencies), [game, match]),
  );
  const { scale } = coachOf(game);
  const room = useBodySize().height < LOW_BODY ? OPTIONS_WHEN_LOW : MOST_OPTIONS;
  const options = advice?.options.slice(0, MOST_OPTIONS) ?? [];
  const count = options.length;
  const suggested = options.at(cursor)?.action;
  useLayoutEffect(() => {
    onSuggest(suggested);
    return () => onSuggest(undefined);
  }, [suggested, onSuggest]);
  const waiting = problem
    ? paragraph(problem, COACH_WIDTH)
    : progress
      ? [...progress, KEPT_NOTE]
      : [[muted('Thinking…')]];
  return (
    <Dialog
      level="notice"
      low
      title={advice ? `The coach · Your ${scale.name} (${certainty(advice.exact)})` : 'The coach'}
      width={COACH_WIDTH}
      lines={advice ? adviceLines(options, cursor, scale, room) : waiting}
      keys={[
        advice && bind(KEYS.confirm, 'play it', () => onPlay(options[cursor].action)),
        count > 1 && bind(KEYS.upDown, 'why', (key) => setCursor(stepped(cursor, stepOf(key), count))),
        bind(KEYS.back, 'close', onClose),
        bind(COACH_KEYS.hint, '', onClose),
      ]}
    />
  );
}
