import { clamp, range } from '@parlor/core';
import { type Atlas, atlasOf, type RiskMap } from '@parlor/core/risk';
import { centreOf, cheapest, distance, median, passesFor, type Point, scatter } from './geometry.ts';

/** A territory keeps its distance to this many near ones, and to as many landmarks across the map. */
const GUIDES = 32;
const PASSES = 80;
/** In hops. It draws continents a little apart. */
const CONTINENT_GAP = 0.6;

interface Guide {
  readonly territory: number;
  readonly hops: number;
  readonly weight: number;
}

/** The file's coordinates. Where most are one and the same, such as 0,0, they only fill the format. */
function givenPoints({ territories }: RiskMap): (Point | undefined)[] {
  const given = territories.flatMap(({ at }) => at?.join() ?? []);
  const meant = new Set(given).size > Math.max(1, given.length / 2);
  return territories.map(({ at }) => (meant && at !== undefined ? { x: at[0], y: at[1] } : undefined));
}

/** Of a map that is laid out from its borders alone. */
const USUAL_ASPECT = 1.5;

/** Width over height, as the file has it. */
export function aspectOf(map: RiskMap): number {
  const points = givenPoints(map).filter((point) => point !== undefined);
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)].map(
    (values) =>
      values.reduce((a, b) => Math.max(a, b), -Infinity) - values.reduce((a, b) => Math.min(a, b), Infinity),
  );
  return points.length === 0 ? USUAL_ASPECT : clamp(across / down || 1, 0.5, 3);
}

/** The hops to the nearest territories, the start included. */
function hopsFrom({ neighbours }: Atlas, start: number, most = Infinity): Map<number, number> {
  const hops = new Map([[start, 0]]);
  for (const [territory, count] of hops) {
    for (const neighbour of neighbours[territory]) {
      if (hops.size > most) return hops;
      if (!hops.has(neighbour)) hops.set(neighbour, count + 1);
    }
  }
  return hops;
}

/** Territories that lie as far from each other as can be, each with its hops to all. */
function chooseLandmarks(atlas: Atlas): Map<number, number[]> {
  const all = range(atlas.neighbours.length);
  const hopsToAll = (start: number): number[] => {
    const hops = hopsFrom(atlas, start);
    return all.map((territory) => hops.get(territory) ?? 0);
  };
  const landmarks = new Map<number, number[]>();
  let remoteness = hopsToAll(0);
  while (landmarks.size < Math.min(GUIDES, all.length)) {
    const landmark = cheapest(all, (territory) => -remoteness[territory]) ?? 0;
    const hops = hopsToAll(landmark);
    remoteness = landmarks.size === 0 ? hops : remoteness.map((least, at) => Math.min(least, hops[at]));
    landmarks.set(landmark, hops);
  }
  return landmarks;
}

function guidesOf(atlas: Atlas, landmarks: ReadonlyMap<number, number[]>, own: number): Guide[] {
  const guide = (territory: number, count: number, standsFor: number): Guide => {
    const hops = count + (atlas.continentOf[territory] === atlas.continentOf[own] ? 0 : CONTINENT_GAP);
    return { territory, hops, weight: standsFor / hops ** 2 };
  };
  const near = hopsFrom(atlas, own, GUIDES);
  const share = atlas.neighbours.length / landmarks.size;
  return [
    ...[...near].slice(1).map(([territory, hops]) => guide(territory, hops, 1)),
    ...[...landmarks].flatMap(([landmark, hops]) =>
      near.has(landmark) ? [] : guide(landmark, hops[own], share),
    ),
  ];
}

/** One step of stress majorisation: to the mean of where each guide would have the point. */
function follow(point: Point, guides: readonly Guide[], points: readonly Point[], hopLength: number): void {
  let x = 0;
  let y = 0;
  let total = 0;
  for (const { territory, hops, weight } of guides) {
    const other = points[territory];
    const stretch = (hops * hopLength) / (distance(point, other) || 1);
    x += weight * (other.x + (point.x - other.x) * stretch);
    y += weight * (other.y + (point.y - other.y) * stretch);
    total += weight;
  }
  point.x = x / total;
  point.y = y / total;
}

/** Turns the points so that their longest axis lies across, as a screen's does. */
function laidFlat(points: readonly Point[]): Point[] {
  const centre = centreOf(points);
  const moments = centreOf(
    points.map(({ x, y }) => ({
      x: (x - centre.x) ** 2 - (y - centre.y) ** 2,
      y: 2 * (x - centre.x) * (y - centre.y),
    })),
  );
  const angle = Math.atan2(moments.y, moments.x) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

/** A point a territory: the file's, or else one whose distances to the others match the hops to them. */
export function sourcePoints(map: RiskMap): Point[] {
  const given = givenPoints(map);
  const known = given.filter((point) => point !== undefined);
  if (known.length === given.length) return known;

  const atlas = atlasOf(map);
  const knownLengths = atlas.borders.flatMap(([a, b]) =>
    given[a] && given[b] ? distance(given[a], given[b]) : [],
  );
  const hopLength = median(knownLengths) || 1;
  const landmarks = chooseLandmarks(atlas);
  const [west, east, north = west] = landmarks.values();
  const centre = centreOf(known);
  const points = given.map(
    (point, at) =>
      point ?? {
        x: centre.x + hopLength * ((west[at] - east[at]) / 2 + scatter(at, 0) / 3),
        y: centre.y + hopLength * (north[at] - (west[at] + east[at]) / 2 + scatter(at, 1) / 3),
      },
  );
  const loose = range(given.length).filter((territory) => given[territory] === undefined);
  const guides = loose.map((territory) => guidesOf(atlas, landmarks, territory));
  for (let pass = 0; pass < passesFor(loose.length, PASSES); pass++) {
    loose.forEach((territory, index) => follow(points[territory], guides[index], points, hopLength));
  }
  return known.length === 0 ? laidFlat(points) : points;
}
