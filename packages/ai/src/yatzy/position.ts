import { accept, listed, readEach, refuse, type Result, sum } from '@parlor/core';
import {
  type Box,
  boxTitle,
  DICE_COUNT,
  hasJokers,
  sheetKindOf,
  throwOf,
  THROWS_A_TURN,
  UPPER_BOXES,
  YAHTZEE_BONUS,
  yatzy,
  type YatzySettings,
} from '@parlor/core/yatzy';
import * as z from 'zod';
import { readFields } from '../position.ts';
import { readBox } from './box-names.ts';
import { YAHTZEE_ROW } from './jokers.ts';
import {
  ALL_UPPER,
  type BoxSet,
  canBeOpen,
  MOST_ROWS,
  mostIn,
  setOf,
  sumsOf,
  YAHTZEE_SCORED,
} from './open-boxes.ts';
import type { Position } from './planner.ts';
import { type SheetState, turnsLeft } from './sheet-state.ts';

interface SheetFields {
  readonly open: readonly string[];
  readonly upper: number;
  readonly yahtzeeScored?: boolean;
}

interface Fields extends SheetFields {
  readonly dice: readonly number[];
  readonly throwsLeft: number;
  readonly rivals?: unknown;
}

interface ContestFields {
  readonly total: number;
  readonly rivals: readonly (SheetFields & { readonly total: number })[];
}

interface Contest {
  readonly total: number;
  readonly rivals: readonly SheetState[];
}

const MOST_RIVALS = yatzy.seats[1] - 1;

function sheetShape(fewestOpen: number): { [Key in keyof SheetFields]-?: z.ZodType<SheetFields[Key]> } {
  const open = { error: `"open" must list the names of ${fewestOpen} to ${MOST_ROWS} open boxes.` };
  return {
    open: z.array(z.string(open), open).min(fewestOpen).max(MOST_ROWS),
    upper: z.int({ error: '"upper" must be the sum of ones to sixes, a whole number from 0.' }).min(0),
    yahtzeeScored: z
      .boolean({ error: '"yahtzeeScored" must be true if the Yahtzee box holds 50, else false.' })
      .optional(),
  };
}

function positionSchema(): z.ZodType<Fields> {
  const dice = { error: `"dice" must list ${DICE_COUNT} dice, each from 1 to 6.` };
  return z.object(
    {
      ...sheetShape(1),
      dice: z.array(z.int(dice).min(1).max(6), dice).length(DICE_COUNT),
      throwsLeft: z.int({ error: '"throwsLeft" must be 0, 1 or 2.' }).min(0).lt(THROWS_A_TURN),
      rivals: z.unknown().optional(),
    },
    { error: 'A Yatzy position is an object with "open", "upper", "dice" and "throwsLeft".' },
  );
}
let schema: z.ZodType<Fields> | undefined;

function contestSchema(): z.ZodType<ContestFields> {
  const total = z
    .int({ error: 'With "rivals", each sheet needs its "total" so far, a whole number from 0.' })
    .min(0);
  const rivals = {
    error: `"rivals" must list up to ${MOST_RIVALS} sheets, each with "open", "upper" and "total".`,
  };
  const sheet = z.object({ ...sheetShape(0), total }, rivals);
  return z.object({ total, rivals: z.array(sheet, rivals).max(MOST_RIVALS) });
}
let rivalsSchema: z.ZodType<ContestFields> | undefined;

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

function readSheet(
  { open: names, upper, yahtzeeScored = false }: SheetFields,
  settings: YatzySettings,
): Result<Pick<Position, 'open' | 'upper'>> {
  const open = readOpen(names, settings);
  if (!open.ok) return open;
  const reason =
    checkUpper(open.value, upper) ?? (yahtzeeScored ? checkYahtzeeScored(open.value, settings) : undefined);
  if (reason !== undefined) return refuse(reason);
  return accept({ open: open.value | (yahtzeeScored && hasJokers(settings) ? YAHTZEE_SCORED : 0), upper });
}

/** A full sheet may come with its total alone, so nothing is concluded from the rest. */
function checkTotal({ open, upper, total }: SheetState, settings: YatzySettings): string | undefined {
  const kind = sheetKindOf(settings);
  const isFull = turnsLeft({ open }) === 0;
  const withBonus = (points: number): number => points + (points >= settings['bonus-at'] ? kind.bonus : 0);
  const lower = kind.lowerBoxes.filter((box) => ((open >> kind.rowOf(box)) & 1) === 0);
  const mayHaveJokers = isFull ? hasJokers(settings) : (open & YAHTZEE_SCORED) !== 0;
  const jokers = mayHaveJokers ? kind.boxes.length - turnsLeft({ open }) - 1 : 0;
  const least = withBonus(upper);
  const most =
    withBonus(isFull ? mostIn(ALL_UPPER) : upper) +
    sum(lower.map((box) => Math.max(...kind.scoresIn(box)))) +
    jokers * YAHTZEE_BONUS;
  return total < least || total > most
    ? `A total of ${total} cannot be made with those boxes filled. With its bonuses it lies from ${least} to ${most}.`
    : undefined;
}

function readRival(
  fields: ContestFields['rivals'][number],
  ownTurns: number,
  settings: YatzySettings,
): Result<SheetState> {
  const sheet = readSheet(fields, settings);
  if (!sheet.ok) return sheet;
  const [rival, turns] = [{ ...sheet.value, total: fields.total }, turnsLeft(sheet.value)];
  if (turns !== ownTurns && turns !== ownTurns - 1)
    return refuse(
      `Players take turns, so it must have ${ownTurns - 1} or ${ownTurns} open boxes, not ${turns}.`,
    );
  const reason = checkTotal(rival, settings);
  return reason === undefined ? accept(rival) : refuse(reason);
}

function readContest(given: unknown, own: Position, settings: YatzySettings): Result<Contest> {
  const fields = readFields((rivalsSchema ??= contestSchema()), given);
  if (!fields.ok) return fields;
  const { total } = fields.value;
  const reason = checkTotal({ ...own, total }, settings);
  if (reason !== undefined) return refuse(reason);
  const rivals = readEach(fields.value.rivals, (sheet) => {
    const rival = readRival(sheet, turnsLeft(own), settings);
    return rival.ok ? rival : refuse(`On a rival's sheet: ${rival.reason}`);
  });
  return rivals.ok ? accept({ total, rivals: rivals.value }) : rivals;
}

/** A position from JSON, if a game under these settings can come to it. Only one with rivals has a contest. */
export function readPosition(
  given: unknown,
  settings: YatzySettings,
): Result<Position & { readonly contest?: Contest }> {
  const fields = readFields((schema ??= positionSchema()), given);
  if (!fields.ok) return fields;
  const { dice, throwsLeft, rivals } = fields.value;
  const sheet = readSheet(fields.value, settings);
  if (!sheet.ok) return sheet;
  const position = { ...sheet.value, thrown: throwOf(dice).index, throwsLeft };
  if (rivals === undefined || (Array.isArray(rivals) && rivals.length === 0)) return accept(position);
  const contest = readContest(given, position, settings);
  return contest.ok ? accept({ ...position, contest: contest.value }) : contest;
}
