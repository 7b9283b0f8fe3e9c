import type { SettingValues } from '@parlor/core';
import { chanceOfEqualThrows, sheetKindOf, THROWS, yatzy } from '@parlor/core/yatzy';
import type { Cell, Sheet } from '../reports/subject.ts';

const EQUAL_THROWS = 'chance of two equal throws';

/** A column for each box counts the ordered throws by score. The next two list the different throws. */
export function yatzyReferenceSheet(settings: SettingValues): Sheet {
  const kind = sheetKindOf(yatzy.settings.schema.parse(settings));
  const distributions = kind.boxes.map((box) => kind.scoreDistribution(box));
  const possible = new Set(distributions.flatMap((throws) => [...throws.keys()]));
  const scores = [...possible].filter((score) => score > 0).sort((one, other) => one - other);
  const scoreCells = (score: number | undefined): Cell[] =>
    score === undefined
      ? [null, ...kind.boxes.map(() => null)]
      : [score, ...distributions.map((throws) => throws.get(score) ?? 0)];
  return {
    name: 'RefData',
    rows: [
      ['score', ...kind.boxes, 'ways', 'throw', null, EQUAL_THROWS],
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
