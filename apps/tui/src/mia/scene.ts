import type { Seat } from '@parlor/core';
import { type Announcement, type MiaTypes, spoken, type Value } from '@parlor/core/mia';
import { type Ending, tellPenalty } from '@parlor/observers/mia';
import { COLOURS, cut, type Line, muted, seatChip, strong } from '../canvas/index.ts';
import type { Table } from '../table/index.ts';

const LONGEST_NAME = 16;

/** What lies on the table at one moment. */
export interface Scene {
  /** Short enough for two to stand in a line. */
  readonly names: readonly string[];
  readonly round: number;
  readonly order: readonly Seat[];
  readonly announcements: readonly Announcement[];
  /** Whose move is being made or shown. */
  readonly active: Seat | undefined;
  /** The dice that may be drawn: the viewer's own roll, or one that the host has shown. */
  readonly dice: Value | undefined;
  /** Set from a round's penalty until the next round's first roll. */
  readonly ending: Ending | undefined;
  readonly headline: Line;
}

/** Once play has gone on, the verdict says which round it belongs to. */
function verdict({ round, reason, losers }: Ending, names: readonly string[], past: boolean): Line {
  return [past ? `Round ${round}: ` : '', strong(tellPenalty(reason, losers, names), COLOURS.accent)];
}

function latestDeed({ view, showing }: Table<MiaTypes>, names: readonly string[]): Line {
  const by = (seat: Seat, ...deed: Line): Line => [seatChip(seat), strong(` ${names[seat]} `), ...deed];
  const latest = view.announcements.at(-1);
  if (view.actor === null) return [];
  if (view.phase === 'announce') return by(view.actor, 'looks');
  if (view.phase === 'look-or-announce') return by(view.actor, showing ? 'rolls' : 'has rolled');
  if (latest === undefined) return by(view.actor, 'starts the round');
  const how = muted(latest.looked ? ' after a look' : ' blind');
  return by(latest.seat, 'announces ', strong(spoken(latest.value), COLOURS.accent), how);
}

export function sceneOf(table: Table<MiaTypes>, latestEnding: Ending | undefined): Scene {
  const { view, showing, actor } = table;
  const names = table.names.map((name) => cut(name, LONGEST_NAME));
  const between = view.phase === 'over' || (view.phase === 'check-or-roll' && view.standing === null);
  const ending = between ? latestEnding : undefined;
  const { round, order } = ending && showing ? ending : view;
  return {
    names,
    round,
    order,
    announcements: (ending ?? view).announcements,
    active: showing?.seat ?? actor,
    dice: ending?.roll ?? (view.phase === 'announce' ? view.roll : null) ?? undefined,
    ending,
    headline: ending ? verdict(ending, names, round !== ending.round) : latestDeed(table, names),
  };
}
