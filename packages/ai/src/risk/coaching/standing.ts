import { bestBy, sum } from '@parlor/core';
import { FULL_HAND, pendingBattle, placesOf, type RiskTerms, type RiskView } from '@parlor/core/risk';
import { isMastered } from '../ladder.ts';
import { afterMove, chanceOfLogOdds, logOdds, plainChances, Study } from './study.ts';

/** The level of the strategist's search that forecasts a few campaigns, and nothing after them. */
export const GLANCE = 2;

const shares = (weights: readonly number[]): number[] => weights.map((weight) => weight / sum(weights));

/** Those still playing at a draw share the win. */
const resultOf = ({ players, wonBy, mover }: RiskView): number[] =>
  shares(players.map(({ status }, seat) => Number(wonBy ? seat === mover : status === 'playing')));

/** The armies in hand are taken to be spread evenly. The network can judge nothing before capitals are named. */
function beforeFirstTurn({ field, view, terms, strategist }: Study): number[] {
  field.mover = field.playing.indexOf(1);
  if (view.phase === 'claim') return shares([...field.playing]);
  view.players.forEach(({ toPlace }, seat) =>
    placesOf(view, seat).forEach((place, index, { length }) =>
      field.add(place, Math.ceil((toPlace - index) / length)),
    ),
  );
  if (terms.settings.goal === 'capitals' || !isMastered(terms)) return plainChances(field);
  field.turn = 1;
  return strategist.judge.chances(field);
}

/** The chances if the mover stopped now, shifted by what the best of his campaigns adds. */
function inMove(study: Study): number[] {
  const { field, view, terms, strategist, set, sets } = study;
  const { mover, phase } = view;
  if (phase === 'move-in') {
    const { from, to } = pendingBattle(view);
    field.send(study.placeOf(from), study.placeOf(to), field.armies[study.placeOf(from)] - 1);
  }
  if (field.moverHasWon || (phase === 'fortify' && field.hasQuests && study.commander.lastGarrison()))
    return view.players.map((_, seat) => Number(seat === mover));
  let inHand = view.toPlace;
  const mustExchange = field.cards[mover] >= FULL_HAND + Number(phase !== 'reinforce');
  for (; mustExchange && field.cards[mover] >= FULL_HAND; field.cards[mover] -= 3, field.setsExchanged++)
    inHand += field.setValue;
  const mayAttack = phase !== 'fortify' && !terms.rights[mover].cheat;
  const plans = mayAttack ? strategist.plans(field, inHand, mustExchange ? 0 : set, [], GLANCE) : [];
  const stay = plans.find(({ assaults, aim }) => assaults.length === 0 && aim.kind !== 'goal');
  for (const { place, armies } of stay?.deployments ?? []) field.add(place, armies);
  const next = afterMove(field);
  const known = sets.map((holds, seat) =>
    next.cards[seat] === view.players[seat].cards ? holds : undefined,
  );
  const chances = isMastered(terms) ? strategist.judge.chances(next, known) : plainChances(next);
  if (stay === undefined) return chances;

  const best = bestBy(plans, ({ value }) => value);
  const own = chanceOfLogOdds(
    logOdds(chances[mover]) + study.meritOf(best.value) - study.meritOf(stay.value),
  );
  const prey = best.aim.kind === 'kill' ? best.aim.subject : undefined;
  const left = chances.map((chance, seat) =>
    seat === mover || field.playing[seat] === 0
      ? 0
      : Number.EPSILON + chance * (seat === prey ? 1 - best.chance : 1),
  );
  return shares(left).map((share, seat) => (seat === mover ? own : (1 - own) * share));
}

/** Each seat's chance to win among equal players. It is quick, as a review asks after each step. */
export function chancesAt(terms: RiskTerms, view: RiskView): number[] {
  if (view.phase === 'over') return resultOf(view);
  const study = new Study(terms, view);
  return view.turn === 0 ? beforeFirstTurn(study) : inMove(study);
}
