import { coreOf } from './anchors.ts';
import { distance, pointAt, type Spot } from './geometry.ts';
import {
  eachPixel,
  type Ground,
  type Pixel,
  pixelCentre,
  SEA,
  setPixel,
  SIDES,
  territoryAt,
} from './ground.ts';
import type { Ties } from './ties.ts';

/** With their opposites, all eight ways in which two pixels meet. */
const AHEAD: readonly Pixel[] = [
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
];
const AROUND: readonly Pixel[] = AHEAD.flatMap(([x, y]): Pixel[] => [
  [x, y],
  [-x, -y],
]);

type IsCore = (x: number, y: number) => boolean;

function countBeside(ground: Ground, x: number, y: number, steps: readonly Pixel[], wanted: number): number {
  let count = 0;
  for (const step of steps) if (territoryAt(ground, x + step[0], y + step[1]) === wanted) count++;
  return count;
}

/** Where strangers meet, the pixel that is farther from its own anchor goes under. */
function partStrangers(ground: Ground, anchors: readonly Spot[], ties: Ties, isCore: IsCore): void {
  const remoteness = (x: number, y: number): number =>
    isCore(x, y) ? -1 : distance(pixelCentre(ground, x, y), pointAt(anchors[territoryAt(ground, x, y)]));
  eachPixel(ground, (x, y, own) => {
    if (own === SEA) return;
    for (const [across, down] of AHEAD) {
      const other = territoryAt(ground, x + across, y + down);
      if (other === SEA || other === own || ties.adjacent(own, other)) continue;
      if (remoteness(x, y) > remoteness(x + across, y + down)) return setPixel(ground, x, y, SEA);
      setPixel(ground, x + across, y + down, SEA);
    }
  });
}

function wearOffSpikes(ground: Ground, isCore: IsCore): void {
  eachPixel(ground, (x, y, own) => {
    if (own === SEA || isCore(x, y)) return;
    if (countBeside(ground, x, y, SIDES, own) < 2) setPixel(ground, x, y, SEA);
  });
}

/** Leaves each territory in one piece, round its core. */
function sinkSplinters(ground: Ground, cores: readonly Pixel[]): void {
  const joined = new Uint8Array(ground.pixels.length);
  const shore = [...cores];
  for (let pixel = shore.pop(); pixel !== undefined; pixel = shore.pop()) {
    const [x, y] = pixel;
    if (joined[y * ground.width + x]) continue;
    joined[y * ground.width + x] = 1;
    for (const [across, down] of SIDES) {
      if (territoryAt(ground, x + across, y + down) === territoryAt(ground, x, y))
        shore.push([x + across, y + down]);
    }
  }
  eachPixel(ground, (x, y) => {
    if (!joined[y * ground.width + x]) setPixel(ground, x, y, SEA);
  });
}

/** Fills specks of water, where that joins no strangers. */
function fillPonds(ground: Ground, ties: Ties): void {
  eachPixel(ground, (x, y, present) => {
    if (present !== SEA || countBeside(ground, x, y, AROUND, SEA) > 2) return;
    const banks = SIDES.map(([across, down]) => territoryAt(ground, x + across, y + down)).filter(
      (other) => other !== SEA,
    );
    const filler = banks.find((own) =>
      banks.every((other) => other === own || (ties.adjacent(own, other) && !ties.overseas(own, other))),
    );
    setPixel(ground, x, y, filler ?? SEA);
  });
}

/** Afterwards two territories share an edge only if they share a border. */
export function carveCoasts(ground: Ground, anchors: readonly Spot[], ties: Ties): void {
  const cores = anchors.flatMap((anchor) => coreOf(ground, anchor));
  const corePixels = new Uint8Array(ground.pixels.length);
  for (const [x, y] of cores) corePixels[y * ground.width + x] = 1;
  const isCore: IsCore = (x, y) => corePixels[y * ground.width + x] === 1;
  partStrangers(ground, anchors, ties, isCore);
  wearOffSpikes(ground, isCore);
  wearOffSpikes(ground, isCore);
  sinkSplinters(ground, cores);
  fillPonds(ground, ties);
}

/** For each territory, those with which it shares an edge in the drawing. */
export function contactsOf(ground: Ground, count: number): Set<number>[] {
  const contacts = Array.from({ length: count }, () => new Set<number>());
  eachPixel(ground, (x, y, own) => {
    if (own === SEA) return;
    for (const other of [territoryAt(ground, x + 1, y), territoryAt(ground, x, y + 1)]) {
      if (other === SEA || other === own) continue;
      contacts[own].add(other);
      contacts[other].add(own);
    }
  });
  return contacts;
}
