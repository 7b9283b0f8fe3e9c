import { accept, percent, sum } from '@parlor/core';
import {
  type Box,
  boxTitle,
  chanceOfEqualThrows,
  hasJokers,
  ORDERED_THROWS,
  type SheetKind,
  sheetKindOf,
  THROWS,
  type YatzySettings,
  type YatzyTypes,
} from '@parlor/core/yatzy';
import { inPlainColumns } from '@parlor/platform';
import type { Findings, Oddsmaker } from '../expert.ts';
import { readBoxes } from './box-names.ts';
import { turnSolver } from './turn-solver.ts';

/** A figure for one throw, and for a whole turn that is played to make the most of it. */
interface Figures {
  readonly oneThrow: number;
  readonly turn: number;
}

interface BoxOdds {
  readonly box: Box;
  /** Of scoring above 0. */
  readonly chance: Figures;
  readonly mean: Figures;
  readonly scores: readonly { readonly score: number; readonly throws: number; readonly atLeast: Figures }[];
}

const meanOf = (worths: readonly number[]): Figures => ({
  oneThrow: sum(THROWS.map(({ index, ways }) => ways * worths[index])) / ORDERED_THROWS,
  turn: turnSolver().valueOfTurn(worths),
});

function oddsOf(box: Box, kind: SheetKind): BoxOdds {
  const points = kind.scoresIn(box);
  const atLeast = (least: number): Figures => meanOf(points.map((score) => Number(score >= least)));
  const scores = [...kind.scoreDistribution(box)].map(([score, throws]) => ({
    score,
    throws,
    atLeast: atLeast(score),
  }));
  return { box, chance: atLeast(1), mean: meanOf(points), scores };
}

const overview = (boxes: readonly BoxOdds[]): string[] => [
  ...inPlainColumns(
    [
      ['box', 'in one throw', 'in a turn', 'mean of a throw', 'mean of a turn'],
      ...boxes.map(({ box, chance, mean }) => [
        boxTitle(box),
        percent(chance.oneThrow, 2),
        percent(chance.turn, 2),
        mean.oneThrow.toFixed(2),
        mean.turn.toFixed(2),
      ]),
    ],
    ['left', 'right', 'right', 'right', 'right'],
  ),
  '',
  'The chances are those of scoring above 0. A turn is played for that one figure.',
];

const scoreTable = ({ box, scores }: BoxOdds): string[] => [
  '',
  ...inPlainColumns(
    [
      [boxTitle(box), `throws of ${ORDERED_THROWS}`, 'this or more in one throw', 'in a turn'],
      ...scores.map(({ score, throws, atLeast }) => [
        String(score),
        String(throws),
        percent(atLeast.oneThrow, 2),
        percent(atLeast.turn, 2),
      ]),
    ],
    ['right', 'right', 'right', 'right'],
  ),
];

function findingsOf(named: readonly Box[], settings: YatzySettings): Findings {
  const kind = sheetKindOf(settings);
  const boxes = kind.boxes
    .filter((box) => named.length === 0 || named.includes(box))
    .map((box) => oddsOf(box, kind));
  const equalThrows = chanceOfEqualThrows();
  const closing = [
    `Two throws in a row show the same dice with a chance of ${equalThrows.toFixed(9)}.`,
    `For the odds of each score, name a box or all: parlor odds yatzy full-house${kind.name === 'yatzy' ? '' : ` --set sheet=${kind.name}`}`,
  ];
  const throws = THROWS.map(({ dice, ways }) => ({ dice, ways }));
  return {
    json: { outOf: ORDERED_THROWS, boxes, equalThrows, throws },
    lines: [
      ...overview(boxes),
      ...(hasJokers(settings) ? ['They leave out the joker, as while Yahtzee is still open.'] : []),
      ...(named.length > 0 ? boxes.flatMap(scoreTable) : closing),
    ],
  };
}

export const yatzyOddsmaker: Oddsmaker<YatzyTypes> = {
  examples: ['parlor odds yatzy', 'parlor odds yatzy sixes full-house'],
  odds: (words, settings) => {
    const named = readBoxes(words.join(' '), sheetKindOf(settings));
    return named.ok ? accept(findingsOf(named.value, settings)) : named;
  },
};
