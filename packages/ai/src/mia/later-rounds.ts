import type { MiaSettings, MiaView } from '@parlor/core/mia';
import type { Seat } from '@parlor/core';
import { solutionFor } from './solution.ts';
import { blend, PENALISED, stakesOf } from './stakes.ts';

// Two players in a fixed order. The loser starts the next round, which wins him back a part of the point.

/** What a round adds to its starter's margin, on average. */
const startersEdge = (): number => solutionFor(2).stages[0].values[0];

/** What so many rounds add to the margin of the one who starts the first. */
function marginOverRounds(rounds: number): number {
  const edge = startersEdge();
  return (edge * (1 - (-edge) ** rounds)) / (1 + edge);
}

const margins = new Map<string, number>();

/** The same for the rest of a game that ends when either has no points left. */
function marginToTheEnd(starter: number, other: number): number {
  if (starter === 0 || other === 0) return 0;
  const key = `${starter} ${other}`;
  const edge = startersEdge();
  const margin =
    margins.get(key) ??
    edge + blend((1 + edge) / 2, -marginToTheEnd(other - 1, starter), marginToTheEnd(starter - 1, other));
  margins.set(key, margin);
  return margin;
}

/**
 * Turns what this round is worth to a seat into what it and the later ones are. With more than two in the
 * round, the solution's own stakes have them.
 */
export function withLaterRounds(value: number, seat: Seat, view: MiaView, settings: MiaSettings): number {
  const { order, points, round } = view;
  if (settings.order === 'drawn' || order.length > 2) return value;
  const [own, other] = [points[seat], points[order[0] === seat ? order[1] : order[0]]];
  const marginOf = (loser: number, winner: number): number =>
    settings.rounds === null ? marginToTheEnd(loser - 1, winner) : marginOverRounds(settings.rounds - round);
  const { spared } = stakesOf(2, points.length);
  const swing = spared - PENALISED;
  const margin = blend((value - PENALISED) / swing, -marginOf(other, own), marginOf(own, other));
  return value + (margin * swing) / 2;
}
