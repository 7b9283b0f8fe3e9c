import { diceInWords, range } from '@parlor/core';
import { DICE, type FarkleSettings, leastBank, type Scoring, scoringOf } from '@parlor/core/farkle';
import { inSteps } from './steps.ts';

/** Six dice make at least 300, and every step from there, so from this total on any number of dice may be left. */
const ALWAYS_POSSIBLE = 1000;

/** A decision in a game of two, as `advise` takes it. */
export interface Position {
  readonly me: number;
  readonly opponent: number;
  readonly turnTotal: number;
  readonly roll: readonly number[];
  /** The mover's farkled turns in a row. */
  readonly farkles: number;
  /** Whether the mover has made his first bank. Left out, the score tells. */
  readonly opened?: boolean;
}

/** For each low turn total, in steps, the numbers of dice that can be left to throw. */
type DiceByTotal = readonly ReadonlySet<number>[];

function listDice(scoring: Scoring): DiceByTotal {
  const possible = range(inSteps(ALWAYS_POSSIBLE)).map((total) => new Set(total === 0 ? [DICE] : []));
  possible.forEach((counts, total) => {
    const throws = [...counts].flatMap((count) => scoring.throwsOf(count));
    for (const { points, diceLeft } of throws.flatMap(({ keeps, wins }) => (wins ? [] : keeps)))
      possible.at(total + inSteps(points))?.add(diceLeft);
  });
  return possible;
}

const knownDice = new WeakMap<Scoring, DiceByTotal>();

function canHaveLeft(dice: number, turnTotal: number, scoring: Scoring): boolean {
  if (turnTotal >= ALWAYS_POSSIBLE) return true;
  const possible = knownDice.get(scoring) ?? listDice(scoring);
  knownDice.set(scoring, possible);
  return possible[inSteps(turnTotal)].has(dice);
}

function whyNotTheScores({ me, opponent, opened }: Position, settings: FarkleSettings): string | undefined {
  const { target, opening, minimum } = settings;
  if (me >= target)
    return `With ${me} you have reached the target of ${target}. For a longer game use --set target=N.`;
  if (opponent >= target && settings['final-round'] === 'off')
    return `With ${opponent} the opponent has won. Otherwise use --set target=N or --set final-round=on.`;
  if (opening > 0 && opened === false && me > 0) return `With ${me} banked, you have opened.`;
  // Only the penalty lowers a score.
  if (settings['three-farkles'] === 'on') return undefined;
  if (opening > 0 && opened && me === 0)
    return 'Nobody who has opened has a score of 0, unless you use --set three-farkles=on.';
  const least = leastBank(false, settings);
  const short = [me, opponent].find((score) => score > 0 && score < least);
  if (short === undefined) return undefined;
  return `Nobody can have banked ${short}, since the ${opening > minimum ? 'opening' : 'minimum'} is ${least}.`;
}

function whyNotTheRoll({ turnTotal, roll }: Position, settings: FarkleSettings): string | undefined {
  const scoring = scoringOf(settings);
  if (scoring.keepsOf(roll).length === 0)
    return `Nothing scores in ${roll.join(' ')}: a farkle leaves no choice.`;
  if (scoring.wins(roll)) return 'Six alike have won the game: there is nothing to choose.';
  if (canHaveLeft(roll.length, turnTotal, scoring)) return undefined;
  return turnTotal === 0
    ? `A turn begins with ${DICE} dice. With ${diceInWords(roll.length)}, give the turn total before this roll.`
    : `No turn has a total of ${turnTotal} with ${diceInWords(roll.length)} to throw. Give the total before this roll.`;
}

/** Why no game under these settings comes to this decision, or undefined. */
export const whyImpossible = (position: Position, settings: FarkleSettings): string | undefined =>
  whyNotTheScores(position, settings) ?? whyNotTheRoll(position, settings);
