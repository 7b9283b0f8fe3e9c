import { range } from '../arrays.ts';
import type { Chance } from '../chance.ts';
import type { Emit } from '../game.ts';
import { shuffled } from '../random.ts';
import { counted, quoted } from '../words.ts';
import { deckOf } from './cards.ts';
import { Draft } from './draft.ts';
import { atlasOf, checkOneWay } from './map/index.ts';
import { holderOf } from './conquest.ts';
import { finishDeal } from './opening.ts';
import { BOT_TURNS, NO_REINFORCEMENTS } from './turns.ts';
import { NOBODY, type RiskPlayer, type RiskState, type RiskTerms, type RiskTypes } from './types.ts';

const CLASSIC_TERRITORIES = 42;

/** The armies that each player starts with, those dealt included. */
export function openingAllowance(players: number, territories: number): number {
  const classic = 50 - 5 * players;
  return Math.max(classic, Math.ceil((classic * territories) / CLASSIC_TERRITORIES));
}

export function checkTerms({ board, rights, settings }: RiskTerms): string | undefined {
  const { length } = board.territories;
  if (length >= rights.length) return settings['one-way'] === 'kept' ? checkOneWay(board) : undefined;
  const size = counted(length, 'territory', 'territories');
  return `The map ${quoted(board.name)} has ${size}, too few for ${rights.length} players.`;
}

/** The territories are dealt, or wait to be claimed. */
export function dealtState(terms: RiskTerms, chance: Chance, emit?: Emit<RiskTypes>): RiskState {
  const { board, rights, settings, maxTurns } = terms;
  const size = board.territories.length;
  const seats = range(rights.length);
  const isClaimed = settings.deal === 'claim';
  const dealtAs = isClaimed ? [] : shuffled(range(size), chance.deal);
  const territories = board.territories.map(({ name }, place) => ({
    name,
    owner: isClaimed ? NOBODY : dealtAs[place] % seats.length,
    armies: isClaimed ? 0 : 1,
  }));
  const allowance = openingAllowance(seats.length, size);
  const dealt = seats.map((seat) => (isClaimed ? 0 : Math.ceil((size - seat) / seats.length)));
  const { members } = atlasOf(board);
  emit?.({ type: 'dealt', territories: dealt, allowance });
  return {
    turn: 0,
    lastTurn: maxTurns ?? (rights.some(({ person }) => person) ? null : BOT_TURNS),
    mover: 0,
    phase: isClaimed ? 'claim' : 'opening',
    territories,
    continents: board.continents.map(({ name }, index) => ({
      name,
      owner: holderOf(territories, members[index]),
    })),
    players: dealt.map((count): RiskPlayer => ({
      status: 'playing',
      territories: count,
      armies: count,
      toPlace: allowance - count,
      cards: 0,
    })),
    reinforcements: NO_REINFORCEMENTS,
    battle: null,
    throws: 0,
    conquered: false,
    bonusGiven: false,
    setsExchanged: 0,
    terms,
    hands: seats.map(() => []),
    deck: shuffled(deckOf(board, settings), chance.deal),
    discards: [],
    fellAt: seats.map(() => null),
    ...(settings.goal === 'capitals' && { capitals: seats.map(() => null) }),
    ...(settings.goal === 'missions' && { missions: seats.map(() => null) }),
  };
}

export function setup(terms: RiskTerms, chance: Chance, emit?: Emit<RiskTypes>): RiskState {
  const draft = new Draft(dealtState(terms, chance, emit), chance, emit);
  if (draft.state.phase === 'opening') finishDeal(draft);
  return draft.state;
}
