import { type Bot, pick, type Random } from '@parlor/core';
import {
  holdingNamed,
  mayExchange,
  mostAttackDice,
  mostDefendDice,
  moveInRange,
  pendingBattle,
  type RiskAction,
  type RiskTerms,
  type RiskTypes,
  type RiskView,
  setsIn,
  setValue,
  suggestedCapital,
  suggestedClaim,
} from '@parlor/core/risk';

type Decide = (view: RiskView, random: Random) => RiskAction;

/** Where the simple bots differ. Territories go by their place in the map's order. */
interface Strategy {
  /** Places armies, in the opening too. */
  readonly reinforce: Decide;
  readonly attack: Decide;
  /** How many armies follow a conquest; left out, the fewest. */
  readonly moveIn?: (view: RiskView, least: number, most: number, random: Random) => number;
  readonly fortify: Decide;
}

export const END_ATTACK: RiskAction = { type: 'end-attack' };
export const END_MOVE: RiskAction = { type: 'end-move' };

/** The items with the highest score, in their order. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  let best: Item[] = [];
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) best = [item];
    else if (value === highest) best.push(item);
    highest = Math.max(highest, value);
  }
  return best;
}

/** Draws no luck when there is nothing to choose, which saves starting a generator. */
export const oneOf = <Item>(items: readonly Item[], random: Random): Item =>
  items.length === 1 ? items[0] : pick(items, random);

/** As many armies as may go down at once. */
export const placeAll = ({ territories, phase, toPlace }: RiskView, place: number): RiskAction => ({
  type: 'place',
  territory: territories[place].name,
  armies: phase === 'opening' ? 1 : toPlace,
});

/** A plain choice in the phases `claim` and `capital`. */
export function claimOrCapital(view: RiskView, terms: RiskTerms): RiskAction {
  const type = view.phase === 'claim' ? 'claim' : 'capital';
  const place = (type === 'claim' ? suggestedClaim : suggestedCapital)(view, terms);
  return { type, territory: view.territories[place].name };
}

export function attackWithMostDice({ territories }: RiskView, source: number, target: number): RiskAction {
  const { name, armies } = territories[source];
  return { type: 'attack', from: name, to: territories[target].name, dice: mostAttackDice(armies) };
}

export const defendWithMostDice = (view: RiskView, { board }: RiskTerms): RiskAction => ({
  type: 'defend',
  dice: mostDefendDice(holdingNamed(view, board, pendingBattle(view).to).armies),
});

export const send = (
  { territories }: RiskView,
  source: number,
  target: number,
  armies: number,
): RiskAction => ({
  type: 'fortify',
  from: territories[source].name,
  to: territories[target].name,
  armies,
});

/** One of the mover's territories, each as likely. A few draws find one sooner than a scan would. */
export function anyOwnPlace({ territories, mover }: RiskView, random: Random): number {
  for (;;) {
    const place = random.below(territories.length);
    if (territories[place].owner === mover) return place;
  }
}

function bestExchange(view: RiskView, { settings }: RiskTerms, random: Random): RiskAction | undefined {
  const sets = mayExchange(view) ? setsIn(view.hands[view.mover] ?? []) : [];
  if (sets.length === 0) return undefined;
  const best = bestOf(sets, (set) => setValue(set, settings, view.setsExchanged));
  return { type: 'exchange', cards: oneOf(best, random) };
}

/** Adds what all the simple bots do alike: exchange as soon as they can, and defend with the most dice. */
export function botPlaying(
  terms: RiskTerms,
  { reinforce, attack, moveIn, fortify }: Strategy,
): Bot<RiskTypes> {
  return {
    decide: (view, random) => {
      switch (view.phase) {
        case 'claim':
        case 'capital':
          return claimOrCapital(view, terms);
        case 'opening':
        case 'reinforce':
          return bestExchange(view, terms, random) ?? reinforce(view, random);
        case 'attack':
          return attack(view, random);
        case 'defend':
          return defendWithMostDice(view, terms);
        case 'move-in': {
          const [least, most] = moveInRange(view, terms);
          return { type: 'move-in', armies: moveIn?.(view, least, most, random) ?? least };
        }
        case 'fortify':
          return fortify(view, random);
        case 'over':
          throw new Error('A bot was asked to decide in a finished game.');
      }
    },
  };
}
