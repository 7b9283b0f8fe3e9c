import type { Outlook } from './outlook.ts';

/** In armies: of each army on a capital, of a friend and a foe next to it, of its continent's appeal, of each way in. */
const WORTH = { guard: 0.25, friend: 0.06, foe: 0.08, appeal: 0.75, way: 0.25 };

/** The worth of a territory as the mover's capital: best among his armies, where he means to stay, with few ways in. */
export function capitalWorth(outlook: Outlook, place: number): number {
  const { owner, armies, mover, atlas } = outlook.field;
  let worth = WORTH.guard * armies[place] + WORTH.appeal * outlook.appeal(atlas.continentOf[place]);
  for (const other of atlas.entrances[place])
    worth += (owner[other] === mover ? WORTH.friend : -WORTH.foe) * armies[other] - WORTH.way;
  return worth;
}
