import type { SheetKind, YatzyAction } from '@parlor/core/yatzy';
import { TIE } from '../choosing.ts';
import { handfuls, keepsFrom } from './handfuls.ts';
import { type Joker, jokersOf } from './jokers.ts';
import { type BoxSet, fillableRows } from './open-boxes.ts';
import type { Outlook } from './prospects.ts';
import { turnSolver, TurnValues } from './turn-solver.ts';

/** A sheet and the dice, with all that matters for the points to come. */
export interface Position {
  readonly open: BoxSet;
  readonly upper: number;
  /** Its place in `THROWS`. */
  readonly thrown: number;
  readonly throwsLeft: number;
}

/** The best play of one turn at a time. Values are points still to come, and throws are places in `THROWS`. */
export class Planner {
  /** Those that may be filled in this turn, by one throw or another. */
  rows: readonly number[] = [];
  private jokers: readonly Joker[] = [];
  private open: BoxSet = 0;
  private upper = 0;
  private readonly values = new TurnValues();

  constructor(private readonly outlook: Outlook) {}

  get kind(): SheetKind {
    return this.outlook.kind;
  }

  /** Solves the turn of that sheet, unless it is the one solved last. */
  plan(open: BoxSet, upper: number): this {
    if (open === this.open && upper === this.upper) return this;
    this.open = open;
    this.upper = upper;
    this.rows = fillableRows(open, this.outlook.settings);
    this.jokers = jokersOf(open, this.outlook.settings);
    turnSolver().solveTurn(this.outlook, open, upper, this.values);
    return this;
  }

  /** Undefined unless the throw is a joker. */
  jokerOf(thrown: number): Joker | undefined {
    for (const joker of this.jokers) if (joker.thrown === thrown) return joker;
    return undefined;
  }

  /** Those that the throw may fill. */
  rowsFor(thrown: number): readonly number[] {
    return this.jokerOf(thrown)?.rows ?? this.rows;
  }

  pointsIn(row: number, thrown: number): number {
    return this.jokerOf(thrown)?.points[row] ?? this.kind.scoresIn(this.kind.boxes[row])[thrown];
  }

  ofScoring(row: number, thrown: number): number {
    const points = this.pointsIn(row, thrown);
    const bonus = this.jokerOf(thrown)?.bonus ?? 0;
    return bonus + points + this.outlook.afterFilling(this.open, this.upper, row, points);
  }

  ofKeeping(keep: number, throwsLeft: number): number {
    return this.values.keeps[throwsLeft - 1][keep];
  }

  ofBestPlay(thrown: number, throwsLeft: number): number {
    const keep = this.bestKeep(thrown, throwsLeft);
    return keep === undefined ? this.values.endings[thrown] : this.ofKeeping(keep, throwsLeft);
  }

  /** Of equal boxes, the first. */
  bestRow(thrown: number): number {
    const rows = this.rowsFor(thrown);
    let index = 0;
    while (this.ofScoring(rows[index], thrown) < this.values.endings[thrown] - TIE) index++;
    return rows[index];
  }

  /** Of equal keeps, the largest. Undefined if filling a box is as good. */
  bestKeep(thrown: number, throwsLeft: number): number | undefined {
    if (throwsLeft === 0) return undefined;
    let best: number | undefined;
    let most = this.values.endings[thrown];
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
    return keep === undefined
      ? { score: this.kind.boxes[this.bestRow(thrown)] }
      : { keep: handfuls().dice[keep] };
  }
}
