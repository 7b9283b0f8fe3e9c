import type { Order, OrderedMove, Orders } from '../orders.ts';
import { mostAttackDice, mostDefendDice } from './dice.ts';
import { type Atlas, atlasOf } from './map/index.ts';
import { holdingNamed, pendingBattle, placesOf } from './position.ts';
import { suggestedClaim, suggestedPlacement } from './suggestions.ts';
import { isPlaying } from './turns.ts';
import { NOBODY, type RiskTerms, type RiskTypes, type RiskView } from './types.ts';

type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;
type Move = OrderedMove<RiskTypes> | undefined;

/** The order ends with the last army in hand, so that none of it is left for the next move. */
function place({ placements }: OrderOf<'place'>, { phase, toPlace }: RiskView): Move {
  if (placements.length === 0) return undefined;
  const [{ territory, armies: wanted }, ...later] = placements;
  const armies = phase === 'opening' ? 1 : wanted;
  const left = armies < wanted ? [{ territory, armies: wanted - armies }, ...later] : later;
  return {
    action: { type: 'place', territory, armies },
    rest: left.length > 0 && armies < toPlace ? { type: 'place', placements: left } : undefined,
  };
}

/** The order ends with the seat's last claim or its last opening army, so that he sees what he has before he goes on. */
function placeAutomatically(order: Order, view: RiskView, terms: RiskTerms): Move {
  const { phase, territories, players, toPlace } = view;
  if (phase === 'claim') {
    const claimsAgain = placesOf(view, NOBODY).length > players.filter(isPlaying).length;
    const territory = territories[suggestedClaim(view, terms)].name;
    return { action: { type: 'claim', territory }, rest: claimsAgain ? order : undefined };
  }
  if (phase !== 'opening') return undefined;
  const territory = territories[suggestedPlacement(view, terms)].name;
  return { action: { type: 'place', territory, armies: 1 }, rest: toPlace > 1 ? order : undefined };
}

/** Throws until the battle ends. It never risks an army of the `floor` that is to stay. */
function blitz(order: OrderOf<'blitz'>, view: RiskView, { placeOf }: Atlas): Move {
  const { from, to, floor } = order;
  const [source, target] = [placeOf.get(from), placeOf.get(to)];
  if (view.phase !== 'attack' || source === undefined || target === undefined) return undefined;
  const spare = view.territories[source].armies - floor;
  if (spare <= 0 || view.territories[target].owner === view.mover) return undefined;
  return { action: { type: 'attack', from, to, dice: mostAttackDice(spare + 1) }, rest: order };
}

export const riskOrders: Orders<RiskTypes> = {
  follow(order, view, terms) {
    if (order.type === 'place') return place(order, view);
    return order.type === 'blitz'
      ? blitz(order, view, atlasOf(terms.board))
      : placeAutomatically(order, view, terms);
  },
  defend(view, { board }) {
    if (view.phase !== 'defend') return undefined;
    return { type: 'defend', dice: mostDefendDice(holdingNamed(view, board, pendingBattle(view).to).armies) };
  },
};
