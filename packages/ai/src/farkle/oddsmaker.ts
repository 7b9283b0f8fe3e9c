import { accept, percent, quoted, range, refuse, sum } from '@parlor/core';
import {
  DICE,
  type FarkleCount,
  type FarkleSettings,
  type FarkleTypes,
  POINT_STEP,
  scoringOf,
  type Throw,
} from '@parlor/core/farkle';
import { inPlainColumns } from '@parlor/platform';
import type { Findings, Oddsmaker } from '../expert.ts';
import { Chase } from './chase.ts';
import { inSteps } from './steps.ts';
import { turnValuesOf } from './turn-values.ts';

const GOALS = [300, 500, 750, 1000, 1500, 2000, 3000, 5000];

interface ThrowOdds extends FarkleCount {
  readonly dice: number;
  /** The chances that no die scores, and that all do. */
  readonly farkle: number;
  readonly bonusRoll: number;
  /** Of the keep with the most points. */
  readonly meanPoints: number;
  /** The least total at which banking makes more points, on average, than this throw. */
  readonly bankFrom: number;
}

function oddsOfThrowing(dice: number, settings: FarkleSettings): ThrowOdds {
  const scoring = scoringOf(settings);
  const { farkles, outOf } = scoring.farkleCount(dice);
  const mean = (worth: (thrown: Throw) => number): number =>
    sum(scoring.throwsOf(dice).map((thrown) => thrown.ways * worth(thrown))) / outOf;
  const values = turnValuesOf(settings);
  let bankFrom = settings.minimum;
  while (values.ofThrowing(bankFrom, dice) > bankFrom) bankFrom += POINT_STEP;
  return {
    dice,
    farkles,
    outOf,
    farkle: farkles / outOf,
    bonusRoll: mean(({ keeps }) => Number(keeps.some(({ diceLeft }) => diceLeft === DICE))),
    meanPoints: mean(({ keeps }) => keeps.at(0)?.points ?? 0),
    bankFrom,
  };
}

function findingsOf(settings: FarkleSettings): Findings {
  const throws = range(DICE).map((index) => oddsOfThrowing(index + 1, settings));
  const meanTurn = turnValuesOf(settings).ofThrowing(0, DICE);
  const chase = new Chase(settings);
  const goals = GOALS.filter((points) => points >= settings.minimum);
  const reach = goals.map((points) => ({ points, chance: chase.ofReaching(inSteps(points)) }));
  const opening =
    settings.opening > settings.minimum
      ? { points: settings.opening, chance: chase.ofReaching(inSteps(settings.opening)) }
      : undefined;
  const rightAligned = (rows: string[][]): string[] =>
    inPlainColumns(
      rows,
      rows[0].map(() => 'right'),
    );
  const lines = [
    ...rightAligned([
      ['dice', 'farkle', 'exactly', 'all score', 'mean points', 'bank from'],
      ...throws.map((odds) => [
        String(odds.dice),
        percent(odds.farkle, 2),
        `${odds.farkles}/${odds.outOf}`,
        percent(odds.bonusRoll, 2),
        odds.meanPoints.toFixed(1),
        String(odds.bankFrom),
      ]),
    ]),
    '',
    `Banking from those totals makes the most points a turn: ${meanTurn.toFixed(1)} on average.`,
    'A turn that is played only to reach a total gets there this often:',
    '',
    ...rightAligned([
      ['total', ...goals.map(String)],
      ['chance', ...reach.map(({ chance }) => percent(chance, 1))],
    ]),
    ...(opening
      ? [
          '',
          `A first bank needs ${opening.points}, which at best ${percent(opening.chance, 1)} of turns reach. The totals to bank from are for later turns.`,
        ]
      : []),
  ];
  return { json: { settings, throws, meanTurn, reach, ...(opening && { opening }) }, lines };
}

export const farkleOddsmaker: Oddsmaker<FarkleTypes> = {
  examples: ['parlor odds farkle', 'parlor odds farkle --set combos=all'],
  odds: (words, settings) =>
    words.length > 0
      ? refuse(`Farkle's odds cover every number of dice. Leave out ${quoted(words.join(' '))}.`)
      : accept(findingsOf(settings)),
};
