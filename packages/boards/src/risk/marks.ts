import { type Order, type Seat, sum } from '@parlor/core';
import {
  type Atlas,
  NOBODY,
  placeNamed,
  placesInGoal,
  progressOf,
  type RiskTerms,
  type RiskAction,
  type RiskEvent,
  type RiskView,
} from '@parlor/core/risk';
import type { Intent } from './intent.ts';

/** The territory that is acted on or from, and the one that is aimed at. */
export interface Spotlight {
  readonly selected?: number;
  readonly target?: number;
}

/** On the coach's suggestion, or what a person has picked, or else the events that are being shown. */
export function spotlightOf(
  atlas: Atlas,
  suggested: RiskAction | undefined,
  { source, cursor }: Intent,
  events: readonly RiskEvent[],
): Spotlight {
  const placesIn = (deed: RiskAction | RiskEvent): Spotlight[] => {
    if ('from' in deed)
      return [{ selected: placeNamed(atlas, deed.from), target: placeNamed(atlas, deed.to) }];
    return 'territory' in deed ? [{ selected: placeNamed(atlas, deed.territory) }] : [];
  };
  const picked = source === undefined ? { selected: cursor } : { selected: source, target: cursor };
  const candidates = [
    ...(suggested ? placesIn(suggested) : []),
    ...(cursor === undefined ? [] : [picked]),
    ...events.flatMap(placesIn),
  ];
  return candidates.at(0) ?? {};
}

/** The battles of a plan, in their order, as the places that each leaves and takes. */
export const routeOf = (atlas: Atlas, plan: Order | undefined): (readonly [from: number, to: number])[] =>
  plan?.type === 'plan'
    ? plan.battles.map(({ from, to }) => [placeNamed(atlas, from), placeNamed(atlas, to)])
    : [];

/** What a game's goal marks on the map. */
export interface GoalMarks {
  readonly capitals: ReadonlySet<number>;
  /** What the seat's continents still lack. A rival's land has its colour already. */
  readonly wanted: ReadonlySet<number>;
}

export function goalMarksOf(view: RiskView, terms: RiskTerms, seat: Seat): GoalMarks {
  const mission = view.missions?.[seat];
  return {
    capitals: new Set(placesInGoal(view, terms, { kind: 'capitals' })),
    wanted: new Set(mission?.kind === 'continents' ? progressOf(view, terms, seat, mission).wanted : []),
  };
}

/** At most three characters, and never more than there are: 999, 12k, .3M, 1M. */
export function shortCount(count: number): string {
  if (count < 1e3) return String(count);
  if (count < 1e5) return `${Math.floor(count / 1e3)}k`;
  if (count < 1e6) return `.${Math.floor(count / 1e5)}M`;
  return count < 1e9 ? `${Math.floor(count / 1e6)}M` : `${Math.floor(count / 1e9)}G`;
}

/** From how many armies a stack must stand out: ten, and twice the average. */
export const largeStack = ({ players, territories }: RiskView): number =>
  Math.max(10, (2 * sum(players.map(({ armies }) => armies))) / territories.length);

/** Who is nearest to holding a continent. */
export interface Contest {
  /** Its place in the map's list. */
  readonly continent: number;
  readonly leader: number;
  /** Its territories, by seat. */
  readonly held: readonly number[];
  readonly size: number;
}

/** In the map's order, so that each is always found in the same place. Empty continents are left out. */
export const contestsOf = (view: RiskView, { members }: Atlas): Contest[] =>
  members.flatMap((places, continent) => {
    const held = view.players.map(() => 0);
    for (const { owner } of places.map((place) => view.territories[place]))
      if (owner !== NOBODY) held[owner]++;
    const leader = held.indexOf(Math.max(...held));
    return places.length === 0 ? [] : { continent, leader, held, size: places.length };
  });
