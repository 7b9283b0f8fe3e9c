import { bestBy, type Random } from '@parlor/core';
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
import { BestResponse } from './best-response.ts';
import { type Claim, standingClaim } from './claim.ts';
import { playEquilibrium } from './equilibrium.ts';
import { isRead, styleFrom } from './habits.ts';
import { emptyMemory, type Memory, remember } from './memory.ts';
import { chanceOfLie, floorAbove, RANKS } from './ranks.ts';
import { solutionIn } from './solution.ts';
import { worthShown } from './stakes.ts';

/** A smaller gain is no reason to leave the equilibrium's move. */
const LEAST_GAIN = 0.01;
/** What it is worth to see the first roll of a player who has been read. Later ones teach less. */
const CURIOSITY = 0.8;

function afterRolling(response: BestResponse, { standing, roll }: MiaView, sound: MiaAction): MiaAction {
  const floor = floorAbove(standing);
  const looked = roll !== null;
  const worth = (claim: Claim): number => response.announcing(claim, chanceOfLie(claim.rank, roll));
  const looking = looked ? -Infinity : response.looking(floor);
  const claims = RANKS.slice(floor).map((rank) => ({ floor, rank, looked }));
  const best = bestBy(claims, worth);
  const soundWorth = 'announce' in sound ? worth({ floor, rank: rankOf(sound.announce), looked }) : looking;
  if (Math.max(looking, worth(best)) - soundWorth <= LEAST_GAIN) return sound;
  return looking >= worth(best) ? LOOK : announce(VALUES[best.rank]);
}

function decide({ seat, habits, departing, settings }: Memory, view: MiaView, random: Random): MiaAction {
  const solution = solutionIn(settings, view.round, view.order.length);
  const sound = playEquilibrium(solution, view, random);
  if (!departing) return sound;
  const { order, phase, announcements } = view;
  const { stakes, style } = solution;
  const own = order.indexOf(seat);
  const byPlace = order.map((_, place) => habits[order[(own + place) % order.length]]);
  const styles = byPlace.map((seen) => (isRead(seen) ? styleFrom(seen, style) : style));
  const response = new BestResponse(stakes, (place) => styles[place]);
  if (phase !== 'check-or-roll') return afterRolling(response, view, sound);

  const claim = standingClaim(announcements);
  if (claim === undefined) return sound;
  const before = order.length - 1;
  const lesson =
    claim.looked && isRead(byPlace[before]) ? CURIOSITY / (1 + byPlace[before].candour.tries) : 0;
  const checking = worthShown(stakes, 1, claim.rank, styles[before].lies(claim)) + lesson;
  const edge = checking - response.rolling(0, claim.rank + 1);
  if (Math.abs(edge) <= LEAST_GAIN) return sound;
  return edge > 0 ? CHECK : ROLL;
}

export const master: BotKind<MiaTypes> = {
  name: 'master',
  summary: "Plays the equilibrium until it has learnt an opponent's habits",
  create: ({ settings, rights }, seat) => {
    let memory = emptyMemory(seat, rights.length, settings);
    return {
      observe: (event) => {
        memory = remember(memory, event);
      },
      decide: (view, random) => decide(memory, view, random),
    };
  },
};
