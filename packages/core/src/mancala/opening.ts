import { range, sum } from '../arrays.ts';
import type { Emit } from '../game.ts';
import { pick, type Random } from '../random.ts';
import { NO_POWER_UPS, POWER_UPS } from './arcade.ts';
import { HOLES, type MancalaBoard } from './board.ts';
import { DRAWN_ROWS } from './book.ts';
import { isEmpty, sweep } from './ending.ts';
import type { MancalaSettings } from './settings.ts';
import type { MancalaTypes, MancalaView } from './types.ts';

let book: readonly (readonly number[])[] | undefined;

/** The rows that a balanced opening is drawn from. */
export const balancedRows = (): readonly (readonly number[])[] =>
  (book ??= DRAWN_ROWS.trim()
    .split(/\s+/)
    .map((digits) => [...digits].map((digit) => parseInt(digit, 16))));

export function drawOpening({ stones, opening }: MancalaSettings, random: Random): MancalaBoard {
  const row = opening === 'balanced' ? pick(balancedRows(), random) : range(HOLES).map(() => stones);
  return { row, store: HOLES * stones - sum(row) };
}

/** The position before the first move. */
export function openingOf(
  { mode }: MancalaSettings,
  { row, store }: MancalaBoard,
  emit?: Emit<MancalaTypes>,
): MancalaView {
  const held = mode === 'arcade' ? POWER_UPS : NO_POWER_UPS;
  const opening: MancalaView = {
    mode,
    south: row,
    north: row,
    stores: [store, store],
    points: [store, store],
    toMove: 'south',
    turn: 1,
    freeMove: false,
    powerUps: [held, held],
    inForce: NO_POWER_UPS,
    forfeited: null,
  };
  return isEmpty(row) ? sweep(opening, emit) : opening;
}
