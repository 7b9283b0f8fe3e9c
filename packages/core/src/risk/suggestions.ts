// Plain choices for the opening: where a board's cursor starts, and what a standing order plays.
import { bestBy } from '../arrays.ts';
import { type Atlas, atlasFor } from './map/index.ts';
import { isFront, placesOf } from './position.ts';
import { NOBODY, type Position, type RiskTerms } from './types.ts';

/** How many territories of each continent have this owner. */
function heldByContinent(position: Position, { members, continentOf }: Atlas, owner: number): number[] {
  const held = members.map(() => 0);
  for (const place of placesOf(position, owner)) held[continentOf[place]]++;
  return held;
}

/** A claim's merit rises by up to a tenth with the share of its neighbours that are the mover's. */
const FRIENDS_DIVISOR = 10;

/** By continent: highest where the mover is nearest to holding it, or where a rival would get it whole. */
function promisesOf({ territories, mover }: Position, terms: RiskTerms): number[] {
  return atlasFor(terms).members.map((places, index) => {
    if (terms.board.continents[index].value === 0) return 0;
    let own = 0;
    let taken = 0;
    // One bit for each seat that has a part of it.
    let seats = 0;
    for (const place of places) {
      const { owner } = territories[place];
      if (owner === NOBODY) continue;
      taken++;
      if (owner === mover) own++;
      seats |= 1 << owner;
    }
    if (taken === places.length - 1 && (seats & (seats - 1)) === 0) return 2;
    return (own + 1) / (places.length + 2 * (taken - own));
  });
}

/** Scores claims by their continent's promise, and then by the friends next to them. */
export function claimMerits(
  position: Position,
  terms: RiskTerms,
  promises = promisesOf(position, terms),
): (place: number) => number {
  const { territories, mover } = position;
  const { continentOf, neighbours } = atlasFor(terms);
  return (place) => {
    let friends = 0;
    for (const other of neighbours[place]) if (territories[other].owner === mover) friends++;
    return promises[continentOf[place]] + friends / neighbours[place].length / FRIENDS_DIVISOR;
  };
}

export function suggestedClaim(position: Position, terms: RiskTerms): number {
  const { territories } = position;
  const { continentOf } = atlasFor(terms);
  const promises = promisesOf(position, terms);
  const meritOf = claimMerits(position, terms, promises);
  let best = 0;
  let highest = -Infinity;
  for (let place = 0; place < territories.length; place++) {
    if (territories[place].owner !== NOBODY || promises[continentOf[place]] + 1 / FRIENDS_DIVISOR <= highest)
      continue;
    const merit = meritOf(place);
    if (merit > highest) [best, highest] = [place, merit];
  }
  return best;
}

/** Spreads the opening armies over the fronts, thickest in the continents that are nearest to being held or in his mission. */
export function suggestedPlacement(position: Position, terms: RiskTerms): number {
  const atlas = atlasFor(terms);
  const held = heldByContinent(position, atlas, position.mover);
  const mission = position.missions?.[position.mover];
  const named = mission?.kind === 'continents' ? mission.continents : [];
  const need = (place: number): number => {
    const continent = atlas.continentOf[place];
    const urge = Number(named.includes(terms.board.continents[continent].name));
    return (
      (urge + held[continent] / atlas.members[continent].length) ** 2 / position.territories[place].armies
    );
  };
  return bestBy(
    placesOf(position, position.mover).filter((place) => isFront(position, atlas, place)),
    need,
  );
}

/** The mover's territory with the most armies on and around it, less those that could attack it. */
export function suggestedCapital(position: Position, terms: RiskTerms): number {
  const { territories, mover } = position;
  const { entrances } = atlasFor(terms);
  const safety = (place: number): number =>
    entrances[place].reduce((total, other) => {
      const { owner, armies } = territories[other];
      return total + (owner === mover ? armies / 4 : -armies / 2);
    }, territories[place].armies);
  return bestBy(placesOf(position, mover), safety);
}
