import * as z from 'zod';
import { range } from '../arrays.ts';
import type { RiskMap } from './map/index.ts';
import type { RiskSettings } from './settings.ts';

export const CARD_KINDS = ['infantry', 'cavalry', 'artillery'] as const;

export const cardSchema = z
  .strictObject({
    kind: z.literal([...CARD_KINDS, 'wild']),
    territory: z.string().nullable().describe('Null on a wild card'),
  })
  .readonly();
export type Card = z.infer<typeof cardSchema>;

/** A player with this many cards exchanges before he places an army. */
export const FULL_HAND = 5;

const OFFICIAL_VALUES = [4, 6, 8, 10, 12, 15];
const FIXED_VALUES = { infantry: 4, cavalry: 6, artillery: 8 };
const ONE_OF_EACH = 10;

/** Every card of a game, not yet shuffled. */
export function deckOf({ territories }: RiskMap, { cards, wilds }: RiskSettings): Card[] {
  if (cards === 'none') return [];
  return [
    ...territories.map(({ name }, place): Card => ({ kind: CARD_KINDS[place % 3], territory: name })),
    ...range(wilds).map((): Card => ({ kind: 'wild', territory: null })),
  ];
}

/** Three alike or one of each kind. A wild card completes any two. */
export function isSet(cards: readonly Card[]): boolean {
  if (cards.length !== 3) return false;
  const [a, b, c] = [cards[0].kind, cards[1].kind, cards[2].kind];
  return a === 'wild' || b === 'wild' || c === 'wild' || (a === b ? b === c : b !== c && a !== c);
}

/** Each different set that the hand holds, its cards in the hand's order. */
export function setsIn(hand: readonly Card[]): Card[][] {
  const sets: Card[][] = [];
  if (hand.length < 3) return sets;
  // The two wild cards are alike, so a set with the later one alone would be a repeat.
  const firstWild = hand.findIndex(({ kind }) => kind === 'wild');
  for (let a = 0; a < hand.length; a++) {
    for (let b = a + 1; b < hand.length; b++) {
      for (let c = b + 1; c < hand.length; c++) {
        const set = [hand[a], hand[b], hand[c]];
        const usesFirstWild = a === firstWild || b === firstWild;
        const repeats = !usesFirstWild && c !== firstWild && set.some(({ kind }) => kind === 'wild');
        if (!repeats && isSet(set)) sets.push(set);
      }
    }
  }
  return sets;
}

/** Parts the named cards from the rest, both in the hand's order. Cards not in the hand are left out. */
export function splitHand(hand: readonly Card[], named: readonly Card[]): { taken: Card[]; kept: Card[] } {
  const wanted = named.slice();
  const taken: Card[] = [];
  const kept: Card[] = [];
  for (const card of hand) {
    const index = wanted.findIndex(
      ({ kind, territory }) => kind === card.kind && territory === card.territory,
    );
    if (index >= 0) wanted.splice(index, 1);
    (index >= 0 ? taken : kept).push(card);
  }
  return { taken, kept };
}

/** What the next set gives whatever its cards; null under `fixed` and `none`. */
export function nextSetValue({ cards }: RiskSettings, setsExchanged: number): number | null {
  if (cards === 'fives') return 5 * (setsExchanged + 1);
  if (cards !== 'official') return null;
  return setsExchanged < OFFICIAL_VALUES.length ? OFFICIAL_VALUES[setsExchanged] : 5 * (setsExchanged - 2);
}

/** The armies for a set, without the bonus for a territory on it. */
export function setValue(set: readonly Card[], settings: RiskSettings, setsExchanged: number): number {
  const rising = nextSetValue(settings, setsExchanged);
  if (rising !== null) return rising;
  const kinds = set.map(({ kind }) => kind).filter((kind) => kind !== 'wild');
  return kinds[0] === kinds[1] ? FIXED_VALUES[kinds[0]] : ONE_OF_EACH;
}
