import type { Bot } from '@parlor/core';
import {
  mayExchange,
  moveInRange,
  mustExchange,
  pendingBattle,
  placeNamed,
  type RiskAction,
  type RiskTypes,
  type RiskView,
  setValue,
} from '@parlor/core/risk';
import {
  attackWithMostDice,
  claimOrCapital,
  defendWithMostDice,
  END_ATTACK,
  END_MOVE,
  placeAll,
  send,
} from '../strategy.ts';
import type { Deployment } from './campaign.ts';
import { Commander, type Leader } from './commander.ts';
import type { Assault } from './route.ts';
import { rankedSets } from './sets.ts';
import { needsWideFront, WideCommander } from './wide-commander.ts';

/** Joins those that go to the same territory, in the place of the first. */
export function byTerritory(deployments: readonly Deployment[]): Deployment[] {
  const totals = new Map<number, number>();
  for (const { place, armies } of deployments) totals.set(place, (totals.get(place) ?? 0) + armies);
  return [...totals].map(([place, armies]) => ({ place, armies }));
}

function latestAssault(view: RiskView, { field: { atlas } }: Leader): Assault {
  const { from, to } = pendingBattle(view);
  return { from: placeNamed(atlas, from), to: placeNamed(atlas, to) };
}

/** Turns a commander's decisions into actions. Seated in the middle of a move, it plans from there. */
export function botCommanding(commander: Leader): Bot<RiskTypes> {
  const { field } = commander;
  const { terms } = field;
  if (needsWideFront(field) && commander instanceof Commander && !(commander instanceof WideCommander))
    return botCommanding(new WideCommander(field, commander.doctrine));
  /** One for each territory, the next last. */
  let deployments: Deployment[] = [];
  let planned = 0;

  /** The deployments in hand no longer fit, or there are none. */
  const needsPlan = (view: RiskView): boolean =>
    planned !== view.toPlace ||
    mustExchange(view) ||
    view.territories[deployments[deployments.length - 1].place].owner !== view.mover;

  function reinforce(view: RiskView): RiskAction {
    if (needsPlan(view)) {
      field.load(view);
      const cards = rankedSets(view, terms).at(0);
      if (cards !== undefined && mayExchange(view)) {
        const value = setValue(cards, terms.settings, view.setsExchanged);
        if (mustExchange(view) || commander.exchanges(view.toPlace, value))
          return { type: 'exchange', cards };
      }
      deployments = byTerritory(commander.reinforce(view.toPlace, cards !== undefined)).reverse();
      planned = view.toPlace;
    }
    const [{ place, armies }] = deployments.splice(-1);
    planned -= armies;
    return { type: 'place', territory: view.territories[place].name, armies };
  }

  function attack(view: RiskView): RiskAction {
    if (view.battle !== null) {
      const { from, to } = latestAssault(view, commander);
      const { owner, armies } = view.territories[to];
      if (owner !== view.mover && commander.presses(view.territories[from].armies - 1, armies)) {
        return attackWithMostDice(view, from, to);
      }
    }
    field.follow(view);
    const assault = commander.nextAssault();
    return assault === undefined ? END_ATTACK : attackWithMostDice(view, assault.from, assault.to);
  }

  return {
    decide: (view) => {
      switch (view.phase) {
        case 'claim':
          return claimOrCapital(view, terms);
        case 'capital':
          field.load(view);
          return { type: 'capital', territory: view.territories[commander.capital()].name };
        case 'opening':
          // A wide commander lays out its whole opening at the first army.
          if (!(commander instanceof WideCommander && commander.hasOpeningLeft)) field.load(view);
          return placeAll(view, commander.open());
        case 'reinforce':
          return reinforce(view);
        case 'attack':
          return attack(view);
        case 'defend':
          return defendWithMostDice(view, terms);
        case 'move-in':
          field.follow(view);
          return {
            type: 'move-in',
            armies: commander.moveIn(latestAssault(view, commander), ...moveInRange(view, terms)),
          };
        case 'fortify': {
          field.load(view);
          const march = commander.fortify();
          return march === undefined ? END_MOVE : send(view, march.from, march.to, march.armies);
        }
        case 'over':
          throw new Error('A bot was asked to decide in a finished game.');
      }
    },
  };
}
