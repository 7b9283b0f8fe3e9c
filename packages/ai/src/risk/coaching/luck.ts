import { givenDice, type Random, range, replaced, SeededChance, sum } from '@parlor/core';
import {
  type Card,
  deckOf,
  type EventOf,
  risk,
  type RiskEvent,
  type RiskTerms,
  type RiskTypes,
  type RiskView,
  throwOdds,
  type ThrowResult,
} from '@parlor/core/risk';
import type { Happening } from '../../coach.ts';
import { type Fall, luckOf, noLuck } from '../../review/luck.ts';
import { chancesFrom } from '../planning/evaluation.ts';
import { chancesAt } from './standing.ts';

const DEALS = 24;
/** Events so far times territories. Beyond it, a throw is valued by the seats' totals, which costs next to nothing. */
const MOST_WORK = 500_000;

/** A sample of the deals. */
export const dealsOf = (terms: RiskTerms, random: Random): Fall[] =>
  range(DEALS).map(() => {
    const state = risk.setup(terms, new SeededChance(random.below(2 ** 32)));
    return { chance: 1 / DEALS, values: chancesAt(terms, risk.view(state, 'host')) };
  });

function byTotals(
  { players }: RiskView,
  { seat, defender }: EventOf<'thrown'>,
  result: ThrowResult,
): number[] {
  const lost = (other: number): number =>
    other === seat ? result.attackerLoses : other === defender ? result.defenderLoses : 0;
  return chancesFrom(
    players.map(({ status, armies, territories }, other) =>
      status === 'playing' ? armies + territories - lost(other) : 0,
    ),
  );
}

function luckOfThrow(
  { terms, earlier, random }: Happening<RiskTypes>,
  { before, action }: NonNullable<Happening<RiskTypes>['step']>,
  thrown: EventOf<'thrown'>,
): number[] {
  const { attackDice, defendDice } = thrown;
  const isAffordable = earlier.length * before.territories.length <= MOST_WORK;
  const state = isAffordable ? risk.sample?.(before, terms, random) : undefined;
  const results = throwOdds(attackDice.length, defendDice.length);
  const falls = results.map((result): Fall => {
    // A 6 beats the defender's 3, and a 1 loses to it.
    const faces = [...attackDice.map((_, die) => (die < result.defenderLoses ? 6 : 1)), 3, 3];
    const view = state && risk.view(risk.apply(state, action, givenDice(faces)), 'host');
    return {
      chance: result.chance,
      values: view ? chancesAt(terms, view) : byTotals(before, thrown, result),
    };
  });
  return luckOf(
    falls[results.findIndex(({ attackerLoses }) => attackerLoses === thrown.attackerLoses)].values,
    falls,
  );
}

/** By kind, the cards that the next is drawn from. An empty deck is made anew from the sets exchanged. */
function deckAfter(events: readonly RiskEvent[], { board, settings }: RiskTerms): Map<Card['kind'], number> {
  const deck = new Map<Card['kind'], number>();
  const add = ({ kind }: Card, count: number): unknown =>
    deck.set(kind, Math.max(0, (deck.get(kind) ?? 0) + count));
  const discards = deckOf(board, settings);
  const refill = (): void => {
    if (sum([...deck.values()]) === 0) for (const card of discards.splice(0)) add(card, 1);
  };
  refill();
  for (const event of events) {
    if (event.type === 'exchanged') discards.push(...event.cards);
    if (event.type !== 'drew' || event.card === null) continue;
    refill();
    add(event.card, -1);
  }
  refill();
  return deck;
}

/** A card is lucky if it completes a set. */
function luckOfCard({ terms, earlier, after }: Happening<RiskTypes>, seat: number): number[] {
  const hand = after.hands[seat] ?? [];
  const deck = hand.length === 3 || hand.length === 4 ? [...deckAfter(earlier, terms)] : [];
  const size = sum(deck.map(([, count]) => count));
  if (size === 0) return noLuck(terms);
  const valuesWith = (kind: Card['kind']): number[] =>
    chancesAt(terms, {
      ...after,
      hands: replaced(after.hands, seat, [...hand.slice(0, -1), { kind, territory: null }]),
    });
  const falls = deck.map(([kind, count]) => ({ chance: count / size, values: valuesWith(kind) }));
  return luckOf(valuesWith(hand[hand.length - 1].kind), falls);
}

/** Of the deal, a throw or a card drawn. */
export function luckIn(happening: Happening<RiskTypes>): number[] {
  const { terms, step, events, after, earlier, random } = happening;
  if (step === undefined) return luckOf(chancesAt(terms, after), dealsOf(terms, random));
  for (const event of events) {
    if (event.type === 'thrown') return luckOfThrow(happening, step, event);
    if (event.type === 'drew' && earlier.length * after.territories.length <= MOST_WORK)
      return luckOfCard(happening, event.seat);
  }
  return noLuck(terms);
}
