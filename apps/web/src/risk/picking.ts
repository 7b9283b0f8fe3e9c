import {
  aimedFrom,
  type Intent,
  leftToPlace,
  namesOnePlace,
  type Options,
  stagedByDigit,
} from '@parlor/boards/risk';
import { clamp } from '@parlor/core';
import { type Atlas, placeNamed, type RiskAction, type RiskView } from '@parlor/core/risk';

/** A person's decision, and what he has picked for it so far. */
export interface Picking {
  readonly view: RiskView;
  readonly atlas: Atlas;
  readonly options: Options;
  /** With a target, an `amount` of 0 stands for the usual one: all that can be sent, or a blitz to the end. */
  readonly intent: Intent;
}

type Change = Partial<Intent>;

const FRESH = { amount: 0, typed: '' };

/** The territories on which a tap picks something. */
export function tappable({ view, options, intent }: Picking): Set<number> {
  const { places, routes } = options;
  if (namesOnePlace(intent.step) || intent.step === 'place') return new Set(places);
  if (intent.step !== 'source' && intent.step !== 'target') return new Set();
  return new Set([
    ...routes.keys(),
    ...(view.phase === 'attack' ? [...routes.values()].flat() : []),
    ...(routes.get(intent.source ?? -1) ?? []),
  ]);
}

/** Adds to the armies that wait on the cursor's territory, as far as any are left. */
export function staged({ view, intent }: Picking, wanted: number): Change {
  const armies = Math.min(wanted, leftToPlace(intent, view));
  if (intent.cursor === undefined || armies < 1) return {};
  return { placements: [...intent.placements, { place: intent.cursor, armies }], typed: '' };
}

export const aimed = (source: number, options: Options): Change => ({
  ...aimedFrom(source, options),
  ...FRESH,
});

/** Goes back from a target to the choice of a source. */
export const released = ({ source }: Intent): Change => ({
  step: 'source',
  source: undefined,
  cursor: source,
  ...FRESH,
});

/** What a tap on one of the `tappable` territories picks. It never plays. */
export function tapped(picking: Picking, place: number): Change {
  const { view, options, intent } = picking;
  const { step, source, cursor } = intent;
  if (step === 'place' && place === cursor) return staged(picking, 1);
  if (step === 'place' || namesOnePlace(step)) return { cursor: place, typed: '' };
  if (place === source) return released(intent);
  if (options.routes.get(source ?? -1)?.includes(place)) return { cursor: place, typed: '' };
  if (options.routes.has(place)) return aimed(place, options);
  const attackers = [...options.routes]
    .filter(([, targets]) => targets.includes(place))
    .map(([from]) => from);
  const [strongest] = attackers.sort((a, b) => view.territories[b].armies - view.territories[a].armies);
  return { step: 'target', source: strongest, cursor: place, ...FRESH };
}

/** Digits give a number of armies: "1" and then "0" are ten. */
export function typedDigit({ view, intent }: Picking, digit: string): Change {
  const { step, cursor } = intent;
  if (step === 'place' && cursor !== undefined) return stagedByDigit(intent, view, cursor, digit);
  const typed = (intent.typed + digit).slice(-7);
  const sends = step === 'move-in' || (step === 'target' && view.phase === 'fortify');
  if (!sends || intent.source === undefined) return {};
  const most = view.territories[intent.source].armies - 1;
  return { amount: clamp(Number(typed), 1, most), typed: Number(typed) > most ? '' : typed };
}

/** Picks what the coach suggests, so that the filled button plays it. */
export function suggestedBy({ view, atlas, options }: Picking, action: RiskAction): Change {
  switch (action.type) {
    case 'place': {
      const place = placeNamed(atlas, action.territory);
      if (view.phase === 'opening') return { cursor: place };
      return { step: 'place', cursor: place, placements: [{ place, armies: action.armies }] };
    }
    case 'claim':
    case 'capital':
      return { cursor: placeNamed(atlas, action.territory) };
    case 'exchange': {
      const index = options.sets.findIndex((set) => JSON.stringify(set) === JSON.stringify(action.cards));
      return { step: 'exchange', amount: Math.max(0, index) };
    }
    case 'attack':
    case 'fortify': {
      const [source, cursor] = [action.from, action.to].map((name) => placeNamed(atlas, name));
      return { step: 'target', source, cursor, amount: action.type === 'fortify' ? action.armies : 0 };
    }
    case 'move-in':
      return { amount: action.armies };
    case 'defend':
      return { amount: action.dice };
    default:
      return { step: 'source', source: undefined, cursor: undefined };
  }
}
