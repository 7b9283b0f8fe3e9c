import { fraction, type Random } from '@parlor/core';
import {
  announce,
  CHECK,
  LOOK,
  type MiaAction,
  type MiaTypes,
  type MiaView,
  rankOf,
  ROLL,
  VALUES,
} from '@parlor/core/mia';
import type { BotKind } from '../bot-kind.ts';
import { standingClaim } from './claim.ts';
import { floorAbove } from './ranks.ts';
import { type Solution, solutionIn } from './solution.ts';

function drawIndex(chances: readonly number[], random: Random): number {
  let left = fraction(random);
  const index = chances.findIndex((chance) => (left -= chance) < 0);
  // Rounding may leave the chances just short of 1.
  return index < 0 ? chances.findLastIndex((chance) => chance > 0) : index;
}

export function playEquilibrium(solution: Solution, view: MiaView, random: Random): MiaAction {
  const { phase, announcements, standing, roll } = view;
  if (phase === 'check-or-roll') {
    const claim = standingClaim(announcements);
    return claim !== undefined && fraction(random) < solution.style.checks(claim) ? CHECK : ROLL;
  }
  const { announce: byRoll, blindClaim } = solution.stages[floorAbove(standing)];
  if (roll !== null) return announce(VALUES[drawIndex(byRoll[rankOf(roll)], random)]);
  return blindClaim === undefined ? LOOK : announce(VALUES[blindClaim]);
}

export const equilibrium: BotKind<MiaTypes> = {
  name: 'equilibrium',
  summary: 'Bluffs and checks at the rates of game theory; unbeatable one to one',
  create: ({ settings }) => ({
    decide: (view, random) =>
      playEquilibrium(solutionIn(settings, view.round, view.order.length), view, random),
  }),
};
