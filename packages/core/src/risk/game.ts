import type { Game } from '../game.ts';
import { type RiskAction, riskActionSchema, withAmount } from './actions.ts';
import { attack, defend, moveIn } from './battle.ts';
import { doubleAll, doubleFronts, seize } from './cheating.ts';
import { check } from './check.ts';
import { choices } from './choices.ts';
import { Draft } from './draft.ts';
import { riskEventSchema, viewEvent } from './events.ts';
import { explain } from './explain.ts';
import { forfeit, resign } from './forfeit.ts';
import { builtInMap, riskMaps, riskMapSchema } from './map/index.ts';
import { claim, nameCapital } from './opening.ts';
import { actorOf } from './position.ts';
import { exchange, place } from './reinforcement.ts';
import { riskSettings } from './settings.ts';
import { checkTerms, setup } from './start.ts';
import { endMove, fortify, outcome, startPhase } from './turns.ts';
import { type RiskTypes, riskViewSchema } from './types.ts';
import { fitsTerms, sample, view } from './view.ts';

function take(draft: Draft, action: RiskAction): void {
  switch (action.type) {
    case 'claim':
      return claim(draft, action);
    case 'capital':
      return nameCapital(draft, action);
    case 'exchange':
      return exchange(draft, action);
    case 'place':
      return place(draft, action);
    case 'attack':
      return attack(draft, action);
    case 'defend':
      return defend(draft, action.dice);
    case 'move-in':
      return moveIn(draft, action.armies);
    case 'end-attack':
      return startPhase(draft, 'fortify');
    case 'fortify':
      return fortify(draft, action);
    case 'end-move':
      return endMove(draft);
    case 'double-all':
      return doubleAll(draft);
    case 'seize':
      return seize(draft);
    case 'double-fronts':
      return doubleFronts(draft);
  }
}

export const risk: Game<RiskTypes> = {
  name: 'risk',
  title: 'Risk',
  summary: 'Reinforce, attack and fortify until the map is yours',
  rulesVersion: 1,
  seats: [2, 6],
  scoreUnit: 'territories',
  turnUnit: 'turn',
  takesTurnLimit: true,
  settings: riskSettings,
  board: riskMapSchema,
  action: riskActionSchema,
  viewSchema: riskViewSchema,
  eventSchema: riskEventSchema,
  maps: riskMaps,
  defaultBoard: () => builtInMap('world'),
  explain,
  checkTerms,
  setup,
  actor: actorOf,
  choices,
  withAmount,
  check,
  apply: (state, action, chance, emit) => {
    const draft = new Draft(state, chance, emit);
    take(draft, action);
    return draft.state;
  },
  fault: (state, chance, emit) => {
    const draft = new Draft(state, chance, emit);
    forfeit(draft);
    return draft.state;
  },
  resign: (state, seat, chance, emit) => {
    const draft = new Draft(state, chance, emit);
    resign(draft, seat);
    return draft.state;
  },
  isOut: ({ players }, seat) => players[seat].status !== 'playing',
  outcome,
  view,
  sample,
  fitsTerms,
  viewEvent,
};
