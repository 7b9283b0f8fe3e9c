import type { Order, OrderedMove, Orders } from '../orders.ts';
import { mostAttackDice, mostDefendDice } from './dice.ts';
import { type Atlas, atlasOf } from './map/index.ts';
import { battleOdds } from './odds.ts';
import { holdingNamed, moveInRange, pendingBattle, placesOf } from './position.ts';
import { suggestedClaim, suggestedPlacement } from './suggestions.ts';
import { isPlaying } from './turns.ts';
import { type Holding, NOBODY, type RiskTerms, type RiskTypes, type RiskView } from './types.ts';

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

/** A battle whose territory has fallen is passed over, so the order needs no memory of its throws. */
function fight(order: OrderOf<'plan'>, view: RiskView, terms: RiskTerms): Move {
  const { placeOf } = atlasOf(terms.board);
  const holdingOf = (name: string): Holding | undefined => view.territories[placeOf.get(name) ?? -1];
  if (view.phase === 'move-in') {
    const { from, to } = pendingBattle(view);
    const share = order.battles.find((battle) => battle.from === from && battle.to === to)?.share;
    if (share === undefined) return undefined;
    const [least, most] = moveInRange(view, terms);
    const armies = Math.max(least, Math.floor(share * most));
    return { action: { type: 'move-in', armies }, rest: order };
  }
  const next = order.battles.find(({ to }) => holdingOf(to)?.owner !== view.mover);
  if (view.phase !== 'attack' || next === undefined) return undefined;
  const [source, target] = [holdingOf(next.from), holdingOf(next.to)];
  if (source === undefined || target === undefined || source.armies < 2) return undefined;
  if (battleOdds(source.armies - 1, target.armies + next.beyond).conquer < next.odds) return undefined;
  const dice = mostAttackDice(source.armies);
  return { action: { type: 'attack', from: next.from, to: next.to, dice }, rest: order };
}

function followPlan(order: OrderOf<'plan'>, view: RiskView, terms: RiskTerms): Move {
  const { exchange, ...rest } = order;
  if (exchange !== undefined) {
    const cards = (view.hands[view.mover] ?? []).filter((_, index) => exchange.includes(index));
    return cards.length === exchange.length ? { action: { type: 'exchange', cards }, rest } : undefined;
  }
  if (order.placements.length === 0) return fight(order, view, terms);
  if (view.phase !== 'reinforce') return undefined;
  const [placement, ...placements] = order.placements;
  return { action: { type: 'place', ...placement }, rest: { ...order, placements } };
}

export const riskOrders: Orders<RiskTypes> = {
  follow(order, view, terms) {
    if (order.type === 'place') return place(order, view);
    if (order.type === 'plan') return followPlan(order, view, terms);
    return order.type === 'blitz'
      ? blitz(order, view, atlasOf(terms.board))
      : placeAutomatically(order, view, terms);
  },
  defend(view, { board }) {
    if (view.phase !== 'defend') return undefined;
    return { type: 'defend', dice: mostDefendDice(holdingNamed(view, board, pendingBattle(view).to).armies) };
  },
};
