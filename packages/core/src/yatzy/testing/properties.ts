import assert from 'node:assert/strict';
import { pick, sum, throwDice } from '../../index.ts';
import { assertSameItems, type GameProperties } from '../../testing/invariants/properties.ts';
import {
  BOX_NAMES,
  hasJokers,
  isSheetOf,
  sheetKindOf,
  UPPER_BOXES,
  type YatzyAction,
  type YatzyTypes,
} from '../index.ts';

export const yatzyProperties: GameProperties<YatzyTypes> = {
  conserved(before, after, events) {
    assert.equal(after.view.dice.length, 5);
    const kind = sheetKindOf(after.settings);
    after.view.sheets.forEach((sheet, seat) => {
      const former = before.view.sheets[seat];
      const told = events.map((event) => (event.seat === seat && 'points' in event ? event.points : 0));
      assert.equal(sheet.total - former.total, sum(told));
      if (sheet === former) return;
      const { boxes, open, upper, bonus, total, yahtzeeBonus = 0 } = sheet;
      assert.ok(isSheetOf(sheet, after.settings));
      assert.ok(yahtzeeBonus === 0 || (hasJokers(after.settings) && boxes.yahtzee === 50));
      assertSameItems(
        open,
        kind.boxes.filter((box) => boxes[box] === null),
      );
      assert.equal(upper, sum(UPPER_BOXES.map((box) => boxes[box] ?? 0)));
      assert.equal(bonus, upper >= after.settings['bonus-at'] ? kind.bonus : 0);
      assert.equal(total, bonus + yahtzeeBonus + sum(kind.boxes.map((box) => boxes[box] ?? 0)));
    });
  },
  tryAction: ({ view }, random) =>
    pick<YatzyAction>(
      [
        { score: pick(BOX_NAMES, random) },
        { keep: view.dice.filter(() => random.below(3) > 0) },
        { keep: throwDice(random.below(4), random).sort() },
      ],
      random,
    ),
};
