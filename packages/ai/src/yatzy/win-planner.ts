import type { YatzySettings, YatzyView } from '@parlor/core/yatzy';
import { TIE } from '../choosing.ts';
import { Duel, DUEL_TURNS } from './duel.ts';
import { Field } from './field.ts';
import { keepsFrom } from './handfuls.ts';
import { YAHTZEE_SCORED } from './open-boxes.ts';
import { Planner } from './planner.ts';
import type { Prospects } from './prospects.ts';
import { endingsOf, filledState, type SheetState, stateOf, turnsLeft } from './sheet-state.ts';
import { spreadsOf } from './spread.ts';
import { turnSolver, TurnValues } from './turn-solver.ts';

/** An estimate this near to 0 or 1 says only that the game is decided. */
const ALL_BUT_DECIDED = 0.001;

/** A move's chance to win, and its points to come if they are played for. */
interface Worth {
  readonly chance: number;
  readonly points: number;
}

/** For `sort`. The expected score decides between moves with the same chance. */
export function likeliestFirst(one: Worth, other: Worth): number {
  if (Math.abs(other.chance - one.chance) > TIE) return other.chance - one.chance;
  return Math.abs(other.points - one.points) > TIE ? other.points - one.points : 0;
}

/** The other sheets that are still in the game. */
export const rivalsOf = ({ sheets }: YatzyView, seat: number, settings: YatzySettings): SheetState[] =>
  sheets.flatMap((sheet, other) => (other === seat || sheet.forfeited ? [] : stateOf(sheet, settings)));

/** One turn, played for the chance to win. The values that it inherits are still points. */
class WinPlanner extends Planner {
  /** False if the chances are estimates. */
  readonly exact: boolean;
  private readonly chanceWith: (filled: SheetState) => number;
  private readonly chances = new TurnValues();
  /** By the total and the open boxes that the turn leaves. */
  private readonly known = new Map<number, number>();

  constructor(
    private readonly prospects: Prospects,
    private readonly sheet: SheetState,
    rivals: readonly SheetState[],
  ) {
    super(prospects);
    if (rivals.length === 1 && turnsLeft(sheet) <= DUEL_TURNS) {
      const duel = new Duel(prospects);
      this.exact = true;
      this.chanceWith = (filled) => duel.afterTurn(filled, rivals[0]);
    } else {
      const field = new Field(spreadsOf(prospects), rivals);
      this.exact = rivals.every((rival) => turnsLeft(rival) === 0);
      this.chanceWith = (filled) => field.chanceOf(filled);
    }
    const endings = endingsOf(sheet, prospects, (filled) => this.chanceAfter(filled));
    turnSolver().solveEndings(endings, this.chances);
    this.plan(sheet.open, sheet.upper);
  }

  worthOfScoring(row: number, thrown: number): Worth {
    const [points, bonus] = [this.pointsIn(row, thrown), this.jokerOf(thrown)?.bonus];
    const filled = filledState(this.sheet, this.prospects, row, points, bonus);
    return { chance: this.settled(this.chanceAfter(filled)), points: this.ofScoring(row, thrown) };
  }

  worthOfKeeping(keep: number, throwsLeft: number): Worth {
    const chance = this.settled(this.chances.keeps[throwsLeft - 1][keep]);
    return { chance, points: this.ofKeeping(keep, throwsLeft) };
  }

  /** With these dice on the table. */
  chanceOfThrow(thrown: number, throwsLeft: number): number {
    const { endings, keeps } = this.chances;
    const others = throwsLeft > 0 ? keepsFrom(thrown).map((keep) => keeps[throwsLeft - 1][keep]) : [];
    return Math.min(1, Math.max(endings[thrown], ...others));
  }

  /** Before a throw, which `throwsLeft` counts. */
  chanceOfThrowing(keep: number, throwsLeft: number): number {
    const { endings, keeps } = this.chances;
    return Math.min(1, keeps.at(throwsLeft - 1)?.[keep] ?? turnSolver().valueOfTurn(endings));
  }

  override bestRow(thrown: number): number {
    const scored = this.rowsFor(thrown).map((row) => ({ row, ...this.worthOfScoring(row, thrown) }));
    return scored.reduce((best, next) => (likeliestFirst(best, next) > 0 ? next : best)).row;
  }

  override bestKeep(thrown: number, throwsLeft: number): number | undefined {
    if (throwsLeft === 0) return undefined;
    let best: number | undefined;
    let most = this.worthOfScoring(this.bestRow(thrown), thrown);
    for (const keep of keepsFrom(thrown)) {
      const worth = this.worthOfKeeping(keep, throwsLeft);
      if (likeliestFirst(most, worth) > 0) [best, most] = [keep, worth];
    }
    return best;
  }

  private chanceAfter(filled: SheetState): number {
    const key = filled.total * 2 * YAHTZEE_SCORED + filled.open;
    const chance = this.known.get(key) ?? this.chanceWith(filled);
    this.known.set(key, chance);
    return chance;
  }

  private settled(chance: number): number {
    const margin = this.exact ? 0 : ALL_BUT_DECIDED;
    return chance < margin ? 0 : chance > 1 - margin ? 1 : chance;
  }
}

let latest: { readonly turn: string; readonly planner: WinPlanner } | undefined;

/** Solves the turn of that sheet, unless it is the one solved last. No rival may have more turns left. */
export function planToWin(
  prospects: Prospects,
  sheet: SheetState,
  rivals: readonly SheetState[],
): WinPlanner {
  const turn = JSON.stringify([prospects.settings, sheet, rivals]);
  if (latest?.turn !== turn) latest = { turn, planner: new WinPlanner(prospects, sheet, rivals) };
  return latest.planner;
}
