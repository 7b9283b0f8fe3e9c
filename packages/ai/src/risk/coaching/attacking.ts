import { bestBy, hedgedPercent, range, sum } from '@parlor/core';
import {
  FULL_HAND,
  mostAttackDice,
  mostDefendDice,
  moveInRange,
  pendingBattle,
  type RiskAction,
  throwOdds,
  type ThrowResult,
} from '@parlor/core/risk';
import { movedIn, type Operation } from '../master/operation.ts';
import { movesIn, usualAmounts } from '../master/postings.ts';
import type { Plan } from '../master/strategist.ts';
import { conquerChance, LOSS_PER_DEFENDER } from '../planning/battles.ts';
import type { Assault } from '../planning/route.ts';
import { END_ATTACK } from '../strategy.ts';
import { explained } from './routes.ts';
import { GLANCE } from './standing.ts';
import { asAsked, type Candidate, type Study, unlike } from './study.ts';
import { campaignInWords, goalInWords, postInWords } from './wording.ts';

/** In armies: about what a throw loses for each die too few. */
const SPARED_DIE = 0.3;
const MOST_FORKS = 3;

/**
 * As a share of the mover's armies: by how much another step must beat going on with a route. `master` keeps to its
 * route too, since a choice made anew at each throw mostly follows the network's errors.
 */
const STEADINESS = 0.08;

const steadiness = ({ field }: Study): number => STEADINESS * field.troops[field.mover];

/** Whether it is for more than the one territory. */
const isCampaign = ({ aim }: Plan): boolean => aim.kind !== 'land' && aim.kind !== 'card';

const assaultOf = (study: Study, { from, to }: { from: string; to: string }): Assault => ({
  from: study.placeOf(from),
  to: study.placeOf(to),
});

function singleBattle({ field }: Study, assault: Assault, advances = true): Operation {
  const kind = field.conquered || field.setValue === 0 ? 'land' : 'card';
  return { aim: { kind, subject: assault.to }, assaults: [assault], deployments: [], advances };
}

/** The best plan that begins with the battle. The search may have passed it over, or not looked at what follows. */
function planFrom(study: Study, assault: Assault, plans: readonly Plan[]): Plan {
  const { strategist, field, set } = study;
  const found = plans.filter(
    ({ assaults }) => assaults.at(0)?.from === assault.from && assaults[0].to === assault.to,
  );
  const operations = [
    ...found.slice(0, 1),
    singleBattle(study, assault),
    singleBattle(study, assault, false),
  ];
  return bestBy(
    operations.map((operation) => strategist.valued(field, operation, set)),
    ({ value }) => value,
  );
}

export function attacks(study: Study, asked: readonly RiskAction[]): Candidate[] {
  const { field, view } = study;
  const latest = view.battle && assaultOf(study, view.battle);
  const isOn = latest && field.owner[latest.to] !== view.mover && field.armies[latest.from] > 1;
  const plans = study.plans(field, 0, isOn ? [singleBattle(study, latest)] : []);
  const [best] = plans;
  const ending = plans.find(({ assaults }) => assaults.length === 0) ?? best;
  const beginning = (plan: Plan, dice?: number): Candidate => {
    const { value, assaults } = plan;
    if (assaults.length === 0) {
      const reason = (): string =>
        best === plan
          ? 'no attack is worth the armies it would cost'
          : `passes up ${campaignInWords(study, best)}`;
      return { action: END_ATTACK, value, explain: () => ({ reason: reason() }) };
    }
    const [{ from, to }] = assaults;
    const most = mostAttackDice(field.armies[from]);
    const action: RiskAction = {
      type: 'attack',
      from: study.nameOf(from),
      to: study.nameOf(to),
      dice: dice ?? most,
    };
    const explain: Candidate['explain'] = () => {
      if (action.dice < most) return { reason: 'fewer dice lose more armies for each defender' };
      const told = explained(study, study.copy(), plan);
      return value < ending.value ? { ...told, reason: `${told.reason}, which is not worth its cost` } : told;
    };
    const isNext = isOn ? from === latest.from && to === latest.to : from === latest?.to && isCampaign(plan);
    const goesOn = (isNext || plan.aim.kind === 'kill') && value > ending.value;
    const gain = (goesOn ? steadiness(study) : 0) + SPARED_DIE * (action.dice - most);
    return { action, value, gain, explain };
  };
  const found = plans
    .filter(({ assaults }) => assaults.length === 0 || field.armies[assaults[0].from] > 1)
    .map((plan) => beginning(plan));
  const others = unlike(found[0], asked).flatMap((action) =>
    action.type === 'attack' ? beginning(planFrom(study, assaultOf(study, action), plans), action.dice) : [],
  );
  return [...found, ...others.map(asAsked)];
}

export function defences(study: Study): Candidate[] {
  const { view, field } = study;
  const { from, to } = assaultOf(study, pendingBattle(view));
  const [attackers, defenders] = [field.armies[from] - 1, field.armies[to]];
  const most = mostDefendDice(defenders);
  return range(most).map((fewer): Candidate => {
    const dice = most - fewer;
    const onAverage = (worth: (result: ThrowResult) => number): number =>
      sum(throwOdds(pendingBattle(view).dice, dice).map((result) => result.chance * worth(result)));
    const falls = onAverage(({ attackerLoses, defenderLoses }) =>
      conquerChance(attackers - attackerLoses, defenders - defenderLoses),
    );
    return {
      action: { type: 'defend', dice },
      gain: onAverage(
        ({ attackerLoses, defenderLoses }) => attackerLoses - LOSS_PER_DEFENDER * defenderLoses,
      ),
      explain: () => ({ reason: `holds ${hedgedPercent(1 - falls)} of battles fought to the end` }),
    };
  });
}

/** The best routes with the whole stack supposed on both sides of the conquest, which finds those that fork there. */
function routesAfter(study: Study, won: Assault, most: number): Plan[] {
  const doubled = study.copy();
  doubled.add(won.to, most);
  return study.strategist
    .plans(doubled, 0, study.set, [], GLANCE)
    .filter(({ assaults }) => assaults.length > 0)
    .slice(0, MOST_FORKS);
}

export function occupations(study: Study, asked: readonly RiskAction[]): Candidate[] {
  const { strategist, field, view, terms, set } = study;
  const { from, to } = pendingBattle(view);
  const won = assaultOf(study, { from, to });
  const [least, most] = moveInRange(view, terms);
  const routes = routesAfter(study, won, most);
  const forks = routes.filter(({ assaults }) =>
    [won.from, won.to].every((side) => assaults.some((assault) => assault.from === side)),
  );
  const amounts = [
    ...usualAmounts(least, most),
    ...forks.map((plan) => movedIn(field, { ...plan, assaults: [won, ...plan.assaults] }, 0, least, most)),
  ];
  // A hand can be overfull only with captured cards.
  const cards = field.cards[view.mover];
  const held = cards > FULL_HAND ? 0 : cards;
  const found = movesIn(strategist, field, won, amounts, set, held, GLANCE);
  // The scout may miss a long route after one split and find it after the next, which is no fault of the split.
  const others = asked.flatMap((action) => {
    if (action.type !== 'move-in' || action.armies === found[0].armies) return [];
    const { armies } = action;
    const after = study.copy();
    after.send(won.from, won.to, armies);
    const known = [...routes, ...(found[0].next?.deployments.length === 0 ? [found[0].next] : [])]
      .filter(({ assaults }) => held === cards && after.armies[assaults[0].from] > 1)
      .map((route) => strategist.valued(after, route, set, GLANCE, false))
      .map((next) => ({ armies, value: next.value, next }));
    return [...movesIn(strategist, field, won, [armies], set, held, GLANCE), ...known];
  });
  const valued = [...found, ...others];
  // Where a campaign goes on, its armies keep together as they would on a route that was planned whole.
  const onward = found.find(({ next }) => next && isCampaign(next) && next.deployments.length === 0)?.next;
  const steady = onward && movedIn(field, { ...onward, assaults: [won, ...onward.assaults] }, 0, least, most);
  return valued.map(({ armies, value, next }, index) => ({
    action: { type: 'move-in', armies },
    value,
    gain: armies === steady ? steadiness(study) : 0,
    isAsked: index >= found.length,
    explain: () => {
      const after = study.copy();
      after.send(won.from, won.to, armies);
      if (after.moverHasWon) return { reason: `wins: you ${goalInWords(study)}` };
      if (next === undefined) {
        const main = after.armies[won.to] >= after.armies[won.from] ? won.to : won.from;
        return { reason: `${study.nameOf(main)}: ${postInWords(study, main)}` };
      }
      if (next.deployments.length > 0)
        return { reason: `after an exchange, ${campaignInWords(study, next)}` };
      const share = Math.min(1, (armies + 0.5) / most);
      const told = explained(study, after, next, { won: { from, to, beyond: 0, odds: 0, share } });
      return { ...told, reason: `next, ${told.reason}` };
    },
  }));
}
