import { clamp, replaced } from '@parlor/core';
import type { Claim } from './claim.ts';
import { CHANCE_BELOW, CHANCE_OF, MIA_RANK, RANKS } from './ranks.ts';
import type { Style } from './style.ts';

/** How much of a count is left after each further sighting, so that a change of habit shows. */
const KEPT = { rate: 0.97, claims: 0.995 };
/** How many sightings the first guess at each chance counts for. */
const GUESS_WEIGHT = { claims: 16, candour: 2, lies: 3, checksOfClaim: 2, checks: 3 };
/** Evidence is the logarithm of the odds that these habits, and not the equilibrium, explain his play. */
const EVIDENCE = { least: -2, strong: Math.log(100), most: 20 };
/** Added to both chances of a move, so that no one slip is proof. */
const SLIP = 0.005;

interface Tally {
  readonly hits: number;
  readonly tries: number;
}

/** By floor, and then by `columnOf` the claim. */
type Grid<Cell> = readonly (readonly Cell[])[];

const columnOf = ({ rank, looked }: Claim): number => (looked ? rank : RANKS.length + rank);
const cellOf = <Cell>(grid: Grid<Cell>, claim: Claim): Cell => grid[claim.floor][columnOf(claim)];

/** What has been seen of one player. */
export interface Habits {
  readonly claims: Grid<number>;
  /** All his claims, and those that followed a look, by floor. */
  readonly turns: readonly Tally[];
  readonly lies: Grid<Tally>;
  /** His rolls shown true, against the number to be expected from how often he makes those claims. */
  readonly candour: Tally;
  readonly checks: Grid<Tally>;
  /** His checks by column, from any floor. */
  readonly checksOfClaim: readonly Tally[];
  readonly evidence: number;
}

const UNTRIED: Tally = { hits: 0, tries: 0 };
const byFloor = <Cell>(cell: Cell): Cell[] => RANKS.map(() => cell);
const byColumn = <Cell>(cell: Cell): Cell[] => [...byFloor(cell), ...byFloor(cell)];

export const STRANGER: Habits = {
  claims: byFloor(byColumn(0)),
  turns: byFloor(UNTRIED),
  lies: byFloor(byColumn(UNTRIED)),
  candour: UNTRIED,
  checks: byFloor(byColumn(UNTRIED)),
  checksOfClaim: byColumn(UNTRIED),
  evidence: 0,
};

export const isRead = ({ evidence }: Habits): boolean => evidence >= EVIDENCE.strong;

const rateOf = ({ hits, tries }: Tally, guess: number, weight: number): number =>
  (hits + guess * weight) / (tries + weight);

const tallied = ({ hits, tries }: Tally, hit: boolean, tried = 1): Tally => ({
  hits: hits * KEPT.rate + Number(hit),
  tries: tries * KEPT.rate + tried,
});

const talliedAt = (grid: Grid<Tally>, claim: Claim, hit: boolean): Grid<Tally> =>
  replaced(
    grid,
    claim.floor,
    replaced(grid[claim.floor], columnOf(claim), tallied(cellOf(grid, claim), hit)),
  );

function claimRate({ claims, turns }: Habits, sound: Style, claim: Claim): number {
  const { floor, rank, looked } = claim;
  // The first guess is half way between sound play and the most common other: the truth, or the smallest lie.
  const plain = looked ? CHANCE_OF[rank] + (rank === floor ? CHANCE_BELOW[floor] : 0) : 0;
  const guess = (sound.claims(claim) + plain) / 2;
  return rateOf({ hits: cellOf(claims, claim), tries: turns[floor].tries }, guess, GUESS_WEIGHT.claims);
}

/** The share of a claim after a look that the dice can account for. It needs no roll to be shown. */
function coveredShare(habits: Habits, sound: Style, claim: Claim): number {
  const soundLooks = sound.claims({ floor: claim.floor, rank: MIA_RANK, looked: true }) > 0;
  const looks = rateOf(habits.turns[claim.floor], soundLooks ? 1 : 1 / 2, GUESS_WEIGHT.claims);
  return Math.min(1, (looks * CHANCE_OF[claim.rank]) / claimRate(habits, sound, claim));
}

/**
 * The best guess at his style, starting from `sound` play. The rolls shown are mostly those behind suspect
 * claims, so they are never pooled into one rate of lying: each counts for its own floor and claim, and
 * elsewhere only by how it compares with what was to be expected of that claim.
 */
export function styleFrom(habits: Habits, sound: Style): Style {
  const candour = rateOf(habits.candour, 1, GUESS_WEIGHT.candour);
  return {
    claims: (claim) => claimRate(habits, sound, claim),
    lies: (claim) => {
      // A blind claim is false by the plain odds, and the lowest claim is never false, whatever his habits.
      if (!claim.looked || claim.rank === 0) return CHANCE_BELOW[claim.rank];
      const truth = coveredShare(habits, sound, claim) * (claim.rank === MIA_RANK ? 1 : candour);
      return rateOf(cellOf(habits.lies, claim), Math.max(0, 1 - truth), GUESS_WEIGHT.lies);
    },
    checks: (claim) => {
      const guess = rateOf(
        habits.checksOfClaim[columnOf(claim)],
        sound.checks(claim),
        GUESS_WEIGHT.checksOfClaim,
      );
      return rateOf(cellOf(habits.checks, claim), guess, GUESS_WEIGHT.checks);
    },
  };
}

/** The evidence after a move, which his habits and sound play each foretold with some chance. */
function weighed(habits: Habits, sound: Style, kind: keyof Style, claim: Claim, happened: boolean): number {
  const [byHabit, bySound] = [styleFrom(habits, sound), sound].map((style) => {
    const chance = style[kind](claim);
    return (happened ? chance : 1 - chance) + SLIP;
  });
  return clamp(habits.evidence + Math.log(byHabit / bySound), EVIDENCE.least, EVIDENCE.most);
}

export function afterClaim(habits: Habits, sound: Style, claim: Claim): Habits {
  const { floor, looked } = claim;
  const faded = (count: number, more: boolean): number => count * KEPT.claims + Number(more);
  const counts = habits.claims[floor].map((count, column) => faded(count, column === columnOf(claim)));
  const { hits, tries } = habits.turns[floor];
  return {
    ...habits,
    claims: replaced(habits.claims, floor, counts),
    turns: replaced(habits.turns, floor, { hits: faded(hits, looked), tries: faded(tries, true) }),
    evidence: weighed(habits, sound, 'claims', claim, true),
  };
}

export function afterShowing(habits: Habits, sound: Style, claim: Claim, lied: boolean): Habits {
  if (!claim.looked) return habits;
  const expected = coveredShare(habits, sound, claim);
  return {
    ...habits,
    lies: talliedAt(habits.lies, claim, lied),
    // Mia is shown every time and is no use as a bluff, so it would make anyone look honest.
    candour: claim.rank === MIA_RANK ? habits.candour : tallied(habits.candour, !lied, expected),
    evidence: weighed(habits, sound, 'lies', claim, lied),
  };
}

/** After he checked another's claim, or rolled on. */
export function afterAnswer(habits: Habits, sound: Style, claim: Claim, checked: boolean): Habits {
  const { checksOfClaim } = habits;
  const column = columnOf(claim);
  return {
    ...habits,
    checks: talliedAt(habits.checks, claim, checked),
    checksOfClaim: replaced(checksOfClaim, column, tallied(checksOfClaim[column], checked)),
    evidence: weighed(habits, sound, 'checks', claim, checked),
  };
}
