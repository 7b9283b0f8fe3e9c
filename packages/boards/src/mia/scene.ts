import type { Seat } from '@parlor/core';
import { type Announcement, type MiaTypes, spoken, type Value } from '@parlor/core/mia';
import { type Ending, tellPenalty } from '@parlor/observers/mia';
import { type Caption, type Moment, toned } from '../common/index.ts';

/** What lies on the table at one moment. */
export interface Scene {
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
  readonly headline: Caption;
}

/** Once play has gone on, the verdict says which round it belongs to. */
function verdict({ round, reason, losers }: Ending, names: readonly string[], past: boolean): Caption {
  return [past ? `Round ${round}: ` : '', toned('accent', tellPenalty(reason, losers, names))];
}

function latestDeed({ view, showing, names }: Moment<MiaTypes>): Caption {
  const by = (seat: Seat, ...deed: Caption): Caption => [
    { seat },
    toned('strong', ` ${names[seat]} `),
    ...deed,
  ];
  const latest = view.announcements.at(-1);
  if (view.actor === null) return [];
  if (view.phase === 'announce') return by(view.actor, 'looks');
  if (view.phase === 'look-or-announce') return by(view.actor, showing ? 'rolls' : 'has rolled');
  if (latest === undefined) return by(view.actor, 'starts the round');
  const how = toned('muted', latest.looked ? ' after a look' : ' blind');
  return by(latest.seat, 'announces ', toned('accent', spoken(latest.value)), how);
}

export function sceneOf(table: Moment<MiaTypes>, latestEnding: Ending | undefined): Scene {
  const { view, showing, actor, names } = table;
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
    headline: ending ? verdict(ending, names, round !== ending.round) : latestDeed(table),
  };
}

/** How a round came to its end. */
export function recap({ ending, names }: Scene): readonly Caption[] {
  const last = ending?.announcements.at(-1);
  if (ending === undefined || last === undefined) return [];
  const said = [
    { seat: last.seat },
    ` ${names[last.seat]} announced `,
    toned('strong', spoken(last.value)),
    last.looked ? '.' : ' blind.',
  ];
  const { checker } = ending;
  return checker === undefined ? [said] : [said, [{ seat: checker }, ` ${names[checker]} checked.`]];
}

export const roundInWords = ({ round }: Scene, { rounds }: MiaTypes['settings']): string =>
  `round ${round}${rounds === null ? '' : ` of ${rounds}`}`;
