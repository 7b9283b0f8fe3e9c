import type { Placement } from '@parlor/boards/risk';
import { bestBy } from '@parlor/core';
import {
  type Atlas,
  holdingNamed,
  isFront,
  mostAttackDice,
  placesOf,
  type RiskAction,
  type RiskMap,
  type RiskView,
} from '@parlor/core/risk';

/** Plays for a person, decision after decision. It is over the first time that it gives no action. */
export type Order = (view: RiskView) => RiskAction | undefined;

const placing = (view: RiskView, place: number, armies: number): RiskAction => ({
  type: 'place',
  territory: view.territories[place].name,
  armies,
});

/** One action a territory, in the order given. */
export function placeAll(placements: readonly Placement[]): Order {
  const totals = new Map<number, number>();
  for (const { place, armies } of placements) totals.set(place, (totals.get(place) ?? 0) + armies);
  const queue = [...totals];
  return (view) => {
    const next = queue.shift();
    return next && placing(view, ...next);
  };
}

/** Opening armies go down one a round. */
export function placeOverRounds(place: number, armies: number): Order {
  let left = armies;
  return (view) => (view.phase === 'opening' && left-- > 0 ? placing(view, place, 1) : undefined);
}

/** Spreads the opening armies over the fronts, thickest in the continents that are nearest to being held. */
export function placeAutomatically(atlas: Atlas): Order {
  return (view) => {
    if (view.phase !== 'opening') return undefined;
    const own = placesOf(view, view.mover);
    const held = atlas.members.map(() => 0);
    for (const place of own) held[atlas.continentOf[place]]++;
    const need = (place: number): number => {
      const continent = atlas.continentOf[place];
      return (held[continent] / atlas.members[continent].length) ** 2 / view.territories[place].armies;
    };
    const fronts = own.filter((place) => isFront(view, atlas, place));
    return placing(view, bestBy(fronts, need), 1);
  };
}

/** Throws until the battle ends. It never risks an army of the `floor` that is to stay. */
export function blitz(map: RiskMap, from: string, to: string, floor: number): Order {
  return (view) => {
    const spare = holdingNamed(view, map, from).armies - floor;
    const goesOn = view.phase === 'attack' && spare > 0 && holdingNamed(view, map, to).owner !== view.mover;
    return goesOn ? { type: 'attack', from, to, dice: mostAttackDice(spare + 1) } : undefined;
  };
}
