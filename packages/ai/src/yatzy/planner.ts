import { BOXES, DICE_COUNT, scoresIn, THROWS, THROWS_A_TURN, type YatzyAction } from '@parlor/core/yatzy';
import { handfuls, keepsFrom } from './handfuls.ts';
import { KeepValues } from './keep-values.ts';
import { type BoxSet, fillableRows, UPPER_ROWS } from './open-boxes.ts';
import type { Prospects } from './prospects.ts';

/** Moves that are equally good differ by less than this, through rounding. */
export const TIE = 1e-10;

/** A sheet and the dice, with all that matters for the points to come. */
export interface Position {
  readonly open: BoxSet;
  readonly upper: number;
  /** Its place in `THROWS`. */
  readonly thrown: number;
  readonly throwsLeft: number;
}

let knownScores: readonly Uint8Array[] | undefined;

/** The best play of one turn at a time. Values are points still to come, and throws are places in `THROWS`. */
export class Planner {
  /** Those that may be filled in this turn. */
  rows: readonly number[] = [];
  private open: BoxSet = 0;
  private upper = 0;
  private readonly scores = (knownScores ??= BOXES.map((box) => Uint8Array.from(scoresIn(box))));
  private readonly endings = new Float64Array(THROWS.length);
  private readonly worthByScore = new Float64Array(DICE_COUNT * UPPER_ROWS + 1);
  private readonly keeps = new KeepValues();

  constructor(readonly prospects: Prospects) {}

  /** Solves the turn of that sheet, unless it is the one solved last. */
  plan(open: BoxSet, upper: number): this {
    if (open === this.open && upper === this.upper) return this;
    this.open = open;
    this.upper = upper;
    this.rows = fillableRows(open, this.prospects.settings);
    this.endings.fill(0);
    for (const row of this.rows) this.offer(row);
    this.keeps.solve(this.endings, THROWS_A_TURN - 1);
    return this;
  }

  pointsIn(row: number, thrown: number): number {
    return this.scores[row][thrown];
  }

  ofScoring(row: number, thrown: number): number {
    return this.ofWriting(row, this.scores[row][thrown]);
  }

  ofKeeping(keep: number, throwsLeft: number): number {
    return this.keeps.of(keep, throwsLeft);
  }

  ofBestPlay(thrown: number, throwsLeft: number): number {
    const keep = this.bestKeep(thrown, throwsLeft);
    return keep === undefined ? this.endings[thrown] : this.ofKeeping(keep, throwsLeft);
  }

  /** Of equal boxes, the first. */
  bestRow(thrown: number): number {
    let index = 0;
    while (this.ofScoring(this.rows[index], thrown) < this.endings[thrown] - TIE) index++;
    return this.rows[index];
  }

  /** Of equal keeps, the largest. Undefined if filling a box is as good. */
  bestKeep(thrown: number, throwsLeft: number): number | undefined {
    if (throwsLeft === 0) return undefined;
    let best: number | undefined;
    let most = this.endings[thrown];
    for (const keep of keepsFrom(thrown)) {
      const value = this.ofKeeping(keep, throwsLeft);
      if (value <= most + TIE) continue;
      best = keep;
      most = value;
    }
    return best;
  }

  bestAction(thrown: number, throwsLeft: number): YatzyAction {
    const keep = this.bestKeep(thrown, throwsLeft);
    return keep === undefined ? { score: BOXES[this.bestRow(thrown)] } : { keep: handfuls().dice[keep] };
  }

  private ofWriting(row: number, points: number): number {
    return points + this.prospects.afterFilling(this.open, this.upper, row, points);
  }

  /** Raises each throw's ending to what it is worth in that row. */
  private offer(row: number): void {
    const { endings, worthByScore } = this;
    const scores = this.scores[row];
    if (row < UPPER_ROWS) {
      for (let points = 0; points <= DICE_COUNT * (row + 1); points += row + 1) {
        worthByScore[points] = this.ofWriting(row, points);
      }
    }
    const later = this.ofWriting(row, 0);
    for (let thrown = 0; thrown < scores.length; thrown++) {
      const worth = row < UPPER_ROWS ? worthByScore[scores[thrown]] : later + scores[thrown];
      if (worth > endings[thrown]) endings[thrown] = worth;
    }
  }
}
