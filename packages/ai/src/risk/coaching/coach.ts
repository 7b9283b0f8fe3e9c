import { percent, replaced, sum } from '@parlor/core';
import { risk, type RiskAction, type RiskTypes, type RiskView } from '@parlor/core/risk';
import { bestFirst } from '../../choosing.ts';
import type { Coach, Option } from '../../coach.ts';
import { chancesFrom } from '../planning/evaluation.ts';
import { marchesOf, postsByPlace } from '../planning/marches.ts';
import { END_MOVE, send } from '../strategy.ts';
import { inPercentagePoints } from '../../wording.ts';
import { attacks, defences, movesIn } from './attacking.ts';
import { sites } from './opening.ts';
import { reinforcements } from './reinforcing.ts';
import { type Candidate, Study } from './study.ts';
import { goalInWords, labelOf, postInWords } from './wording.ts';

const MOST_MARCHES = 3;

const SLIPS: Readonly<Record<Exclude<RiskAction['type'], 'exchange'>, string>> = {
  claim: 'which territory is claimed',
  capital: 'the choice of a capital',
  place: 'where armies are placed',
  attack: 'which attack is made',
  'end-attack': 'ending the attack too early',
  defend: 'the dice in defence',
  'move-in': 'how many armies move in',
  fortify: 'fortifying',
  'end-move': 'fortifying',
  'double-all': 'cheating',
  seize: 'cheating',
  'double-fronts': 'cheating',
};

/** The best comes first. */
function fortifications(study: Study, also: RiskAction | undefined): Candidate[] {
  const { field, view, commander } = study;
  const { posts } = commander;
  const byPlace = postsByPlace(field, posts);
  const marching = (from: number, to: number, armies: number): Candidate => {
    const [source, target] = [byPlace[from] ?? posts.at(from), byPlace[to] ?? posts.at(to)];
    const gain = posts.gainOfSending(source, target, armies);
    const wins = study.suppose(() => {
      field.send(from, to, armies);
      return study.winnings();
    });
    if (wins > 0)
      return { action: send(view, from, to, armies), gain: wins, reason: `wins: you ${goalInWords(study)}` };
    let reason = postInWords(study, target);
    if (gain > 0 && !target.isFront)
      reason = source.rate < 0 ? "steps out of the cheater's reach" : 'walks idle armies toward a front';
    if (gain < 0 && source.guards >= 0)
      reason = `weakens the guard of ${study.terms.board.continents[source.guards].name}`;
    if (gain < 0 && (commander.outlook.pursuit?.reserve[from] ?? 0) > 1)
      reason = 'weakens the guard of a capital';
    return { action: send(view, from, to, armies), gain, reason };
  };
  const last = commander.lastGarrison();
  const marches = last ? [last] : marchesOf(field, posts).slice(0, MOST_MARCHES);
  const reason =
    marches.length === 0
      ? 'your armies stand where they are needed'
      : `armies on ${study.nameOf(marches[0].from)} could do more elsewhere`;
  const candidates = [
    ...marches.map(({ from, to, armies }) => marching(from, to, armies)),
    { action: END_MOVE, gain: 0, reason },
  ];
  if (also?.type !== 'fortify') return candidates;
  return [...candidates, marching(study.placeOf(also.from), study.placeOf(also.to), also.armies)];
}

/** Cheating comes first among a cheater's choices, and gains about as many armies as it has. */
function cheats({ view, terms }: Study): Candidate[] {
  return risk.choices(view, terms).map(({ action }, index) =>
    index === 0
      ? {
          action,
          gain: view.players[view.mover].armies,
          reason: 'cheating needs no dice and costs nothing',
        }
      : { action, gain: 0, reason: 'passes up free armies' },
  );
}

/** The first is the coach's choice. */
function candidatesIn(study: Study, also: RiskAction | undefined): Candidate[] {
  const { phase, mover } = study.view;
  const isFair = !study.terms.rights[mover].cheat;
  switch (phase) {
    case 'claim':
    case 'capital':
      return sites(study, also);
    case 'opening':
      return reinforcements(study, also);
    case 'reinforce':
      return isFair ? reinforcements(study, also) : cheats(study);
    case 'attack':
      return isFair ? attacks(study, also) : cheats(study);
    case 'defend':
      return defences(study);
    case 'move-in':
      return movesIn(study, also);
    case 'fortify':
      return isFair ? fortifications(study, also) : cheats(study);
    case 'over':
      throw new Error('The coach was asked about a finished game.');
  }
}

/** Those still playing at a draw share the win. */
function resultOf({ players, wonBy, mover }: RiskView): number[] {
  const left = players.map(({ status }, seat) => Number(wonBy ? seat === mover : status === 'playing'));
  return left.map((share) => share / sum(left));
}

export const riskCoach: Coach<RiskTypes> = {
  scale: {
    name: 'chance to win',
    show: (chance) => percent(chance),
    showChange: (size) => percent(size, 1),
    showCost: inPercentagePoints,
    blunder: 0.06,
    contested: true,
  },
  budget: 500,
  slipOf: (played, best) => {
    if (played.type === 'attack' && best.type === 'end-attack') return 'attacking for too long';
    return played.type === 'exchange' || best.type === 'exchange'
      ? 'when and what to exchange'
      : SLIPS[played.type];
  },
  blindSpot: 'The coach judges as the bot hard does, and may undervalue a deeper plan.',
  tables: () => [],
  advise: ({ terms, seat, view }, _tables, alsoValue) => {
    const study = new Study(terms, view);
    const { strengths, chances } = study.standing();
    // The race to a goal lifts or lowers all of a seat's options alike.
    const lift = chances[seat] / chancesFrom(strengths)[seat];
    const candidates = candidatesIn(study, alsoValue);
    const options = new Map<string, Option<RiskAction>>();
    for (const { action, gain, reason } of candidates) {
      // Only the first candidate comes from a plan for the whole move, so no other may rank above it.
      const regret = Math.max(0, candidates[0].gain - gain);
      const own = strengths[seat];
      const value = lift * chancesFrom(replaced(strengths, seat, (own * own) / (own + regret)))[seat];
      const key = JSON.stringify(action);
      if (!options.has(key)) options.set(key, { action, value, label: labelOf(action), reason });
    }
    return { exact: false, options: [...options.values()].sort(bestFirst) };
  },
  opening: ({ rights }) => ({ exact: false, values: rights.map(() => 1 / rights.length) }),
  standing: (terms, view) => ({
    exact: false,
    values: view.phase === 'over' ? resultOf(view) : new Study(terms, view).standing().chances,
  }),
};
