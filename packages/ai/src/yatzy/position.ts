import { accept, listed, refuse, type Result } from '@parlor/core';
import {
  type Box,
  boxTitle,
  DICE_COUNT,
  hasJokers,
  sheetKindOf,
  throwOf,
  THROWS_A_TURN,
  UPPER_BOXES,
  type YatzySettings,
} from '@parlor/core/yatzy';
import * as z from 'zod';
import { readFields } from '../position.ts';
import { readBox } from './box-names.ts';
import { YAHTZEE_ROW } from './jokers.ts';
import { type BoxSet, canBeOpen, MOST_ROWS, setOf, sumsOf, YAHTZEE_SCORED } from './open-boxes.ts';
import type { Position } from './planner.ts';

interface Fields {
  readonly open: readonly string[];
  readonly upper: number;
  readonly dice: readonly number[];
  readonly throwsLeft: number;
  readonly yahtzeeScored?: boolean;
}

function positionSchema(): z.ZodType<Fields> {
  const open = { error: `"open" must list the names of 1 to ${MOST_ROWS} open boxes.` };
  const dice = { error: `"dice" must list ${DICE_COUNT} dice, each from 1 to 6.` };
  return z.object(
    {
      open: z.array(z.string(open), open).min(1).max(MOST_ROWS),
      upper: z.int({ error: '"upper" must be the sum of ones to sixes, a whole number from 0.' }).min(0),
      dice: z.array(z.int(dice).min(1).max(6), dice).length(DICE_COUNT),
      throwsLeft: z.int({ error: '"throwsLeft" must be 0, 1 or 2.' }).min(0).lt(THROWS_A_TURN),
      yahtzeeScored: z
        .boolean({ error: '"yahtzeeScored" must be true if the Yahtzee box holds 50, else false.' })
        .optional(),
    },
    { error: 'A Yatzy position is an object with "open", "upper", "dice" and "throwsLeft".' },
  );
}
let schema: z.ZodType<Fields> | undefined;

function readOpen(names: readonly string[], settings: YatzySettings): Result<BoxSet> {
  const kind = sheetKindOf(settings);
  const boxes: Box[] = [];
  for (const name of names) {
    const box = readBox(name, kind);
    if (!box.ok) return box;
    if (boxes.includes(box.value))
      return refuse(`${boxTitle(box.value)} is listed twice among the open boxes.`);
    boxes.push(box.value);
  }
  if (canBeOpen(setOf(boxes, kind), settings)) return accept(setOf(boxes, kind));
  const fromFirstOpen = kind.boxes.slice(kind.boxes.findIndex((box) => boxes.includes(box)));
  const [tooEarly] = fromFirstOpen.filter((box) => !boxes.includes(box));
  return refuse(
    `In forced order ${boxTitle(tooEarly)} cannot be filled while ${boxTitle(fromFirstOpen[0])} is open.`,
  );
}

function checkUpper(open: BoxSet, upper: number): string | undefined {
  const sums = sumsOf(~open);
  if (sums.includes(upper)) return undefined;
  const filled = UPPER_BOXES.filter((_, row) => ((open >> row) & 1) === 0);
  if (filled.length === 0)
    return `The upper sum cannot be ${upper} while ones to sixes are all open: it is 0.`;
  const nearest = [
    ...sums.filter((sum) => sum < upper).slice(-1),
    ...sums.filter((sum) => sum > upper).slice(0, 1),
  ];
  const hint = nearest.length === 1 ? 'The most is' : 'The nearest sums are';
  return `An upper sum of ${upper} cannot be made with ${listed(filled)} filled. ${hint} ${listed(nearest)}.`;
}

function checkYahtzeeScored(open: BoxSet, { sheet }: YatzySettings): string | undefined {
  if (sheet !== 'yahtzee')
    return 'The Yatzy sheet has no Yahtzee box to hold 50. It needs the setting sheet=yahtzee.';
  return (open >> YAHTZEE_ROW) & 1 ? 'The Yahtzee box cannot hold 50 while it is open.' : undefined;
}

/** A position from JSON, if a game under these settings can come to it. */
export function readPosition(given: unknown, settings: YatzySettings): Result<Position> {
  const fields = readFields((schema ??= positionSchema()), given);
  if (!fields.ok) return fields;
  const { upper, dice, throwsLeft, yahtzeeScored = false } = fields.value;
  const open = readOpen(fields.value.open, settings);
  if (!open.ok) return open;
  const reason =
    checkUpper(open.value, upper) ?? (yahtzeeScored ? checkYahtzeeScored(open.value, settings) : undefined);
  if (reason !== undefined) return refuse(reason);
  const scored = yahtzeeScored && hasJokers(settings) ? YAHTZEE_SCORED : 0;
  return accept({ open: open.value | scored, upper, thrown: throwOf(dice).index, throwsLeft });
}
