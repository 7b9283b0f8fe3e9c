import { range } from '../arrays.ts';
import type { Seat } from '../game.ts';
import { atlasOf } from './map/index.ts';
import { holdingNamed, placeNamed, placesOf } from './position.ts';
import type { Mission, Position, RiskTerms } from './types.ts';

/** What wins, besides being the last one left. The whole map and a share of it are numbers of territories. */
export type Goal = Mission | { readonly kind: 'capitals' };

export interface Progress {
  /** In territories. For a rival, `held` is 0 and `needed` what he has left. */
  readonly held: number;
  readonly needed: number;
  /** The places still to take. Empty for a number of territories, where any will do. */
  readonly wanted: readonly number[];
}

/** The territories that win with `goal=share`. */
export const shareNeeded = ({ board, settings }: RiskTerms): number =>
  Math.ceil((settings.share * board.territories.length) / 100);

/** Undefined for a mission that is hidden, or not yet given. */
export function goalOf({ missions }: Position, terms: RiskTerms, seat: Seat): Goal | undefined {
  switch (terms.settings.goal) {
    case 'world':
      return { kind: 'territories', count: terms.board.territories.length, armies: 1 };
    case 'share':
      return { kind: 'territories', count: shareNeeded(terms), armies: 1 };
    case 'capitals':
      return { kind: 'capitals' };
    case 'missions':
      return missions?.[seat] ?? undefined;
  }
}

function territoriesWith({ players, territories }: Position, seat: Seat, least: number): number {
  if (least === 1) return players[seat].territories;
  return territories.filter(({ owner, armies }) => owner === seat && armies >= least).length;
}

/** Whether the position fulfils the goal. That wins only on the seat's own move. */
export function meetsGoal(position: Position, { board }: RiskTerms, seat: Seat, goal: Goal): boolean {
  const { players, continents, capitals = [] } = position;
  switch (goal.kind) {
    case 'territories':
      return (
        players[seat].territories >= goal.count && territoriesWith(position, seat, goal.armies) >= goal.count
      );
    case 'continents':
      return continents.every(({ name, owner }) => owner === seat || !goal.continents.includes(name));
    case 'rival':
      return players[goal.seat].status === 'eliminated';
    case 'capitals':
      return capitals.every((name) => name === null || holdingNamed(position, board, name).owner === seat);
  }
}

/** All the places that the goal names, held or not. */
export function placesInGoal(position: Position, { board }: RiskTerms, goal: Goal): number[] {
  const atlas = atlasOf(board);
  switch (goal.kind) {
    case 'territories':
      return [];
    case 'continents':
      return range(board.territories.length).filter((place) =>
        goal.continents.includes(board.territories[place].continent),
      );
    case 'rival':
      return placesOf(position, goal.seat);
    case 'capitals':
      return (position.capitals ?? []).flatMap((name) => (name === null ? [] : [placeNamed(atlas, name)]));
  }
}

export function progressOf(position: Position, terms: RiskTerms, seat: Seat, goal: Goal): Progress {
  if (goal.kind === 'territories') {
    return { held: territoriesWith(position, seat, goal.armies), needed: goal.count, wanted: [] };
  }
  const places = placesInGoal(position, terms, goal);
  const wanted = places.filter((place) => position.territories[place].owner !== seat);
  return { held: places.length - wanted.length, needed: places.length, wanted };
}
