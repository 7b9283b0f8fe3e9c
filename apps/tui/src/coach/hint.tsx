import { type Advice, expertOf, type Option, type Scale } from '@parlor/ai';
import { adviceFor, certainty, type CoachingMeans, signed } from '@parlor/arena/coaching';
import { type GameId, type Match, percent, type TypesOf } from '@parlor/core';
import { type ReactNode, useCallback, useState } from 'react';
import {
  COLOURS,
  fit,
  highlighted,
  type Line,
  muted,
  strong,
  tinted,
  widthOf,
  wrap,
} from '../canvas/index.ts';
import { bind, KEYS, stepOf, stepped } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';
import { COACH_KEYS } from './keys.ts';
import { useCoaching } from './use-coaching.ts';

export const COACH_WIDTH = 68;
const OPTIONS_SHOWN = 5;
const WIDEST_LABEL = 44;
const REASON_ROWS = 2;

/** Always as many rows, so that a dialog keeps its size from option to option. */
export function reasonLines({ reason }: Option<unknown>): Line[] {
  const rows = wrap(reason, COACH_WIDTH);
  return Array.from({ length: Math.max(REASON_ROWS, rows.length) }, (_, row) => [
    tinted(rows.at(row) ?? '', COLOURS.accent),
  ]);
}

function adviceLines({ options, exact }: Advice<unknown>, cursor: number, scale: Scale): Line[] {
  const shown = options.slice(0, OPTIONS_SHOWN);
  const labelWidth = Math.min(WIDEST_LABEL, Math.max(...shown.map(({ label }) => widthOf(label))));
  const rows = shown.map(({ label, value, probability }, rank): Line => {
    const name = ` ${fit(label, labelWidth)} `;
    const note = probability
      ? `play ${percent(probability)}`
      : rank > 0 && signed(value - shown[0].value, scale);
    return [
      rank === cursor ? highlighted(name) : name,
      strong(fit(scale.show(value), 9, 'right')),
      muted(`  ${note || ''}`),
    ];
  });
  return [[muted(`Your ${scale.name} (${certainty(exact)})`)], ...rows, [], ...reasonLines(shown[cursor])];
}

interface HintProps<K extends GameId> {
  readonly game: K;
  readonly match: Match<TypesOf[K]>;
  readonly onPlay: (action: TypesOf[K]['action']) => void;
  readonly onClose: () => void;
}

/** The best moves, with their values and reasons. Any of them can be played from here. */
export function Hint<K extends GameId>({ game, match, onPlay, onClose }: HintProps<K>): ReactNode {
  const [cursor, setCursor] = useState(0);
  const {
    value: advice,
    progress,
    problem,
  } = useCoaching(useCallback((means: CoachingMeans) => adviceFor(game, match, means), [game, match]));
  const count = Math.min(OPTIONS_SHOWN, advice?.options.length ?? 0);
  const waiting = problem
    ? wrap(problem, COACH_WIDTH).map((line) => [line])
    : (progress ?? [[muted('Thinking…')]]);
  return (
    <Dialog
      level="notice"
      low
      title="The coach"
      width={COACH_WIDTH}
      lines={advice ? adviceLines(advice, cursor, expertOf(game).coach.scale) : waiting}
      keys={[
        advice && bind(KEYS.confirm, 'play it', () => onPlay(advice.options[cursor].action)),
        count > 1 && bind(KEYS.upDown, 'why', (key) => setCursor(stepped(cursor, stepOf(key), count))),
        bind(KEYS.back, 'close', onClose),
        bind(COACH_KEYS.hint, '', onClose),
      ]}
    />
  );
}
