import { range, type Seat } from '@parlor/core';
import { NOBODY } from '@parlor/core/risk';
import type { Outlook } from './outlook.ts';

/** A territory to claim or to make the capital, and the worth of that in armies. */
export interface Site {
  readonly place: number;
  readonly gain: number;
}

export const CLAIM = {
  /** Beside a free territory, what a rival's takes to get; and what each takes to hold. */
  foreign: 2.5,
  upkeep: 0.25,
  /** The share of a rival's hope that is worth denying, and what own land all round adds. */
  denial: 0.4,
  friends: 0.2,
};

/** In armies: of each army on a capital, of a friend and a foe next to it, of its continent's appeal, of each way in. */
export const CAPITAL = { guard: 0.25, friend: 0.06, foe: 0.08, appeal: 0.75, way: 0.25 };

const bestFirst = (sites: Site[]): Site[] => sites.sort((one, other) => other.gain - one.gain);

/** The territories of a continent that nobody has claimed. */
export const freeIn = ({ field }: Outlook, continent: number): number =>
  range(field.seats).reduce(
    (left, seat) => left - field.landsOf(seat, continent),
    field.atlas.members[continent].length,
  );

/** What one more territory of the continent adds to a seat's hope of holding it soon. */
function claimGain(outlook: Outlook, seat: Seat, continent: number): number {
  const size = outlook.field.atlas.members[continent].length;
  const [own, free] = [outlook.field.landsOf(seat, continent), freeIn(outlook, continent)];
  const foreign = size - own - free;
  return (outlook.worth[continent] * size) / (free + CLAIM.foreign * foreign + CLAIM.upkeep * size) ** 2;
}

/** The free territories, the best first: toward a continent of one's own, or in the way of a rival's. */
export function claims(outlook: Outlook): Site[] {
  const { field } = outlook;
  const { owner, mover, atlas } = field;
  const rivals = range(field.seats).filter((seat) => seat !== mover && field.playing[seat] === 1);
  const byContinent = atlas.members.map((_, continent) => {
    if (freeIn(outlook, continent) === 0) return 0;
    const denied = rivals.map((seat) =>
      field.landsOf(seat, continent) > 0 ? claimGain(outlook, seat, continent) : 0,
    );
    return claimGain(outlook, mover, continent) + (CLAIM.denial * Math.max(0, ...denied)) / rivals.length;
  });
  return bestFirst(
    range(field.size)
      .filter((place) => owner[place] === NOBODY)
      .map((place) => {
        const others = atlas.neighbours[place];
        const friends = others.filter((other) => owner[other] === mover).length / others.length;
        return { place, gain: byContinent[atlas.continentOf[place]] * (1 + CLAIM.friends * friends) };
      }),
  );
}

/** The mover's territories as capitals, the best first: among his armies, where he means to stay, with few ways in. */
export function capitalSites(outlook: Outlook): Site[] {
  const { owner, armies, mover, atlas, size } = outlook.field;
  return bestFirst(
    range(size)
      .filter((place) => owner[place] === mover)
      .map((place) => {
        let gain = CAPITAL.guard * armies[place] + CAPITAL.appeal * outlook.appeal(atlas.continentOf[place]);
        for (const other of atlas.entrances[place])
          gain += (owner[other] === mover ? CAPITAL.friend : -CAPITAL.foe) * armies[other] - CAPITAL.way;
        return { place, gain };
      }),
  );
}
