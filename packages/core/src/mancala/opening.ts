import { range, sum } from '../arrays.ts';
import type { Emit } from '../game.ts';
import { pick, type Random, shuffled } from '../random.ts';
import { NO_POWER_UPS, POWER_UPS } from './arcade.ts';
import type { MancalaBoard } from './board.ts';
import { DRAWN_ROWS } from './book.ts';
import { isEmpty, sweep } from './ending.ts';
import type { MancalaSettings } from './settings.ts';
import { type MancalaTypes, type MancalaView, withCapture } from './types.ts';

let book: readonly (readonly number[])[] | undefined;

/** The rows that a balanced opening is drawn from. */
export const balancedRows = (): readonly (readonly number[])[] =>
  (book ??= DRAWN_ROWS.trim()
    .split(/\s+/)
    .map((digits) => [...digits].map((digit) => parseInt(digit, 16))));

/** Every way to share the stones among the holes is as likely: they are shuffled with the walls between the holes. */
function randomRow(holes: number, stones: number, random: Random): number[] {
  const places = holes * stones + holes - 1;
  const walls = shuffled(range(places), random)
    .slice(0, holes - 1)
    .sort((one, other) => one - other);
  const edges = [-1, ...walls, places];
  return range(holes).map((hole) => edges[hole + 1] - edges[hole] - 1);
}

export function drawOpening({ holes, stones, opening }: MancalaSettings, random: Random): MancalaBoard {
  if (opening === 'random') return { row: randomRow(holes, stones, random), store: 0 };
  const row = opening === 'balanced' ? pick(balancedRows(), random) : range(holes).map(() => stones);
  return { row, store: holes * stones - sum(row) };
}

/** The position before the first move. */
export function openingOf(
  { mode, capture }: MancalaSettings,
  { row, store }: MancalaBoard,
  emit?: Emit<MancalaTypes>,
): MancalaView {
  const held = mode === 'arcade' ? POWER_UPS : NO_POWER_UPS;
  const stores = [store, store];
  const view: MancalaView = {
    mode,
    south: row,
    north: row,
    stores,
    points: stores,
    toMove: 'south',
    turn: 1,
    freeMove: false,
    powerUps: [held, held],
    inForce: NO_POWER_UPS,
    forfeited: null,
  };
  const opening = withCapture(view, mode === 'kalah' && capture === 'always' ? capture : undefined);
  return isEmpty(row) ? sweep(opening, emit) : opening;
}
