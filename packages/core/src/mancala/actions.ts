import * as z from 'zod';
import { range } from '../arrays.ts';
import type { Choice } from '../game.ts';
import { ARCADE_TITLES, NO_POWER_UPS, POWER_UPS, type PowerUp, powerUpSchema } from './arcade.ts';
import { MOST_HOLES, seatOf, USUAL_HOLES } from './board.ts';
import type { MancalaView } from './types.ts';

/** Only the form: `check` says what is wrong with a number. */
export const mancalaActionSchema = z
  .strictObject({
    hole: z.int().describe('One of your holes, counted from 1 at your left'),
    powerUps: z
      .array(powerUpSchema)
      .max(POWER_UPS.length)
      .readonly()
      .optional()
      .describe('In arcade, with the first move of a turn: the power-ups that you declare'),
  })
  .readonly();
export type MancalaAction = z.infer<typeof mancalaActionSchema>;

type Choices = readonly Choice<MancalaAction>[];

/** The items whose bit is set. */
const subset = <Item>(items: readonly Item[], bits: number): Item[] =>
  items.filter((_, index) => bits & (1 << index));

/** By the power-ups declared, then by hole. */
const MOVES = range(1 << POWER_UPS.length).map((bits) =>
  range(MOST_HOLES).map((index): Choice<MancalaAction> => {
    const hole = index + 1;
    return { action: bits === 0 ? { hole } : { hole, powerUps: subset(POWER_UPS, bits) } };
  }),
);

const listChoices = (holeBits: number, heldBits: number): Choices =>
  MOVES.filter((_, declared) => (declared & ~heldBits) === 0).flatMap((moves) => subset(moves, holeBits));

/** By the power-ups that can be declared and the holes that have stones, a bit each. Listed on first need. */
const CHOICES = new Array<Choices | undefined>(1 << (POWER_UPS.length + MOST_HOLES)).fill(undefined);

/** What the mover may declare now. */
export const declarable = ({ toMove, freeMove, powerUps }: MancalaView): readonly PowerUp[] =>
  toMove === null || freeMove ? NO_POWER_UPS : powerUps[seatOf(toMove)];

const bitsOf = (held: readonly PowerUp[]): number =>
  held.reduce((bits, powerUp) => bits | (1 << POWER_UPS.indexOf(powerUp)), 0);

/** The bit, if the hole has stones. The sign of the negated count tells, and spares an unpredictable branch. */
const bitIf = (stones: number, bit: number): number => ((0 - stones) >> 31) & bit;

/** A bit for each hole that has stones. The usual size is written out, as in ring.ts. */
// prettier-ignore
const holeBitsOf = (row: readonly number[]): number =>
  row.length === USUAL_HOLES
    ? bitIf(row[0], 1) | bitIf(row[1], 2) | bitIf(row[2], 4) | bitIf(row[3], 8) | bitIf(row[4], 16) | bitIf(row[5], 32)
    : row.reduce((bits, stones, index) => bits | bitIf(stones, 1 << index), 0);

/** The moves without a power-up come first. */
export function choicesAt(view: MancalaView): Choices {
  if (view.toMove === null) return [];
  const row = view.toMove === 'south' ? view.south : view.north;
  const holeBits = holeBitsOf(row);
  const powerUpBits = view.mode === 'arcade' ? bitsOf(declarable(view)) : 0;
  return (CHOICES[(powerUpBits << MOST_HOLES) | holeBits] ??= listChoices(holeBits, powerUpBits));
}

function checkPowerUps(view: MancalaView, declared: readonly PowerUp[]): string | undefined {
  if (declared.length === 0) return undefined;
  if (view.mode !== 'arcade') return 'Only the arcade game has power-ups.';
  if (view.freeMove) return 'A power-up is declared at the start of a turn, not with a free move.';
  if (new Set(declared).size < declared.length) return 'Name each power-up only once.';
  const spent = declared.find((powerUp) => !declarable(view).includes(powerUp));
  return spent && `You have already used ${ARCADE_TITLES[spent]}.`;
}

export function check(view: MancalaView, { hole, powerUps }: MancalaAction): string | undefined {
  if (view.toMove === null) return 'The game is over.';
  const row = view.toMove === 'south' ? view.south : view.north;
  if (!Number.isInteger(hole) || hole < 1 || hole > row.length)
    return `There is no hole ${hole}. Choose 1${row.length > 1 ? ` to ${row.length}` : ''}.`;
  if (row[hole - 1] === 0) return `Hole ${hole} is empty. Choose one that has stones.`;
  return powerUps && checkPowerUps(view, powerUps);
}
