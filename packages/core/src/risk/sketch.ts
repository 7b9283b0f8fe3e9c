import { sum } from '../arrays.ts';
import { SeededChance } from '../chance.ts';
import type { Seat } from '../game.ts';
import { type Card, splitHand } from './cards.ts';
import { holderOf } from './conquest.ts';
import { atlasOf } from './map/index.ts';
import { dealtState } from './start.ts';
import type { Mission, RiskPlayer, RiskState, RiskTerms } from './types.ts';

/** A position written by hand. Seat 0 is to move, in the first turn. */
export interface Sketch {
  readonly phase: 'reinforce' | 'attack' | 'fortify';
  /** For each seat, its armies by territory. Territories left out go to the last seat, with one army. */
  readonly armies: readonly Readonly<Record<string, number>>[];
  readonly hands?: readonly (readonly Card[])[];
  readonly toPlace?: number;
  /** One a seat, for the goal that has them. */
  readonly capitals?: readonly string[];
  readonly missions?: readonly Mission[];
}

/** The state of a sketched position, to work through an example with the rules' own functions. */
export function sketchState(
  terms: RiskTerms,
  { phase, armies, hands = [], toPlace = 0, ...goals }: Sketch,
): RiskState {
  const dealt = dealtState(terms, new SeededChance(1));
  const lastSeat: Seat = terms.rights.length - 1;
  const territories = dealt.territories.map(({ name }) => {
    const owner = armies.findIndex((held) => Object.hasOwn(held, name));
    return owner < 0 ? { name, owner: lastSeat, armies: 1 } : { name, owner, armies: armies[owner][name] };
  });
  const held = dealt.hands.map((_, seat) => hands.at(seat) ?? []);
  const { members } = atlasOf(terms.board);
  return {
    ...dealt,
    ...goals,
    turn: 1,
    phase,
    territories,
    continents: dealt.continents.map(({ name }, index) => ({
      name,
      owner: holderOf(territories, members[index]),
    })),
    players: held.map((hand, seat): RiskPlayer => {
      const own = territories.filter(({ owner }) => owner === seat);
      return {
        status: 'playing',
        territories: own.length,
        armies: sum(own.map((holding) => holding.armies)),
        toPlace: seat === 0 ? toPlace : 0,
        cards: hand.length,
      };
    }),
    hands: held,
    deck: splitHand(dealt.deck, held.flat()).kept,
  };
}
