import { range, sum } from '../arrays.ts';
import type { Emit } from '../game.ts';
import { pick, type Random, shuffled } from '../random.ts';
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

/** Every way to share the stones among the holes is as likely: they are shuffled with the walls between the holes. */
function randomRow(stones: number, random: Random): number[] {
  const places = HOLES * stones + HOLES - 1;
  const walls = shuffled(range(places), random)
    .slice(0, HOLES - 1)
    .sort((one, other) => one - other);
  const edges = [-1, ...walls, places];
  return range(HOLES).map((hole) => edges[hole + 1] - edges[hole] - 1);
}

export function drawOpening({ stones, opening }: MancalaSettings, random: Random): MancalaBoard {
  if (opening === 'random') return { row: randomRow(stones, random), store: 0 };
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
