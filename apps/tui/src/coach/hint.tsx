import { certainty } from '@parlor/arena/coaching';
import { type Order, range } from '@parlor/core';
import type { Coaching, ValuedMove } from '@parlor/table/protocol';
import type { ReactNode } from 'react';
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
import { KEPT_NOTE, progressLines } from './use-coaching.ts';

export const COACH_WIDTH = 74;
const WIDEST_LABEL = 50;
/** In a window this low the options scroll, so that the dice, the holes and the map stay in sight. */
const LOW_BODY = 28;
const OPTIONS_WHEN_LOW = 4;
/** A plan's route takes rows of its own, and needs more of the map. */
const PLANS_WHEN_LOW = 2;

export const reasonLines = (
  { reason, plan }: Pick<ValuedMove, 'reason' | 'plan'>,
  width = COACH_WIDTH,
): Line[] => [...(plan ? paragraph(plan.route, width) : []), ...paragraph(reason, width, COLOURS.accent)];

export function adviceLines(shown: readonly ValuedMove[], cursor: number, room: number): Line[] {
  const labelWidth = Math.min(WIDEST_LABEL, widest(shown.map(({ label }) => label)));
  const rows = shown.map(({ label, value, note }, rank): Line => {
    const name = ` ${fit(label, labelWidth)} `;
    return [rank === cursor ? highlighted(name) : name, strong(fit(value, 9, 'right')), muted(`  ${note}`)];
  });
  const first = scrollFor(cursor, rows.length, room);
  // As many rows for each reason, so that the dialog keeps its size from option to option.
  const reasons = shown.map((move) => reasonLines(move));
  const reasonRows = range(Math.max(...reasons.map(({ length }) => length)));
  return [...rows.slice(first, first + room), ...reasonRows.map((row) => reasons[cursor].at(row) ?? [])];
}

function waitingLines(coach: Coaching): Line[] {
  if (coach.type === 'failed') return paragraph(coach.reason, COACH_WIDTH);
  return coach.type === 'thinking' && coach.progress
    ? [...progressLines(coach.progress), KEPT_NOTE]
    : [[muted('Thinking…')]];
}

interface HintProps {
  readonly coach: Coaching;
  /** The option that is selected. */
  readonly cursor: number;
  readonly onMove: (cursor: number) => void;
  readonly onPlay: (action: unknown) => void;
  readonly onFollow: (plan: Order) => void;
  readonly onClose: () => void;
}

/** The best moves, with their values and reasons. Any of them can be played from here. */
export function Hint({ coach, cursor, onMove, onPlay, onFollow, onClose }: HintProps): ReactNode {
  const low = useBodySize().height < LOW_BODY;
  const hint = coach.type === 'hint' ? coach : undefined;
  const count = hint?.options.length ?? 0;
  const chosen = hint?.options.at(cursor);
  const plan = chosen?.plan;
  const rowsWhenLow = hint?.options.some((option) => option.plan) ? PLANS_WHEN_LOW : OPTIONS_WHEN_LOW;
  return (
    <Dialog
      level="notice"
      low
      title={hint ? `The coach · Your ${hint.scale} (${certainty(hint.exact)})` : 'The coach'}
      width={COACH_WIDTH}
      lines={hint ? adviceLines(hint.options, cursor, low ? rowsWhenLow : count) : waitingLines(coach)}
      keys={[
        plan && bind(KEYS.confirm, 'play it out', () => onFollow(plan.order)),
        chosen &&
          bind(plan ? COACH_KEYS.oneStep : KEYS.confirm, plan ? 'one step' : 'play it', () =>
            onPlay(chosen.action),
          ),
        count > 1 && bind(KEYS.upDown, 'why', (key) => onMove(stepped(cursor, stepOf(key), count))),
        bind(KEYS.back, 'close', onClose),
        bind(COACH_KEYS.hint, '', onClose),
      ]}
    />
  );
}
