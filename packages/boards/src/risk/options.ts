import type { Choice, Seat } from '@parlor/core';
import {
  atlasFor,
  bonusTerritory,
  type Card,
  goalOf,
  isFront,
  placeNamed,
  progressOf,
  type RiskAction,
  type RiskTerms,
  type RiskView,
  setValue,
  suggestedCapital,
  suggestedClaim,
  TERRITORY_BONUS,
} from '@parlor/core/risk';

/** A person's legal choices, by place on the map. Each list has the likeliest pick first. */
export interface Options {
  readonly seat: Seat;
  /** Where armies may be placed, or what may be claimed or made the capital. */
  readonly places: readonly number[];
  /** From where armies may attack or fortify, and to where. */
  readonly routes: ReadonlyMap<number, readonly number[]>;
  readonly sets: readonly (readonly Card[])[];
  /** Of a defender's dice, or of the armies that move in. */
  readonly range: readonly [least: number, most: number];
}

export function optionsOf(
  { seat, choices }: { readonly seat: Seat; readonly choices: readonly Choice<RiskAction>[] },
  view: RiskView,
  terms: RiskTerms,
): Options {
  const atlas = atlasFor(terms);
  const places: number[] = [];
  const routes = new Map<number, number[]>();
  const sets: (readonly Card[])[] = [];
  for (const { action } of choices) {
    if ('territory' in action) places.push(placeNamed(atlas, action.territory));
    if (action.type === 'exchange') sets.push(action.cards);
    if (action.type === 'attack' || action.type === 'fortify') {
      const source = placeNamed(atlas, action.from);
      if (!routes.has(source)) routes.set(source, []);
      routes.get(source)?.push(placeNamed(atlas, action.to));
    }
  }

  const fronts = view.territories.map((_, place) => Number(isFront(view, atlas, place)));
  const strongest = (a: number, b: number): number => view.territories[b].armies - view.territories[a].armies;
  const frontsFirst = (a: number, b: number): number => fronts[b] - fronts[a] || strongest(a, b);
  const inlandFirst = (a: number, b: number): number => fronts[a] - fronts[b] || strongest(a, b);
  const weakest = (a: number, b: number): number => strongest(b, a);
  const goal = goalOf(view, terms, seat);
  const wanted = new Set(goal && progressOf(view, terms, seat, goal).wanted);
  const facesGoal = (place: number): boolean => atlas.neighbours[place].some((other) => wanted.has(other));
  for (const [source, targets] of routes) {
    const isPrize = (place: number): boolean => wanted.has(place) && strongest(place, source) > 1;
    if (view.phase === 'attack')
      targets.sort((a, b) => Number(isPrize(b)) - Number(isPrize(a)) || weakest(a, b));
    else targets.sort(frontsFirst);
  }
  // A wild card is better kept, and a card of one's own territory brings two more armies.
  const worthOf = (set: readonly Card[]): number =>
    setValue(set, terms.settings, view.setsExchanged) +
    (bonusTerritory(view, terms.board, set) === null ? 0 : TERRITORY_BONUS) -
    set.filter(({ kind }) => kind === 'wild').length / 2;
  const suggest = view.phase === 'claim' ? suggestedClaim : view.phase === 'capital' && suggestedCapital;
  const suggested = suggest && suggest(view, terms);
  const isLikely = (place: number): boolean => (suggest ? place === suggested : facesGoal(place));
  const thenBy = view.phase === 'claim' ? (a: number, b: number): number => a - b : frontsFirst;
  return {
    seat,
    places: places.sort((a, b) => Number(isLikely(b)) - Number(isLikely(a)) || thenBy(a, b)),
    routes: new Map([...routes].sort(([a], [b]) => inlandFirst(a, b))),
    sets: sets.sort((a, b) => worthOf(b) - worthOf(a)),
    range: choices[0].range ?? [0, 0],
  };
}
