import { didYouMean, quoted } from '../words.ts';
import type { ActionOf, RiskAction } from './actions.ts';
import { isSet, splitHand } from './cards.ts';
import { mostAttackDice, mostDefendDice } from './dice.ts';
import { type Atlas, atlasFor, atlasOf } from './map/index.ts';
import {
  holdingNamed,
  mayExchange,
  moveInRange,
  mustExchange,
  pendingBattle,
  placeNamed,
  reachableFrom,
} from './position.ts';
import { NOBODY, type RiskState } from './types.ts';
import { armiesInWords } from './words.ts';

type Refusal = string | undefined;

const isWithin = (count: number, least: number, most: number): boolean =>
  Number.isInteger(count) && count >= least && count <= most;

const armiesAllowed = (least: number, most: number): string =>
  `${least === most ? '' : `${least} to `}${armiesInWords(most)}`;

const diceAllowed = (most: number): string => (most === 1 ? '1 die' : `1 to ${most} dice`);

const unknown = ({ placeOf }: Atlas, name: string): string =>
  `The map has no territory ${quoted(name)}.${didYouMean(name, placeOf.keys())}`;

/** For an action that is out of its phase: what is to be done instead. */
function whatComesFirst(state: RiskState): string {
  const cheats = state.terms.rights[state.mover].cheat;
  switch (state.phase) {
    case 'claim':
      return 'Every territory must be claimed first.';
    case 'capital':
      return 'A capital must be named first.';
    case 'opening':
      return 'The opening armies must be placed first.';
    case 'reinforce':
      if (cheats) return 'A cheater begins by doubling its armies.';
      if (mustExchange(state)) return 'With five or more cards you must exchange a set first.';
      return `All reinforcements must be placed first: ${state.players[state.mover].toPlace} to go.`;
    case 'attack':
      return `This is the attack phase: ${cheats ? 'seize' : 'attack'}, or end the attack.`;
    case 'defend':
      return 'The defender must choose his dice first.';
    case 'move-in':
      return `Armies must move into ${pendingBattle(state).to} first.`;
    case 'fortify':
      return `This is the fortify phase: ${cheats ? 'double the fronts' : 'fortify'}, or end the move.`;
    case 'over':
      return 'The game is over.';
  }
}

function checkPlace(state: RiskState, { territory, armies }: ActionOf<'place'>): Refusal {
  if (mustExchange(state)) return whatComesFirst(state);
  const atlas = atlasOf(state.terms.board);
  const place = atlas.placeOf.get(territory);
  if (place === undefined) return unknown(atlas, territory);
  if (state.territories[place].owner !== state.mover) return `${territory} is not yours.`;
  if (state.phase === 'opening') return armies === 1 ? undefined : 'Opening armies are placed one at a time.';
  const { toPlace } = state.players[state.mover];
  return isWithin(armies, 1, toPlace) ? undefined : `You can place ${armiesAllowed(1, toPlace)}.`;
}

/** A claim takes an empty territory, and a capital one's own. */
function checkNaming(state: RiskState, { type, territory }: ActionOf<'claim' | 'capital'>): Refusal {
  const atlas = atlasOf(state.terms.board);
  const place = atlas.placeOf.get(territory);
  if (place === undefined) return unknown(atlas, territory);
  const { owner } = state.territories[place];
  if (type === 'claim') return owner === NOBODY ? undefined : `${territory} is claimed already.`;
  return owner === state.mover ? undefined : `${territory} is not yours.`;
}

function checkExchange(state: RiskState, { cards }: ActionOf<'exchange'>): Refusal {
  if (!mayExchange(state)) return 'With fewer than five cards, the next exchange waits for your next move.';
  if (splitHand(state.hands[state.mover], cards).taken.length < cards.length) {
    return 'You do not hold those cards.';
  }
  return isSet(cards) ? undefined : 'A set is three cards alike, or one of each kind.';
}

const noWay = (atlas: Atlas, from: string, to: string): string =>
  atlas.entrances[placeNamed(atlas, from)].includes(placeNamed(atlas, to))
    ? `That border is one-way, from ${to} to ${from}.`
    : `${from} does not border ${to}.`;

/** Attacking and fortifying both send armies from a territory of one's own to another. */
function checkSending(state: RiskState, action: ActionOf<'attack' | 'fortify'>): Refusal {
  const { from, to } = action;
  const { mover, territories, terms } = state;
  const atlas = atlasFor(terms);
  const source = atlas.placeOf.get(from);
  const target = atlas.placeOf.get(to);
  if (source === undefined) return unknown(atlas, from);
  if (target === undefined) return unknown(atlas, to);
  const { owner, armies } = territories[source];
  if (owner !== mover) return `${from} is not yours.`;
  if (armies < 2) return `${from} has only one army, which must stay.`;

  if (action.type === 'attack') {
    if (territories[target].owner === mover) return `${to} is your own.`;
    if (!atlas.neighbours[source].includes(target)) return noWay(atlas, from, to);
    const most = mostAttackDice(armies);
    return isWithin(action.dice, 1, most) ? undefined : `${from} can attack with ${diceAllowed(most)}.`;
  }
  if (territories[target].owner !== mover) return `${to} is not yours.`;
  if (source === target) return `The armies are in ${from} already.`;
  if (!reachableFrom(state, terms, source).includes(target)) {
    return terms.settings.fortify === 'neighbour'
      ? noWay(atlas, from, to)
      : `No chain of your territories leads from ${from} to ${to}.`;
  }
  if (isWithin(action.armies, 1, armies - 1)) return undefined;
  return `${from} can send ${armiesAllowed(1, armies - 1)}: one must stay.`;
}

function checkDefend(state: RiskState, { dice }: ActionOf<'defend'>): Refusal {
  const { name, armies } = holdingNamed(state, state.terms.board, pendingBattle(state).to);
  const most = mostDefendDice(armies);
  return isWithin(dice, 1, most) ? undefined : `${name} can defend with ${diceAllowed(most)}.`;
}

function checkMoveIn(state: RiskState, { armies }: ActionOf<'move-in'>): Refusal {
  const [least, most] = moveInRange(state, state.terms);
  return isWithin(armies, least, most) ? undefined : `Move in ${armiesAllowed(least, most)}: one must stay.`;
}

function checkCheat(state: RiskState, phase: RiskState['phase']): Refusal {
  if (!state.terms.rights[state.mover].cheat) return 'Only a seat with the right to cheat may do that.';
  return state.phase === phase ? undefined : whatComesFirst(state);
}

export function check(state: RiskState, action: RiskAction): Refusal {
  const { phase } = state;
  const fair = !state.terms.rights[state.mover].cheat;
  switch (action.type) {
    case 'place':
      if (phase === 'opening' || (fair && phase === 'reinforce')) return checkPlace(state, action);
      break;
    case 'exchange':
      if (fair && phase === 'reinforce') return checkExchange(state, action);
      break;
    case 'attack':
    case 'fortify':
      if (fair && phase === action.type) return checkSending(state, action);
      break;
    case 'claim':
    case 'capital':
      if (phase === action.type) return checkNaming(state, action);
      break;
    case 'defend':
      if (phase === 'defend') return checkDefend(state, action);
      break;
    case 'move-in':
      if (phase === 'move-in') return checkMoveIn(state, action);
      break;
    case 'end-attack':
      if (phase === 'attack') return undefined;
      break;
    case 'end-move':
      if (phase === 'fortify') return undefined;
      break;
    case 'double-all':
      return checkCheat(state, 'reinforce');
    case 'seize':
      return checkCheat(state, 'attack');
    case 'double-fronts':
      return checkCheat(state, 'fortify');
  }
  return whatComesFirst(state);
}
