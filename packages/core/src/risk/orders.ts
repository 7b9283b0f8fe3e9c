import { bestBy } from '../arrays.ts';
import type { Order, OrderedMove, Orders } from '../orders.ts';
import { mostAttackDice, mostDefendDice } from './dice.ts';
import { type Atlas, atlasOf } from './map/index.ts';
import { holdingNamed, isFront, pendingBattle, placesOf } from './position.ts';
import type { RiskTypes, RiskView } from './types.ts';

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

/** Spreads the opening armies over the fronts, thickest in the continents that are nearest to being held. */
function placeAutomatically(order: Order, view: RiskView, atlas: Atlas): Move {
  if (view.phase !== 'opening') return undefined;
  const own = placesOf(view, view.mover);
  const held = atlas.members.map(() => 0);
  for (const place of own) held[atlas.continentOf[place]]++;
  const need = (place: number): number => {
    const continent = atlas.continentOf[place];
    return (held[continent] / atlas.members[continent].length) ** 2 / view.territories[place].armies;
  };
  const fronts = own.filter((place) => isFront(view, atlas, place));
  const territory = view.territories[bestBy(fronts, need)].name;
  return { action: { type: 'place', territory, armies: 1 }, rest: view.toPlace > 1 ? order : undefined };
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
  follow(order, view, { board }) {
    if (order.type === 'place') return place(order, view);
    const atlas = atlasOf(board);
    return order.type === 'blitz' ? blitz(order, view, atlas) : placeAutomatically(order, view, atlas);
  },
  defend(view, { board }) {
    if (view.phase !== 'defend') return undefined;
    return { type: 'defend', dice: mostDefendDice(holdingNamed(view, board, pendingBattle(view).to).armies) };
  },
};
