import { clamp } from '@parlor/core';
import type { Endings } from './endings.ts';
import { Boards, firstOf, LEVEL, NO_HOLE } from './packed.ts';
import { prospect } from './prospect.ts';
import type { Rows } from './rows.ts';

/** As a number of turns to look ahead. */
const TO_THE_END = 255;

/** As a number of nodes. Infinity would make the counter a float, which is slower. */
export const UNLIMITED = 2 ** 30 - 1;

/** Three words of holes, then a byte each for the least and most margin, the best hole and the turns searched. */
const ENTRY = 4;

/**
 * Proves bounds on the mover's margin from here on, in a game without luck: a search with a null window and a
 * transposition table. It looks either to the end, or some whole turns ahead and guesses there.
 */
export class Prover {
  /** How many more positions may be expanded. Below 0, the search that ran out proved nothing. */
  nodes = 0;
  private readonly boards = new Boards();
  private readonly table: Int32Array;
  private readonly shift: number;

  constructor(
    public endings: Endings,
    tableBits: number,
  ) {
    this.table = new Int32Array(ENTRY << tableBits);
    this.shift = 32 - tableBits;
  }

  get spent(): boolean {
    return this.nodes < 0;
  }

  /** After this, nothing that was asked before bears on an answer. */
  forget(): void {
    this.table.fill(0);
  }

  /** Whether the mover can force at least that margin. */
  reaches(rows: Rows, margin: number, turns = TO_THE_END): boolean {
    this.boards.start(rows);
    return this.reach(0, LEVEL, margin, turns);
  }

  /** The margin with best play, unless the nodes run out. */
  solve(rows: Rows): number | undefined {
    this.boards.start(rows);
    // From the top down, since a claim that is too high fails fast. Each stone given up costs two.
    let margin = this.boards.leftOn(0);
    while (!this.reach(0, LEVEL, margin, TO_THE_END) && !this.spent) margin -= 2;
    return this.spent ? undefined : margin;
  }

  /** A hole, from 1, that keeps the margin which `solve` has just given. The table still holds most of the proof. */
  holeFor(rows: Rows, margin: number): number {
    this.nodes = UNLIMITED;
    this.boards.start(rows);
    const known = this.table[this.entryOf(0) + 3];
    for (let moves = this.boards.expand(0, LEVEL, (known >> 16) & 255); moves !== 0; moves >>= 3) {
      const next = firstOf(moves, LEVEL);
      if (this.leadsTo(next, 2 * LEVEL, margin, TO_THE_END)) return this.boards.holeOf(next) + 1;
    }
    throw new Error(`No hole reaches a margin of ${margin}.`);
  }

  /** The margin as it looks that many turns ahead. If the nodes run out, it is as far as the search got. */
  estimate(rows: Rows, turns: number, guess: number): number {
    let margin = guess;
    while (!this.reaches(rows, margin, turns) && !this.spent) margin--;
    if (margin === guess) while (this.reaches(rows, margin + 1, turns) && !this.spent) margin++;
    return margin;
  }

  private entryOf(board: number): number {
    const { words } = this.boards;
    let hash = Math.imul(words[board], 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ words[board + 2], 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13) ^ words[board + 1] ^ (words[board + 3] << 16), 0xc2b2ae35);
    return (hash >>> this.shift) * ENTRY;
  }

  /** Whether the move that led to the board `next` gives its maker that margin. */
  private leadsTo(next: number, level: number, need: number, turns: number): boolean {
    const { boards } = this;
    const still = need - boards.gainOf(next);
    if (boards.isFreeMove(next)) return this.reach(next, level, still, turns);
    return !this.reach(next, level, 1 - still, turns === TO_THE_END ? turns : turns - 1);
  }

  private reach(board: number, level: number, need: number, turns: number): boolean {
    const { boards, table, endings } = this;
    const { words } = boards;
    const left = boards.leftOn(board);
    if (need <= -left) return true;
    if (need > left) return false;
    if (left <= endings.stones) return endings.marginOf(boards, board) >= need;
    if (turns === 0)
      return clamp(Math.round(prospect(boards.kalah, left, boards.surplus(board))), -left, left) >= need;

    const near = words[board];
    const far = words[board + 2];
    const rest = words[board + 1] | (words[board + 3] << 16);
    const entry = this.entryOf(board);
    let least = -left;
    let most = left;
    let best = NO_HOLE;
    if (table[entry] === near && table[entry + 1] === far && table[entry + 2] === rest) {
      const known = table[entry + 3];
      best = (known >> 16) & 255;
      if (known >>> 24 === turns) {
        least = (known << 24) >> 24;
        most = (known << 16) >> 24;
        if (least >= need) return true;
        if (most < need) return false;
      }
    }
    if (--this.nodes < 0) return false;

    const order = boards.expand(board, level, best);
    let reached = false;
    for (let moves = order; moves !== 0; moves >>= 3) {
      const next = firstOf(moves, level);
      if (boards.gainOf(next) - boards.leftOn(next) >= need) return true;
    }
    for (let moves = order; moves !== 0 && !reached; moves >>= 3) {
      const next = firstOf(moves, level);
      reached = this.leadsTo(next, level + LEVEL, need, turns);
      if (this.nodes < 0) return false;
      if (reached) best = boards.holeOf(next);
    }

    if (reached) least = need;
    else most = need - 1;
    table[entry] = near;
    table[entry + 1] = far;
    table[entry + 2] = rest;
    table[entry + 3] = (least & 255) | ((most & 255) << 8) | (best << 16) | (turns << 24);
    return reached;
  }
}

/** 8 MB, which a move's budget about fills. */
const LENT_TABLE_BITS = 19;
let lent: Prover | undefined;

/** This thread's one prover, wiped, for a question that is answered before the next is asked. */
export function borrowProver(endings: Endings): Prover {
  lent ??= new Prover(endings, LENT_TABLE_BITS);
  lent.endings = endings;
  lent.forget();
  return lent;
}
