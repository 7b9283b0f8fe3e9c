import { percent } from '@parlor/core';
import {
  announce,
  CHECK,
  LOOK,
  type MiaAction,
  type MiaView,
  rankOf,
  ROLL,
  spoken,
  VALUES,
} from '@parlor/core/mia';
import { bestFirst, TIE } from '../choosing.ts';
import type { Advice, Option } from '../coach.ts';
import { type Claim, type Said, standingClaim } from './claim.ts';
import { CHANCE_BELOW, chanceOfLie, floorAbove, MIA_RANK, RANKS } from './ranks.ts';
import { breakEvenLie, type Solution, worthOfClaim } from './solution.ts';
import { lossOf, worthShown } from './stakes.ts';

/** A decision within one round. */
interface Position extends Pick<MiaView, 'phase' | 'roll'> {
  readonly announcements: readonly Said[];
}

type MixedOption = Option<MiaAction> & { readonly probability: number };

const nameOf = (rank: number): string => spoken(VALUES[rank]);

function howChecked(chance: number): string {
  if (chance < TIE) return 'never checked';
  return chance === 1 ? 'always checked' : `checked ${percent(chance)} of the time`;
}

/** No sound player makes such a claim, so nothing says how often it is a lie. */
const isUnsound = ({ stages }: Solution, { floor, rank, looked }: Claim): boolean =>
  looked && stages[floor].announce.every((chances) => chances[rank] === 0);

function answers(solution: Solution, claim: Claim | undefined): MixedOption[] {
  const floor = claim === undefined ? 0 : claim.rank + 1;
  const rolling = { action: ROLL, value: solution.stages[floor].values[0], label: 'roll' };
  if (claim === undefined) return [{ ...rolling, reason: 'there is nothing to check yet', probability: 1 }];
  const lie = solution.style.lies(claim);
  const check = solution.style.checks(claim);
  const name = nameOf(claim.rank);
  const odds =
    claim.looked && !isUnsound(solution, claim)
      ? `${name} here is a lie ${percent(lie)} of the time`
      : `${percent(lie)} of ${claim.looked ? 'all' : 'blind'} rolls are below ${name}`;
  return [
    {
      action: CHECK,
      value: worthShown(solution.stakes, 1, claim.rank, lie),
      label: 'check',
      reason: `${odds}; a check needs ${percent(Math.min(1, breakEvenLie(solution, claim.rank)))}`,
      probability: check,
    },
    {
      ...rolling,
      reason: `a new roll beats ${name} ${percent(1 - CHANCE_BELOW[floor])} of the time`,
      probability: 1 - check,
    },
  ];
}

function whyClaim({ rank, looked }: Claim, lie: number, check: number): string {
  if (rank === MIA_RANK) {
    if (!looked) return `Mia is shown at once, and is there ${percent(1 - lie)} of the time`;
    return lie === 0 ? 'a true Mia costs everyone else a point' : 'Mia is shown at once, and you lack it';
  }
  const truth = looked ? (lie === 0 ? 'safe' : 'a lie') : `true ${percent(1 - lie)} of the time`;
  const beaten = check < 1 ? `; ${percent(1 - CHANCE_BELOW[rank + 1])} of rolls beat it` : '';
  return `${truth}, ${howChecked(check)}${beaten}`;
}

function claimOption(solution: Solution, floor: number, roll: Position['roll'], rank: number): MixedOption {
  const looked = roll !== null;
  const action = announce(VALUES[rank]);
  const label = `announce ${nameOf(rank)}${looked ? '' : ' blind'}`;
  if (rank < floor) {
    const reason = `it does not beat ${nameOf(floor - 1)}, so it costs a point at once`;
    return { action, value: lossOf(solution.stakes), label, reason, probability: 0 };
  }
  const claim = { floor, rank, looked };
  const lie = chanceOfLie(rank, roll);
  const check = solution.style.checks(claim);
  return {
    action,
    value: worthOfClaim(solution, 0, rank, lie, check),
    label,
    reason: whyClaim(claim, lie, check),
    probability: looked ? solution.stages[floor].announce[rankOf(roll)][rank] : solution.style.claims(claim),
  };
}

function claims(solution: Solution, { announcements, roll }: Position, alsoValue?: MiaAction): MixedOption[] {
  const floor = floorAbove(announcements.at(-1)?.value ?? null);
  const asked = alsoValue !== undefined && 'announce' in alsoValue ? rankOf(alsoValue.announce) : undefined;
  const options = RANKS.filter((rank) => rank >= floor || rank === asked).map((rank) =>
    claimOption(solution, floor, roll, rank),
  );
  if (roll !== null) return options;
  const { looking: value, blindClaim } = solution.stages[floor];
  if (blindClaim === undefined) {
    const reason = 'you will know whether you must lie';
    return [{ action: LOOK, value, label: 'look', reason, probability: 1 }, ...options];
  }
  const look = {
    action: LOOK,
    value,
    label: 'look, which all see, and so doubt your claim',
    reason: 'one who looked would tell a good roll, so a low claim is doubted',
    probability: 0,
  };
  const passes = !solution.stages[floor].blindCheck[blindClaim];
  const blind = `true ${percent(1 - CHANCE_BELOW[blindClaim])} of the time, so not checked; after a look it may be`;
  return [
    look,
    ...options.map((option) => (passes && option.probability === 1 ? { ...option, reason: blind } : option)),
  ];
}

/** Among equally good moves, the one that the equilibrium makes most often comes first. */
const soundestFirst = (one: MixedOption, other: MixedOption): number =>
  bestFirst(one, other, TIE) || other.probability - one.probability;

/**
 * The moves, by the value of the round when all play the equilibrium. That is exact only for two players:
 * with more, an equilibrium guarantees nothing.
 */
export function adviceOn(solution: Solution, position: Position, alsoValue?: MiaAction): Advice<MiaAction> {
  const exact = solution.stakes.playing === 2;
  if (position.phase !== 'check-or-roll') {
    return { exact, options: claims(solution, position, alsoValue).sort(soundestFirst) };
  }
  const claim = standingClaim(position.announcements);
  const guessed = claim !== undefined && isUnsound(solution, claim);
  return { exact: exact && !guessed, options: answers(solution, claim).sort(soundestFirst) };
}
