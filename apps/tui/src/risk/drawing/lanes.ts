import {
  cheapest,
  distance,
  fillerOf,
  type Ground,
  pointAt,
  SEA,
  type Spot,
  territoriesUnder,
  WRAPS_FROM,
} from '@parlor/boards/risk/land';
import { range } from '@parlor/core';

/** In cells. Nobody could follow a longer lane. */
const LONGEST_LANE = 120;
/** Shifts of a straight course, to find one that passes other land by. */
const DETOURS: readonly Spot[] = [
  { x: 0, row: 0 },
  { x: 0, row: -1 },
  { x: 0, row: 1 },
  { x: -2, row: 0 },
  { x: 2, row: 0 },
];

export interface Dot extends Spot {
  readonly glyph: string;
}

/** A border between territories that don't touch in the drawing. */
export interface Lane {
  readonly ends: readonly [number, number];
  readonly dots: readonly Dot[];
  /** It crosses no other land. One that does would mislead, so it shows only while an end is selected. */
  readonly clear: boolean;
}

function course(from: Spot, to: Spot): Spot[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.row - from.row));
  return range(steps > LONGEST_LANE ? 0 : steps).map((step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
  }));
}

function laneAlong(ground: Ground, ends: Lane['ends'], cells: readonly Spot[]): Lane {
  const afloat = cells.filter(({ x, row }) => fillerOf(ground, x, row) === SEA);
  // A strait narrower than a cell still gets one dot.
  const marked =
    afloat.length > 0
      ? afloat
      : cells.filter((cell) => territoriesUnder(ground, cell).includes(SEA)).slice(0, 1);
  const passesOthersBy = cells.every((cell) =>
    territoriesUnder(ground, cell).every((territory) => territory === SEA || ends.includes(territory)),
  );
  return {
    ends,
    dots: marked.map((cell) => ({ ...cell, glyph: '•' })),
    clear: marked.length > 0 && passesOthersBy,
  };
}

function laneRoundTheBack(ground: Ground, ends: Lane['ends'], west: Spot, east: Spot): Lane {
  const exits: Dot[] = [
    { x: 0, row: west.row, glyph: '◂' },
    { x: ground.width - 1, row: east.row, glyph: '▸' },
  ];
  const halves = [course(west, exits[0]), course(east, exits[1])];
  const others = halves.flat().map(({ x, row }) => fillerOf(ground, x, row));
  return {
    ends,
    dots: [...laneAlong(ground, ends, halves.flat()).dots, ...exits],
    clear:
      halves.every((half) => half.length > 0) && others.every((other) => other < 0 || ends.includes(other)),
  };
}

export function laneBetween(ground: Ground, anchors: readonly Spot[], ends: Lane['ends']): Lane {
  const [west, east] = ends.map((end) => anchors[end]).sort((a, b) => a.x - b.x);
  const straight = (start: Spot, end: Spot): Lane =>
    laneAlong(
      ground,
      ends,
      course(
        { x: west.x + start.x, row: west.row + start.row },
        { x: east.x + end.x, row: east.row + end.row },
      ),
    );
  const [none] = DETOURS;
  const direct = straight(none, none);
  if (east.x - west.x > ground.width * WRAPS_FROM && !direct.clear)
    return laneRoundTheBack(ground, ends, west, east);
  if (direct.clear || distance(pointAt(west), pointAt(east)) > LONGEST_LANE / 2) return direct;
  const onLand = (anchor: Spot, shift: Spot): boolean =>
    territoriesUnder(ground, { x: anchor.x + shift.x, row: anchor.row + shift.row }).some((territory) =>
      ends.includes(territory),
    );
  const detours = DETOURS.filter((start) => onLand(west, start)).flatMap((start) =>
    DETOURS.filter((end) => onLand(east, end)).map((end) => straight(start, end)),
  );
  return cheapest(detours, ({ clear, dots }) => (clear ? dots.length : Infinity)) ?? direct;
}
