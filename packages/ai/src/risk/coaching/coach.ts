import { percent, replaced, sum } from '@parlor/core';
import { risk, type RiskAction, type RiskTypes, type RiskView } from '@parlor/core/risk';
import { bestFirst } from '../../choosing.ts';
import type { Coach, Option } from '../../coach.ts';
import { chancesFrom } from '../planning/evaluation.ts';
import { attacks, defences, movesIn } from './attacking.ts';
import { fortifications } from './fortifying.ts';
import { reinforcements } from './reinforcing.ts';
import { type Candidate, Study } from './study.ts';
import { labelOf } from './wording.ts';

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
function resultOf({ players }: RiskView): number[] {
  const left = players.map(({ status }) => Number(status === 'playing'));
  return left.map((share) => share / sum(left));
}

export const riskCoach: Coach<RiskTypes> = {
  scale: {
    name: 'chance to win',
    show: (chance) => percent(chance),
    showChange: (size) => percent(size, 1),
    blunder: 0.06,
    contested: true,
  },
  tables: () => [],
  advise: ({ terms, seat, view }, _tables, alsoValue) => {
    const study = new Study(terms, view);
    const strengths = study.strengths();
    const candidates = candidatesIn(study, alsoValue);
    const options = new Map<string, Option<RiskAction>>();
    for (const { action, gain, reason } of candidates) {
      // The first was planned with the whole move in mind, so a rougher estimate may tie with it but not pass it.
      const regret = Math.max(0, candidates[0].gain - gain);
      const own = strengths[seat];
      const value = chancesFrom(replaced(strengths, seat, (own * own) / (own + regret)))[seat];
      const key = JSON.stringify(action);
      if (!options.has(key)) options.set(key, { action, value, label: labelOf(action), reason });
    }
    return { exact: false, options: [...options.values()].sort(bestFirst) };
  },
  opening: ({ rights }) => ({ exact: false, values: rights.map(() => 1 / rights.length) }),
  standing: (terms, view) => ({
    exact: false,
    values: view.phase === 'over' ? resultOf(view) : chancesFrom(new Study(terms, view).strengths()),
  }),
};
