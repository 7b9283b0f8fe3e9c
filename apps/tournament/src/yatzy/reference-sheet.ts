import { BOXES, chanceOfEqualThrows, scoreDistribution, THROWS } from '@parlor/core/yatzy';
import type { Cell, Sheet } from '../reports/subject.ts';

const EQUAL_THROWS = 'chance of two equal throws';

/** Columns A to P count the ordered throws by score and box. Q and R list the different throws. */
export function yatzyReferenceSheet(): Sheet {
  const distributions = BOXES.map(scoreDistribution);
  const possible = new Set(distributions.flatMap((throws) => [...throws.keys()]));
  const scores = [...possible].filter((score) => score > 0).sort((one, other) => one - other);
  const scoreCells = (score: number | undefined): Cell[] =>
    score === undefined
      ? [null, ...BOXES.map(() => null)]
      : [score, ...distributions.map((throws) => throws.get(score) ?? 0)];
  return {
    name: 'RefData',
    rows: [
      ['score', ...BOXES, 'ways', 'throw', null, EQUAL_THROWS],
      ...THROWS.map(({ index, ways, dice }) => [
        ...scoreCells(scores.at(index)),
        ways,
        dice.join(' '),
        ...(index === 0 ? [null, chanceOfEqualThrows()] : []),
      ]),
    ],
    formats: { [EQUAL_THROWS]: '0.000000000' },
  };
}
