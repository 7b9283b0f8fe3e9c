import type { Seat } from '@parlor/core';
import {
  atlasFor,
  enemyNeighbours,
  incomeOf,
  isFront,
  mayExchange,
  moveInRange,
  placesOf,
  reachableFrom,
  risk,
  type RiskAction,
  type RiskState,
  type RiskTerms,
  type RiskView,
  setsIn,
} from '@parlor/core/risk';
import { searchBot } from '../search/index.ts';
import { cheater } from './cheater.ts';
import { easy } from './easy.ts';
import {
  attackWithMostDice,
  claimOrCapital,
  defendWithMostDice,
  END_ATTACK,
  END_MOVE,
  placeAll,
  send,
} from './strategy.ts';

/** In armies. */
const WORTH = { income: 2, territory: 0.7, card: 2 };
const MOST_SHORTLISTED = 8;

function strengthOf(state: RiskState, seat: Seat): number {
  const { status, armies, territories, cards } = state.players[seat];
  if (status !== 'playing') return 0;
  const income = incomeOf(state, state.terms, seat).armies;
  return armies + WORTH.income * income + WORTH.territory * territories + WORTH.card * cards;
}

const highest = <Item>(items: Item[], worth: (item: Item) => number): Item[] =>
  items.sort((one, other) => worth(other) - worth(one)).slice(0, MOST_SHORTLISTED);

/** Attacks with more armies than the defender has. A battle goes on for as long as that holds. */
function attacks(view: RiskView, terms: RiskTerms): RiskAction[] {
  const { territories, mover, battle } = view;
  const atlas = atlasFor(terms);
  const lead = ([from, to]: readonly number[]): number => territories[from].armies - territories[to].armies;
  const fights = placesOf(view, mover)
    .flatMap((from) => enemyNeighbours(view, atlas, from).map((to) => [from, to]))
    .filter((fight) => lead(fight) >= 2);
  const begun = fights.find(
    ([from, to]) => territories[from].name === battle?.from && territories[to].name === battle.to,
  );
  if (begun !== undefined) return [attackWithMostDice(view, begun[0], begun[1])];
  return [...highest(fights, lead).map(([from, to]) => attackWithMostDice(view, from, to)), END_ATTACK];
}

/** Risk has hundreds of actions in a position, and hundreds of decisions in a game. */
function shortlist(view: RiskView, terms: RiskTerms): RiskAction[] {
  const { territories, mover } = view;
  const atlas = atlasFor(terms);
  const armiesOn = (place: number): number => territories[place].armies;
  const atFront = (place: number): boolean => isFront(view, atlas, place);
  switch (view.phase) {
    case 'claim':
    case 'capital':
      return [claimOrCapital(view, terms)];
    case 'opening':
    case 'reinforce': {
      const sets = mayExchange(view) ? setsIn(view.hands[mover] ?? []) : [];
      if (sets.length > 0) return sets.map((cards) => ({ type: 'exchange', cards }));
      const fronts = placesOf(view, mover).filter(atFront);
      return highest(fronts, armiesOn).map((place) => placeAll(view, place));
    }
    case 'attack':
      return attacks(view, terms);
    case 'defend':
      return [defendWithMostDice(view, terms)];
    case 'move-in': {
      const [least, most] = moveInRange(view, terms);
      const amounts = new Set([least, Math.ceil((least + most) / 2), most]);
      return [...amounts].map((armies) => ({ type: 'move-in', armies }));
    }
    default: {
      const behind = placesOf(view, mover).filter((place) => armiesOn(place) > 1 && !atFront(place));
      const moves = highest(behind, armiesOn)
        .slice(0, 2)
        .flatMap((from) => {
          const targets = reachableFrom(view, terms, from);
          const fronts = targets.filter(atFront);
          return (fronts.length > 0 ? fronts : targets).map((to) => send(view, from, to, armiesOn(from) - 1));
        });
      return moves.length > 0 ? moves.slice(0, MOST_SHORTLISTED) : [END_MOVE];
    }
  }
}

/** Playouts go once round the table, with `easy` in every seat. */
export const search = searchBot(risk, (terms, tables) => {
  const bots = terms.rights.map(({ cheat }, seat) => (cheat ? cheater : easy).create(terms, seat, tables));
  return {
    // A step costs more on a larger map.
    steps: Math.min(2000, 80_000 / terms.board.territories.length),
    shortlist: (view) => shortlist(view, terms),
    policy: (view, random) => bots[view.actor ?? view.mover].decide(view, random),
    evaluate: (state) => state.players.map((_, seat) => strengthOf(state, seat)),
    isFarEnough: (state, start) => state.turn > Math.max(1, start.turn) && state.mover >= start.mover,
  };
});
