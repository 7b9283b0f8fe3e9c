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

/** Scores claims: highest in the continent that the mover is nearest to holding, or where a rival would get a whole one. */
export function claimMerits(position: Position, terms: RiskTerms): (place: number) => number {
  const { territories, mover } = position;
  const atlas = atlasFor(terms);
  const { members, continentOf, neighbours } = atlas;
  const [own, free] = [mover, NOBODY].map((owner) => heldByContinent(position, atlas, owner));
  const promise = members.map((places, index) => {
    if (terms.board.continents[index].value === 0) return 0;
    const taken = places.map((place) => territories[place].owner).filter((owner) => owner !== NOBODY);
    if (free[index] === 1 && new Set(taken).size <= 1) return 2;
    return (own[index] + 1) / (places.length + 2 * (taken.length - own[index]));
  });
  const friends = (place: number): number =>
    neighbours[place].filter((other) => territories[other].owner === mover).length / neighbours[place].length;
  return (place) => promise[continentOf[place]] + friends(place) / 10;
}

export const suggestedClaim = (position: Position, terms: RiskTerms): number =>
  bestBy(placesOf(position, NOBODY), claimMerits(position, terms));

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
