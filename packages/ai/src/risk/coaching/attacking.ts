import { clamp, hedgedPercent, range, sum } from '@parlor/core';
import {
  mostAttackDice,
  mostDefendDice,
  moveInRange,
  pendingBattle,
  type RiskAction,
  throwOdds,
  type ThrowResult,
} from '@parlor/core/risk';
import { conquerChance, LOSS_PER_DEFENDER } from '../planning/battles.ts';
import type { Campaign } from '../planning/campaign.ts';
import type { Assault } from '../planning/route.ts';
import { latestAssault } from '../planning/table-play.ts';
import { END_ATTACK } from '../strategy.ts';
import type { Candidate, Study } from './study.ts';
import { campaignInWords, goalInWords, postInWords } from './wording.ts';

const MOST_ATTACKS = 4;

const onAverage = (results: readonly ThrowResult[], worth: (result: ThrowResult) => number): number =>
  sum(results.map((result) => result.chance * worth(result)));

/** One throw commits to nothing: it is worth its losses and spoils, and the best campaign that is open after it. */
function throwGain(study: Study, { from, to }: Assault, dice: number): number {
  const { field, commander } = study;
  const { outlook, scout } = commander;
  const rivalry = outlook.rivalry[field.owner[to]];
  const isLast = outlook.pursuit?.isWonBy([{ from, to }]);
  const spoils = scout.appraiser.spoilsOf(to);
  return onAverage(throwOdds(dice, mostDefendDice(field.armies[to])), ({ attackerLoses, defenderLoses }) =>
    study.suppose(() => {
      const trade = rivalry * defenderLoses - attackerLoses;
      field.add(from, -attackerLoses);
      field.add(to, -defenderLoses);
      if (field.armies[to] > 0) return trade + scout.bestGain(0);
      field.conquer(to);
      if (field.playersLeft === 1 || isLast) return trade + spoils;
      const gainAfterSending = (armies: number): number => {
        field.send(from, to, armies);
        return study.winnings() || scout.bestGain(0);
      };
      // First a garrison moves in, and then all the rest.
      const garrison = outlook.pursuit?.garrison && field.armies[from] > 3 ? 2 : 1;
      return (
        trade + spoils + Math.max(gainAfterSending(garrison), gainAfterSending(field.armies[from] - garrison))
      );
    }),
  );
}

function attacking(study: Study, assault: Assault, dice: number, campaigns: readonly Campaign[]): Candidate {
  const { from, to } = assault;
  const { armies } = study.field;
  const action: RiskAction = { type: 'attack', from: study.nameOf(from), to: study.nameOf(to), dice };
  const campaign = campaigns.find(({ assaults: [first] }) => first.from === from && first.to === to);
  const gain = throwGain(study, assault, dice);
  if (dice < mostAttackDice(armies[from]))
    return { action, gain, reason: 'fewer dice lose more armies for each defender' };
  if (campaign !== undefined && campaign.gain > 0) {
    const isBest = campaign === campaigns[0];
    return {
      action,
      gain: isBest ? campaign.gain : Math.max(gain, campaign.gain),
      reason: campaignInWords(study, campaign),
    };
  }
  const odds = `${armies[from] - 1} against ${armies[to]} wins ${hedgedPercent(conquerChance(armies[from] - 1, armies[to]))}`;
  return { action, gain, reason: `${odds}; costs more than it brings` };
}

/** The best campaign's first battle comes first, or else the end of the attack. */
export function attacks(study: Study, also: RiskAction | undefined): Candidate[] {
  const { field, commander } = study;
  const campaigns = commander.scout.all(0);
  const firsts = new Map(
    campaigns.map(({ assaults: [first] }) => [first.from * field.size + first.to, first]),
  );
  const candidates = [...firsts.values()]
    .slice(0, MOST_ATTACKS)
    .map((assault) => attacking(study, assault, mostAttackDice(field.armies[assault.from]), campaigns));
  if (also?.type === 'attack') {
    const assault = { from: study.placeOf(also.from), to: study.placeOf(also.to) };
    candidates.push(attacking(study, assault, also.dice, campaigns));
  }
  const best = campaigns.at(0);
  if (best === undefined || best.gain <= 0) {
    return [
      { action: END_ATTACK, gain: 0, reason: 'no attack is worth the armies it would cost' },
      ...candidates,
    ];
  }
  return [
    ...candidates,
    { action: END_ATTACK, gain: 0, reason: `passes up ${campaignInWords(study, best)}` },
  ];
}

export function defences({ view, field, commander }: Study): Candidate[] {
  const { from, to } = latestAssault(view, commander);
  const [attackers, defenders] = [field.armies[from] - 1, field.armies[to]];
  const most = mostDefendDice(defenders);
  return range(most).map((fewer): Candidate => {
    const dice = most - fewer;
    const results = throwOdds(pendingBattle(view).dice, dice);
    const falls = onAverage(results, ({ attackerLoses, defenderLoses }) =>
      conquerChance(attackers - attackerLoses, defenders - defenderLoses),
    );
    return {
      action: { type: 'defend', dice },
      gain: onAverage(
        results,
        ({ attackerLoses, defenderLoses }) => attackerLoses - LOSS_PER_DEFENDER * defenderLoses,
      ),
      reason: `holds ${hedgedPercent(1 - falls)} of battles fought to the end`,
    };
  });
}

/** The best comes first. */
export function movesIn(study: Study, also: RiskAction | undefined): Candidate[] {
  const { field, view, terms, commander } = study;
  const { posts, scout } = commander;
  const { from, to } = latestAssault(view, commander);
  const [least, most] = moveInRange(view, terms);
  const [source, target] = [posts.at(from), posts.at(to)];
  const amounts = new Set([
    most,
    posts.march(source, target, least, most).armies,
    Math.round((least + most) / 2),
    least,
  ]);
  if (commander.outlook.pursuit?.garrison)
    for (const armies of [most - 1, 2]) amounts.add(clamp(armies, least, most));
  if (also?.type === 'move-in') amounts.add(also.armies);
  const candidates = [...amounts].map((armies): Candidate => {
    const standing = posts.gainOfSending(source, target, armies);
    return study.suppose(() => {
      field.send(from, to, armies);
      const action: RiskAction = { type: 'move-in', armies };
      if (field.moverHasWon)
        return { action, gain: standing + 2 * study.winnings(), reason: `wins: you ${goalInWords(study)}` };
      const campaign = scout.best(0);
      const main = field.armies[to] >= field.armies[from] ? target : source;
      return {
        action,
        gain: standing + (campaign?.gain ?? 0),
        reason: campaign?.assaults.some((assault) => assault.from === main.place)
          ? `next, ${campaignInWords(study, campaign)}`
          : `${study.nameOf(main.place)}: ${postInWords(study, main)}`,
      };
    });
  });
  return candidates.sort((one, other) => other.gain - one.gain);
}
