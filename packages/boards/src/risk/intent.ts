import { sum } from '@parlor/core';
import { type Atlas, mustExchange, pendingBattle, placeNamed, type RiskView } from '@parlor/core/risk';
import type { Options } from './options.ts';

/** What the keys choose just now. `floor` is the number of armies that a blitz leaves at home. */
export type Step =
  | 'watch'
  | 'claim'
  | 'capital'
  | 'opening'
  | 'exchange'
  | 'place'
  | 'source'
  | 'target'
  | 'floor'
  | 'move-in'
  | 'send'
  | 'defend';

/** The steps before the first turn, each of which is done by picking one territory. */
export const namesOnePlace = (step: Step): step is 'claim' | 'opening' | 'capital' =>
  step === 'claim' || step === 'opening' || step === 'capital';

export interface Placement {
  readonly place: number;
  readonly armies: number;
}

/** What a person has picked on the screen, and not yet played. */
export interface Intent {
  /** The decision that it belongs to. */
  readonly situation: string;
  readonly step: Step;
  /** Undefined while the map follows the bots' play. */
  readonly cursor?: number;
  /** Once this is picked, the cursor is on the target. */
  readonly source?: number;
  readonly placements: readonly Placement[];
  /** The armies being chosen, or which of the sets. */
  readonly amount: number;
  /** The digits typed towards the amount. */
  readonly typed: string;
}

export const WATCHING: Intent = { situation: '', step: 'watch', placements: [], amount: 0, typed: '' };

export const stagedOn = ({ placements }: Intent, place: number): number =>
  sum(placements.filter((placement) => placement.place === place).map(({ armies }) => armies));

export const leftToPlace = ({ placements }: Intent, view: RiskView): number =>
  view.toPlace - sum(placements.map(({ armies }) => armies));

/** Stages a typed number of armies: "1" and then "0" are ten. Any other pick in between starts a new number. */
export function stagedByDigit(intent: Intent, view: RiskView, place: number, digit: string): Partial<Intent> {
  const last = intent.placements.at(-1);
  const goesOn = last?.place === place && String(last.armies) === intent.typed;
  const placements = goesOn ? intent.placements.slice(0, -1) : intent.placements;
  const typed = (goesOn ? intent.typed : '') + digit;
  const armies = Math.min(Number(typed), leftToPlace({ ...intent, placements }, view));
  return armies > 0 ? { placements: [...placements, { place, armies }], typed } : {};
}

/** The territories that Enter would take, and that Tab steps through. */
export function legalPicks({ step, source }: Intent, options: Options | undefined): readonly number[] {
  if (options === undefined) return [];
  if (namesOnePlace(step) || step === 'place') return options.places;
  if (step === 'source') return [...options.routes.keys()];
  return step === 'target' && source !== undefined ? (options.routes.get(source) ?? []) : [];
}

export const aimedFrom = (source: number, { routes }: Options): Partial<Intent> => ({
  step: 'target',
  source,
  cursor: routes.get(source)?.[0],
});

/** After a throw the aim holds; after a conquest it goes on from wherever most armies now stand. */
function attackIntent(view: RiskView, atlas: Atlas, options: Options, before: Intent): Partial<Intent> {
  const { routes } = options;
  if (view.battle !== null && before.step !== 'place') {
    const [from, to] = [view.battle.from, view.battle.to].map((name) => placeNamed(atlas, name));
    if (routes.get(from)?.includes(to)) return { step: 'target', source: from, cursor: to };
    const strongest = [...routes.keys()].find((place) => place === from || place === to);
    if (strongest !== undefined) return aimedFrom(strongest, options);
    // The cursor stays off other sources, so that one Enter too many starts no new battle.
    return { step: 'source', cursor: view.territories[to].owner === view.mover ? to : from };
  }
  const stays = before.cursor !== undefined && routes.has(before.cursor);
  return { step: 'source', cursor: stays ? before.cursor : ([...routes.keys()].at(0) ?? before.cursor) };
}

/** Staged armies outlast an exchange, but not a placement that was played from a hint. */
const stillStaged = (before: Intent, view: RiskView): readonly Placement[] =>
  before.step === 'exchange' && leftToPlace(before, view) > 0 ? before.placements : [];

function firstIntent(view: RiskView, atlas: Atlas, options: Options, before: Intent): Partial<Intent> {
  const { places, routes, range } = options;
  const placing = view.phase === 'opening' || before.step === 'exchange';
  const kept = placing && places.some((place) => place === before.cursor) ? before.cursor : places.at(0);
  switch (view.phase) {
    case 'claim':
    case 'capital':
      return { step: view.phase, cursor: places[0] };
    case 'opening':
      return { step: 'opening', cursor: kept };
    case 'reinforce':
      if (mustExchange(view)) return { step: 'exchange' };
      return { step: 'place', cursor: kept, placements: stillStaged(before, view) };
    case 'attack':
      return attackIntent(view, atlas, options, before);
    case 'defend':
    case 'move-in': {
      const { from, to } = pendingBattle(view);
      return {
        step: view.phase,
        source: placeNamed(atlas, from),
        cursor: placeNamed(atlas, to),
        amount: range[1],
      };
    }
    case 'fortify':
      return { step: 'source', cursor: [...routes.keys()].at(0) ?? before.cursor };
    case 'over':
      return {};
  }
}

/** The stored intent while its decision lasts, else the one that a new decision opens on. */
export function currentIntent(
  stored: Intent,
  view: RiskView,
  atlas: Atlas,
  options: Options | undefined,
): Intent {
  if (options === undefined) return stored.step === 'watch' ? stored : WATCHING;
  const situation = [
    view.turn,
    view.mover,
    view.phase,
    view.throws,
    view.setsExchanged,
    view.toPlace,
    options.places.length,
  ].join();
  if (stored.situation === situation) return stored;
  return { ...WATCHING, ...firstIntent(view, atlas, options, stored), situation };
}
