import { bestBy, clamp, range, sum } from '@parlor/core';
import type { MiaSettings } from '@parlor/core/mia';
import { TIE } from '../choosing.ts';
import { CHANCE_BELOW, CHANCE_OF, MIA_RANK, RANKS } from './ranks.ts';
import { blend, lossOf, type Stakes, stakesOf, worthShown } from './stakes.ts';
import { claimsUnder, type OpenTactics, type Style, styleOf, type Tactics } from './style.ts';

// A fresh roll makes all but the standing claim irrelevant, so a round is solved one floor at a time, from
// the top. Each claim has room for so many lies before checking it pays. Good rolls are told truly, and bad
// ones fill that room from 66 downwards. The claim where they run out, the pivot, is never checked; each
// higher one is checked just often enough that lying there gains nothing. If the lies overflow all the room,
// there is no pivot and every claim is checked. With three players or more it can then be better not to look.

interface Stage extends Tactics {
  /** Before the roll: to the roller, and then to each player after him. */
  readonly values: readonly number[];
  /** To the roller if he looks, whether or not he should. */
  readonly looking: number;
}

/** An equilibrium of one round. */
export interface Solution {
  readonly stakes: Stakes;
  /** By floor. */
  readonly stages: readonly Stage[];
  readonly style: Style;
}

type Stages = Pick<Solution, 'stakes' | 'stages'>;

/** What a claim is worth to the player `place` turns after its announcer, given the chances of a lie and a check. */
export function worthOfClaim(
  { stakes, stages }: Stages,
  place: number,
  claim: number,
  lie: number,
  check: number,
): number {
  const shown = worthShown(stakes, place, claim, lie);
  if (claim === MIA_RANK) return shown;
  return blend(check, shown, stages[claim + 1].values[(place + stakes.playing - 1) % stakes.playing]);
}

/** The chance of a lie at which checking a claim and rolling on are worth the same. */
export const breakEvenLie = ({ stakes, stages }: Stages, claim: number): number =>
  (stages[claim + 1].values[0] - lossOf(stakes)) / (stakes.spared + stakes.later[1] - lossOf(stakes));

function roomForLies(above: Stages, claim: number): number {
  const share = breakEvenLie(above, claim);
  return share < 1 ? (CHANCE_OF[claim] * share) / (1 - share) : Infinity;
}

const always = (claim: number): number[] => RANKS.map((other) => Number(other === claim));

function tacticsAfterLook(above: Stages, floor: number): OpenTactics {
  if (floor === MIA_RANK) return { announce: RANKS.map(() => always(MIA_RANK)), check: always(MIA_RANK) };
  const open = RANKS.slice(floor, MIA_RANK);
  const room = RANKS.map((claim) => (open.includes(claim) ? roomForLies(above, claim) : 0));
  const pivot = open.findLast((claim) => sum(room.slice(claim)) >= CHANCE_BELOW[claim]);
  const lowestChecked = pivot === undefined ? floor : pivot + 1;
  const checkedRoom = sum(room.slice(lowestChecked));
  const bluffs = RANKS.map((claim) => (claim < lowestChecked ? 0 : room[claim] / checkedRoom));
  if (pivot === undefined) {
    return {
      announce: RANKS.map((roll) => (roll < floor ? bluffs : always(roll))),
      check: RANKS.map((claim) => Number(claim >= floor)),
    };
  }

  const bluffingOrPivot = (share: number): number[] =>
    always(pivot).map((stay, claim) => blend(clamp(share, 0, 1), bluffs[claim], stay));
  const unchecked = (claim: number): number => worthOfClaim(above, 0, claim, 1, 0);
  return {
    announce: RANKS.map((roll) => {
      if (roll < pivot) return bluffingOrPivot(checkedRoom / CHANCE_BELOW[pivot]);
      if (roll > pivot) return always(roll);
      return bluffingOrPivot((checkedRoom - CHANCE_BELOW[pivot]) / CHANCE_OF[pivot]);
    }),
    check: RANKS.map((claim) => {
      if (claim === MIA_RANK) return 1;
      if (claim <= pivot) return 0;
      return Math.max(0, (unchecked(claim) - unchecked(pivot)) / (unchecked(claim) - lossOf(above.stakes)));
    }),
  };
}

function stageAt(above: Stages, floor: number): Stage {
  const tactics = tacticsAfterLook(above, floor);
  const { made, lie } = claimsUnder(tactics);
  const open = RANKS.slice(floor);
  const afterLook = (place: number): number =>
    sum(
      open.map((claim) => made[claim] * worthOfClaim(above, place, claim, lie[claim], tactics.check[claim])),
    );
  // The odds of a blind claim are known to all, so there is no need to mix.
  const blindCheck = RANKS.map((claim) =>
    Number(claim === MIA_RANK || (claim >= floor && CHANCE_BELOW[claim] > breakEvenLie(above, claim))),
  );
  const afterBlind = (place: number, claim: number): number =>
    worthOfClaim(above, place, claim, CHANCE_BELOW[claim], blindCheck[claim]);
  const looking = afterLook(0);
  const best = bestBy(open, (claim) => afterBlind(0, claim));
  const blindClaim = afterBlind(0, best) > looking + TIE ? best : undefined;
  const values = range(above.stakes.playing).map((place) =>
    blindClaim === undefined ? afterLook(place) : afterBlind(place, blindClaim),
  );
  return { ...tactics, blindClaim, blindCheck, values, looking };
}

function solve(stakes: Stakes): Solution {
  const stages = new Array<Stage>(RANKS.length);
  for (const floor of RANKS.toReversed()) stages[floor] = stageAt({ stakes, stages }, floor);
  return { stakes, stages, style: styleOf(stages) };
}

const solutions = new Map<string, Solution>();

/**
 * For a round of so many players, with leads taken over so many seats. It is followed by `ahead` rounds in a
 * fixed order, each of which the loser of the one before starts.
 */
export function solutionFor(playing: number, seats = playing, ahead = 0): Solution {
  const key = `${playing}/${seats}/${ahead}`;
  const solution =
    solutions.get(key) ??
    solve(stakesOf(playing, seats, ahead > 0 ? edgesIn(solutionFor(playing, seats, ahead - 1)) : undefined));
  solutions.set(key, solution);
  return solution;
}

/** What each place at the start of a round is worth, above the average. */
function edgesIn({ stages: [{ values }] }: Solution): number[] {
  const mean = sum(values) / values.length;
  return values.map((value) => value - mean);
}

/** Later rounds are left out. At a table of up to six they would change a value by about 0.01. */
const MOST_AHEAD = 12;

/**
 * For one round of a game. Between two players the order changes nothing: a round is won or lost, and a point
 * is worth more than the next start.
 */
export function solutionIn(
  { order, rounds }: MiaSettings,
  round: number,
  playing: number,
  seats = playing,
): Solution {
  const ahead = order === 'fixed' && playing > 2 ? Math.min(MOST_AHEAD, (rounds ?? Infinity) - round) : 0;
  return solutionFor(playing, seats, ahead);
}
