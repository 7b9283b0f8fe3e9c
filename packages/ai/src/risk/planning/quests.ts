import { range, type Seat } from '@parlor/core';
import { type Goal, goalOf, missionPiles, type RiskTerms, type RiskView } from '@parlor/core/risk';

/** A goal short of the whole map, in a field's terms: continents go by their number. */
export type Quest =
  | { readonly kind: 'territories'; readonly count: number; readonly armies: number }
  | { readonly kind: 'continents'; readonly continents: readonly number[] }
  | { readonly kind: 'rival'; readonly seat: Seat }
  | { readonly kind: 'capitals' };

/** A quest that a seat may have, and the chance of that. */
export interface Guess {
  readonly quest: Quest;
  readonly chance: number;
}

function questFrom(goal: Goal, { board }: RiskTerms): Quest {
  if (goal.kind !== 'continents') return goal;
  const continents = goal.continents.map((wanted) =>
    board.continents.findIndex(({ name }) => name === wanted),
  );
  return { kind: 'continents', continents };
}

/** Undefined for a mission that the view hides. */
export function questOf(view: RiskView, terms: RiskTerms, seat: Seat): Quest | undefined {
  const goal = goalOf(view, terms, seat);
  return goal && questFrom(goal, terms);
}

/** By seat: the missions that the rules may have dealt it. They follow from the terms, whichever view is given. */
export function possibleMissions(view: RiskView, terms: RiskTerms): Guess[][] {
  const blank: RiskView = {
    ...view,
    turn: 1,
    continents: view.continents.map(({ name }) => ({ name, owner: null })),
    players: view.players.map((player) => ({ ...player, status: 'playing', territories: 0 })),
  };
  return range(view.players.length).map((seat) => {
    const piles = missionPiles(blank, terms, seat);
    return [...new Set(piles)].flatMap((pile) => {
      const chance = piles.filter((other) => other === pile).length / piles.length / pile.length;
      return pile.map((mission) => ({ quest: questFrom(mission, terms), chance }));
    });
  });
}
