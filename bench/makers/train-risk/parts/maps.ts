import { fraction, type Random, range } from '@parlor/core';
import type { RiskMap } from '@parlor/core/risk';

type Point = readonly [number, number];

const squared = ([x, y]: Point, [otherX, otherY]: Point): number => (x - otherX) ** 2 + (y - otherY) ** 2;

/** A made-up map: scattered territories that border their near ones, in continents that are grown from a few of them. */
export function randomMap(size: number, luck: Random): RiskMap {
  const width = 1 + 2 * fraction(luck);
  const points = range(size).map((): Point => [width * fraction(luck), fraction(luck)]);
  const places = range(size);
  const pairs = places.flatMap((one) =>
    places.slice(0, one).map((other) => ({ one, other, gap: squared(points[one], points[other]) })),
  );
  pairs.sort((first, second) => first.gap - second.gap);
  // A border is left out if a third territory lies between the two. The lower the bar, the more borders remain.
  const bar = 0.65 + 0.4 * fraction(luck);
  const near = pairs.filter(({ one, other, gap }) =>
    places.every(
      (third) =>
        third === one ||
        third === other ||
        squared(points[one], points[third]) + squared(points[third], points[other]) >= gap * Math.min(1, bar),
    ),
  );

  const count = Math.max(2, Math.round(size / (4.5 + 4.5 * fraction(luck))));
  const continentOf = places.map((place) => (place < count ? place : -1));
  for (let left = size - count; left > 0; left--) {
    const open = near.filter(({ one, other }) => continentOf[one] < 0 !== continentOf[other] < 0);
    const { one, other } = open[luck.below(Math.min(open.length, 6))];
    continentOf[one] = continentOf[other] = Math.max(continentOf[one], continentOf[other]);
  }

  // Some borders between continents are seas, but never the last one between two of them.
  const sea = 0.7 * fraction(luck);
  const linked = new Set<string>();
  const neighbours = places.map((): number[] => []);
  for (const { one, other } of near) {
    const link = [continentOf[one], continentOf[other]].sort().join();
    if (continentOf[one] !== continentOf[other] && linked.has(link) && fraction(luck) < sea) continue;
    linked.add(link);
    neighbours[one].push(other);
    neighbours[other].push(one);
  }

  const richness = 0.7 + 0.7 * fraction(luck);
  const valueOf = (continent: number): number => {
    const members = places.filter((place) => continentOf[place] === continent);
    const doors = members.filter((place) =>
      neighbours[place].some((other) => continentOf[other] !== continent),
    );
    return Math.max(
      1,
      Math.round(richness * (0.35 * members.length + 0.4 * doors.length + fraction(luck) - 0.8)),
    );
  };
  return {
    name: 'made up',
    continents: range(count).map((continent) => ({ name: `C${continent}`, value: valueOf(continent) })),
    territories: places.map((place) => ({
      name: `T${place}`,
      continent: `C${continentOf[place]}`,
      neighbours: neighbours[place].map((other) => `T${other}`),
    })),
  };
}
