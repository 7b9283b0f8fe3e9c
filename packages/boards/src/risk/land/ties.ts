import type { Atlas } from '@parlor/core/risk';
import { distance, median, type Point } from './geometry.ts';

/** With more continents than this, straits between them would tear the map to shreds. */
const MOST_CONTINENTS_WITH_STRAITS = 8;
/** A border this many times longer than is usual was drawn as a sea route by the map's maker. */
const LONG_BORDER = 2.5;

/** How territories should lie to each other in a drawing. */
export interface Ties {
  readonly adjacent: (a: number, b: number) => boolean;
  /** Their continents share one border at most. Open water between them makes a choke point look like one. */
  readonly overseas: (a: number, b: number) => boolean;
  /** The borders that should be drawn as shared land. */
  readonly overland: Atlas['borders'];
}

/** One number for two places of a list, whichever comes first. */
const pairKey = (a: number, b: number): number => Math.min(a, b) * 2 ** 24 + Math.max(a, b);

export function tiesOf({ neighbours, borders, continentOf, members }: Atlas, source: readonly Point[]): Ties {
  const neighbourSets = neighbours.map((others) => new Set(others));
  const crossings = new Map<number, number>();
  for (const [a, b] of borders) {
    const key = pairKey(continentOf[a], continentOf[b]);
    crossings.set(key, (crossings.get(key) ?? 0) + 1);
  }
  const overseas = (a: number, b: number): boolean =>
    members.length <= MOST_CONTINENTS_WITH_STRAITS &&
    continentOf[a] !== continentOf[b] &&
    (crossings.get(pairKey(continentOf[a], continentOf[b])) ?? 0) < 2;
  const lengths = borders.map(([a, b]) => distance(source[a], source[b]));
  const longest = (median(lengths) ?? 0) * LONG_BORDER;
  return {
    adjacent: (a, b) => neighbourSets[a].has(b),
    overseas,
    overland: borders.filter(([a, b], index) => !overseas(a, b) && lengths[index] <= longest),
  };
}
