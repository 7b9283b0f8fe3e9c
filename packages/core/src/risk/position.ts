import type { Seat } from '../game.ts';
import { type Card, FULL_HAND } from './cards.ts';
import { type Atlas, atlasFor, atlasOf, type Continent, type RiskMap } from './map/index.ts';
import type { Battle, Holding, Position, RiskTerms } from './types.ts';

/** The place in the map's order of a name that is known to be on the map. */
export function placeNamed({ placeOf }: Atlas, name: string): number {
  const place = placeOf.get(name);
  if (place === undefined) throw new Error(`The map has no territory ${name}.`);
  return place;
}

export const holdingNamed = ({ territories }: Position, map: RiskMap, name: string): Holding =>
  territories[placeNamed(atlasOf(map), name)];

export function actorOf({ phase, mover, battle }: Position): Seat | undefined {
  if (phase === 'defend') return battle?.defender;
  return phase === 'over' ? undefined : mover;
}

/** Whether armies could cross from the territory to one of another player. */
export function isFront({ territories }: Position, { neighbours }: Atlas, place: number): boolean {
  const { owner } = territories[place];
  const others = neighbours[place];
  for (let index = 0; index < others.length; index++) {
    if (territories[others[index]].owner !== owner) return true;
  }
  return false;
}

export function enemyNeighbours({ territories }: Position, { neighbours }: Atlas, place: number): number[] {
  const { owner } = territories[place];
  return neighbours[place].filter((other) => territories[other].owner !== owner);
}

/** The places of a seat's territories, in the map's order. */
export function placesOf({ territories }: Position, seat: Seat): number[] {
  const places: number[] = [];
  for (let place = 0; place < territories.length; place++) {
    if (territories[place].owner === seat) places.push(place);
  }
  return places;
}

/** The places that armies may be sent to from this one in fortifying, the nearest first. */
export function reachableFrom({ territories }: Position, terms: RiskTerms, from: number): number[] {
  const { neighbours } = atlasFor(terms);
  const { owner } = territories[from];
  if (terms.settings.fortify === 'neighbour') {
    return neighbours[from].filter((other) => territories[other].owner === owner);
  }
  const reached = new Set([from]);
  for (const place of reached) {
    for (const other of neighbours[place]) if (territories[other].owner === owner) reached.add(other);
  }
  return [...reached].slice(1);
}

interface Income {
  readonly armies: number;
  readonly forTerritories: number;
  /** Those held whole. */
  readonly continents: readonly Continent[];
}

const NO_INCOME: Income = { armies: 0, forTerritories: 0, continents: [] };

/** What the seat would get, cards aside, if its move began now. A cheater doubles instead. */
export function incomeOf(position: Position, { board, rights }: RiskTerms, seat: Seat): Income {
  const { status, territories } = position.players[seat];
  if (status !== 'playing' || rights[seat].cheat) return NO_INCOME;
  const forTerritories = Math.max(3, Math.floor(territories / 3));
  const continents = board.continents.filter((_, index) => position.continents[index].owner === seat);
  const armies = continents.reduce((total, { value }) => total + value, forTerritories);
  return { armies, forTerritories, continents };
}

/** The mover can do nothing else until he has exchanged a set. */
export const mustExchange = ({ phase, players, mover }: Position): boolean =>
  phase === 'reinforce' && players[mover].cards >= FULL_HAND;

/** The mover may exchange now, if he holds a set. Once he has attacked, he may only when he must. */
export const mayExchange = (position: Position): boolean =>
  mustExchange(position) || (position.phase === 'reinforce' && position.battle === null);

/** The territory that would get 2 more armies for this set, whose cards are in the hand's order. */
export function bonusTerritory(position: Position, map: RiskMap, set: readonly Card[]): string | null {
  if (position.bonusGiven) return null;
  const isHeld = ({ territory }: Card): boolean =>
    territory !== null && holdingNamed(position, map, territory).owner === position.mover;
  return set.find(isHeld)?.territory ?? null;
}

/** The battle that waits in the phases `defend` and `move-in`. */
export function pendingBattle({ battle }: Position): Battle {
  if (battle === null) throw new Error('No battle is pending.');
  return battle;
}

/** How many armies may move into the territory just conquered. */
export function moveInRange(position: Position, terms: RiskTerms): [least: number, most: number] {
  const { from, dice } = pendingBattle(position);
  const least = terms.settings['move-in'] === 'dice' ? dice : 1;
  return [least, holdingNamed(position, terms.board, from).armies - 1];
}
