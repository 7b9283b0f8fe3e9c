import type { Choice } from '../game.ts';
import type { RiskAction } from './actions.ts';
import { setsIn } from './cards.ts';
import { mostAttackDice, mostDefendDice } from './dice.ts';
import { atlasFor } from './map/index.ts';
import {
  enemyNeighbours,
  holdingNamed,
  mayExchange,
  moveInRange,
  mustExchange,
  pendingBattle,
  placesOf,
  reachableFrom,
} from './position.ts';
import { NOBODY, type RiskTerms, type RiskView } from './types.ts';

type RiskChoice = Choice<RiskAction>;

function placements(view: RiskView, armies: number): RiskChoice[] {
  return placesOf(view, view.mover).map((place) => ({
    action: { type: 'place', territory: view.territories[place].name, armies },
    range: [1, armies],
  }));
}

const namings = (view: RiskView, type: 'claim' | 'capital', owner: number): RiskChoice[] =>
  placesOf(view, owner).map((place) => ({ action: { type, territory: view.territories[place].name } }));

function reinforcements(view: RiskView): RiskChoice[] {
  const sets = mayExchange(view) ? setsIn(view.hands[view.mover] ?? []) : [];
  const exchanges = sets.map((cards): RiskChoice => ({ action: { type: 'exchange', cards } }));
  return mustExchange(view) ? exchanges : [...exchanges, ...placements(view, view.toPlace)];
}

const sources = (view: RiskView): number[] =>
  placesOf(view, view.mover).filter((place) => view.territories[place].armies > 1);

function attacks(view: RiskView, terms: RiskTerms): RiskChoice[] {
  const atlas = atlasFor(terms);
  return sources(view).flatMap((source) => {
    const { name: from, armies } = view.territories[source];
    const dice = mostAttackDice(armies);
    return enemyNeighbours(view, atlas, source).map((target): RiskChoice => ({
      action: { type: 'attack', from, to: view.territories[target].name, dice },
      range: [1, dice],
    }));
  });
}

function fortifications(view: RiskView, terms: RiskTerms): RiskChoice[] {
  return sources(view).flatMap((source) => {
    const { name: from, armies } = view.territories[source];
    return reachableFrom(view, terms, source).map((target): RiskChoice => ({
      action: { type: 'fortify', from, to: view.territories[target].name, armies: armies - 1 },
      range: [1, armies - 1],
    }));
  });
}

const only = (action: RiskAction): RiskChoice[] => [{ action }];

/** Numbers of armies and of dice are ranges. Ending a phase comes last. */
export function choices(view: RiskView, terms: RiskTerms): RiskChoice[] {
  const { cheat } = terms.rights[view.mover];
  switch (view.phase) {
    case 'claim':
      return namings(view, 'claim', NOBODY);
    case 'capital':
      return namings(view, 'capital', view.mover);
    case 'opening':
      return placements(view, 1);
    case 'reinforce':
      return cheat ? only({ type: 'double-all' }) : reinforcements(view);
    case 'attack':
      return [
        ...(cheat ? only({ type: 'seize' }) : attacks(view, terms)),
        { action: { type: 'end-attack' } },
      ];
    case 'defend': {
      const dice = mostDefendDice(holdingNamed(view, terms.board, pendingBattle(view).to).armies);
      return [{ action: { type: 'defend', dice }, range: [1, dice] }];
    }
    case 'move-in': {
      const range = moveInRange(view, terms);
      return [{ action: { type: 'move-in', armies: range[1] }, range }];
    }
    case 'fortify':
      return [
        ...(cheat ? only({ type: 'double-fronts' }) : fortifications(view, terms)),
        { action: { type: 'end-move' } },
      ];
    case 'over':
      return [];
  }
}
