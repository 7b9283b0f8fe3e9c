import {
  bonusTerritory,
  type Card,
  type RiskTerms,
  type RiskView,
  setsIn,
  setValue,
  TERRITORY_BONUS,
} from '@parlor/core/risk';

const WILD_CARD_WORTH = 2.5;

/** By the number of cards: the chance that they hold a set. */
export const setChance = (cards: number): number =>
  cards < 3 ? 0 : cards === 3 ? 1 / 3 : cards === 4 ? 7 / 9 : 1;

/** The armies that a set brings, less the worth of the wild cards that it spends. */
export const meritOf = (view: RiskView, terms: RiskTerms, set: readonly Card[]): number =>
  setValue(set, terms.settings, view.setsExchanged) +
  (bonusTerritory(view, terms.board, set) === null ? 0 : TERRITORY_BONUS) -
  WILD_CARD_WORTH * set.filter(({ kind }) => kind === 'wild').length;

/** The mover's sets, the best first. */
export const rankedSets = (view: RiskView, terms: RiskTerms): Card[][] =>
  setsIn(view.hands[view.mover] ?? []).sort(
    (one, other) => meritOf(view, terms, other) - meritOf(view, terms, one),
  );
