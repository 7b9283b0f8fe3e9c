// How the points to come on a sheet may fall, if it is played for the highest average.
import { clamp, range, sum } from '@parlor/core';
import { FIVE_ALIKE_POINTS, THROWS_A_TURN, YAHTZEE_BONUS } from '@parlor/core/yatzy';
import { lastThrows } from './forecast.ts';
import { MOST_ROWS, rowsOf, YAHTZEE_SCORED } from './open-boxes.ts';
import { Planner } from './planner.ts';
import type { Prospects } from './prospects.ts';
import { filledState, keyOfState, type SheetState, turnsLeft } from './sheet-state.ts';

/** With so few turns left, every way in which they can go is followed. */
const COUNTED_TURNS = 3;
/** The chance of five alike in a turn that is played for nothing else, and in the usual turn. */
const FIVE_ALIKE_CHANCE = { forced: 0.046, free: 0.033 };
const MOST_FIVE_ALIKE = 3;

/** Bell curves of one width about each of these points. With a deviation of 0 they are the points themselves. */
export interface Spread {
  readonly points: readonly number[];
  readonly chances: readonly number[];
  readonly deviation: number;
}

const NOTHING: Spread = { points: [0], chances: [1], deviation: 0 };

function varianceOf({ points, chances }: Spread): number {
  const mean = sum(points.map((value, place) => value * chances[place]));
  return sum(points.map((value, place) => (value - mean) ** 2 * chances[place]));
}

export class Spreads {
  private readonly counted = new Map<number, Spread>();
  private estimated: { readonly key: number; readonly spread: Spread } | undefined;
  private readonly boxVariances: (number | undefined)[] = [];

  constructor(private readonly prospects: Prospects) {}

  of(sheet: SheetState): Spread {
    const turns = turnsLeft(sheet);
    if (turns === 0) return NOTHING;
    const key = keyOfState(sheet, this.prospects.settings);
    if (turns > COUNTED_TURNS) {
      // All scores in a lower box leave the same to come, and are asked for in a row.
      if (this.estimated?.key !== key) this.estimated = { key, spread: this.estimate(sheet) };
      return this.estimated.spread;
    }
    const spread = this.counted.get(key) ?? this.count({ ...sheet, total: 0 });
    this.counted.set(key, spread);
    return spread;
  }

  private count(sheet: SheetState): Spread {
    const planner = new Planner(this.prospects).plan(sheet.open, sheet.upper);
    const ends = new Map<number, { filled: SheetState; chance: number }>();
    lastThrows(planner)(0, THROWS_A_TURN).forEach((chance, thrown) => {
      if (chance === 0) return;
      const row = planner.bestRow(thrown);
      const [points, bonus] = [planner.pointsIn(row, thrown), planner.jokerOf(thrown)?.bonus];
      const filled = filledState(sheet, this.prospects, row, points, bonus);
      const key = filled.total * MOST_ROWS + row;
      ends.set(key, { filled, chance: chance + (ends.get(key)?.chance ?? 0) });
    });
    const byPoints = new Map<number, number>();
    for (const { filled, chance } of ends.values()) {
      const later = this.of(filled);
      later.points.forEach((more, place) => {
        const points = filled.total + more;
        byPoints.set(points, (byPoints.get(points) ?? 0) + chance * later.chances[place]);
      });
    }
    return { points: [...byPoints.keys()], chances: [...byPoints.values()], deviation: 0 };
  }

  /**
   * The bonus and five alike come in lumps, so each way in which they can fall has a curve of its own. The
   * other boxes give the curves their width, and the solved table gives the mean of it all.
   */
  private estimate({ open, upper }: SheetState): Spread {
    const { prospects } = this;
    const { settings, kind } = prospects;
    const mean = prospects.of(open, upper);
    const bonusChance = clamp((mean - prospects.of(open, settings['bonus-at'])) / kind.bonus, 0, 1);
    const lumps: number[] = [];
    const chances: number[] = [];
    let lumpsMean = 0;
    for (const [points, chance] of this.fiveAlike(open)) {
      for (const bonus of bonusChance > 0 ? [0, kind.bonus] : [0]) {
        const both = chance * (bonus > 0 ? bonusChance : 1 - bonusChance);
        lumps.push(points + bonus);
        chances.push(both);
        lumpsMean += both * (points + bonus);
      }
    }
    let variance = 0;
    for (const row of rowsOf(open)) if (kind.boxes[row] !== kind.name) variance += this.boxVariance(row);
    return { points: lumps.map((lump) => mean + lump - lumpsMean), chances, deviation: Math.sqrt(variance) };
  }

  /** What their box and the jokers' bonuses may still bring. */
  private fiveAlike(open: number): [points: number, chance: number][] {
    const { settings, kind, prizeRow } = this.prospects;
    const first = (open >> kind.rowOf(kind.name)) & 1 ? FIVE_ALIKE_POINTS : 0;
    if (first === 0 && (open & YAHTZEE_SCORED) === 0) return [[0, 1]];
    const isForced = settings.order === 'forced';
    const [tries, each] = [isForced ? 1 : turnsLeft({ open }), FIVE_ALIKE_CHANCE[settings.order]];
    const most = prizeRow < 0 || isForced ? 1 : MOST_FIVE_ALIKE;
    let [exactly, orMore] = [(1 - each) ** tries, 1];
    return range(most + 1).map((count) => {
      const chance = count === most ? orMore : exactly;
      orMore -= exactly;
      exactly *= (((tries - count) / (count + 1)) * each) / (1 - each);
      return [count > 0 && first > 0 ? first + (count - 1) * YAHTZEE_BONUS : count * YAHTZEE_BONUS, chance];
    });
  }

  /** Of a turn that is played for that box alone. */
  private boxVariance(row: number): number {
    const alone = { open: 1 << row, upper: this.prospects.settings['bonus-at'], total: 0 };
    return (this.boxVariances[row] ??= varianceOf(this.of(alone)));
  }
}

let latest: { readonly rules: string; readonly spreads: Spreads } | undefined;

/** What was counted in one game serves the thread's later ones, as long as the settings stay. */
export function spreadsOf(prospects: Prospects): Spreads {
  const rules = JSON.stringify(prospects.settings);
  if (latest?.rules !== rules) latest = { rules, spreads: new Spreads(prospects) };
  return latest.spreads;
}
