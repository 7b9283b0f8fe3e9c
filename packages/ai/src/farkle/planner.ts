import { range } from '@parlor/core';
import {
  type FarkleSettings,
  type FarkleView,
  type Keep,
  hasOpened,
  leadOf,
  leastBankOf,
  penaltyAtStake,
  type Scoring,
  scoringOf,
} from '@parlor/core/farkle';
import { tableFrom, type SolverTables } from '../tables/index.ts';
import { Chase } from './chase.ts';
import { Duel } from './duel.ts';
import { duelTable } from './duel-table.ts';
import { chasersOf, isLastTurn, lastTurnStakes } from './last-turn.ts';
import { Solitaire } from './solitaire.ts';
import { inSteps } from './steps.ts';
import { LANES, type Stakes, type ThrowValues, TurnSolver } from './turn-solver.ts';

/** Solved turns are remembered up to this total, in steps. Few turns get further; those are solved again. */
const REMEMBERED_TOTAL = 40;
/** Each holds `LANES` turns in 16 kB. Targets up to 10,000 never fill it. */
const MOST_REMEMBERED = 8192;

/**
 * What each keep of the roll is worth to the mover: the chance to beat the best rival, or in a last turn to
 * beat them all. Alone at the table, values are as `Solitaire` counts them.
 */
interface Prospects {
  /** Whether or not it may be banked. */
  readonly ofBanking: (keep: Keep) => number;
  readonly ofThrowing: (keep: Pick<Keep, 'points' | 'diceLeft'>) => number;
}

/** Values any decision under one set of settings, by solving its turn again from the small table. */
export class Planner {
  readonly chase: Chase;
  readonly duel: Duel;
  private readonly scoring: Scoring;
  private readonly solver: TurnSolver;
  private readonly remembered = new Map<number, ThrowValues>();
  private solvedSolitaire: Solitaire | undefined;

  constructor(
    private readonly settings: FarkleSettings,
    table: Float64Array,
  ) {
    this.scoring = scoringOf(settings);
    this.solver = new TurnSolver(settings);
    this.chase = new Chase(settings, this.solver);
    this.duel = new Duel(settings, table, this.chase);
  }

  get solitaire(): Solitaire {
    return (this.solvedSolitaire ??= new Solitaire(this.settings, this.solver));
  }

  prospects(view: FarkleView): Prospects {
    const { duel } = this;
    const mine = inSteps(view.scores[view.mover]);
    const penalty = inSteps(penaltyAtStake(view, this.settings));
    const least = inSteps(leastBankOf(view, view.mover, this.settings));
    // What sets a turn apart, besides the scores.
    const kind = 2 * penalty + (hasOpened(view, view.mover) ? 0 : 1);
    if (view.scores.length === 1) {
      const { solitaire } = this;
      const stakesAt = (score: number): Stakes => solitaire.stakes(score, Math.min(penalty, score), least);
      // Negative numbers keep a solitaire's series apart from a duel's.
      return this.inSeries(view, -1 - kind, mine, stakesAt);
    }
    if (isLastTurn(view)) return this.inLastTurn(view);
    const stakesAt = (theirs: number): Stakes => duel.stakes(mine, theirs, penalty, least);
    return this.inSeries(view, kind * duel.target + mine, mine - inSteps(leadOf(view)), stakesAt);
  }

  private inLastTurn(view: FarkleView): Prospects {
    const stakes = lastTurnStakes(view, this.settings, this.chase);
    if (view.finalRoundBy === null || chasersOf(view).length > 0) return this.afresh(view, stakes);
    const goal = Math.max(1 - inSteps(leadOf(view)), stakes.least);
    return prospectsOf(view, stakes, (total, dice) => this.chase.ofThrowing(goal, total, dice));
  }

  /** A series is the turns that differ in one score only. Neighbours in it are solved and remembered together. */
  private inSeries(
    view: FarkleView,
    series: number,
    score: number,
    stakesAt: (score: number) => Stakes,
  ): Prospects {
    if (this.highestTotal(view) > REMEMBERED_TOTAL) return this.afresh(view, stakesAt(score));
    const { remembered, duel } = this;
    const lane = score % LANES;
    const first = score - lane;
    const key = series * duel.target + first;
    const known = remembered.get(key);
    const values = known ?? this.solveNeighbours(first, stakesAt);
    if (known === undefined) {
      if (remembered.size === MOST_REMEMBERED) remembered.clear();
      remembered.set(key, values);
    }
    return prospectsOf(view, stakesAt(score), (total, dice) => values.at(lane, total, dice));
  }

  private solveNeighbours(first: number, stakesAt: (score: number) => Stakes): ThrowValues {
    const turns = range(Math.min(LANES, this.duel.target - first)).map((lane) => stakesAt(first + lane));
    return this.solver.solve(turns, 0, REMEMBERED_TOTAL);
  }

  private afresh(view: FarkleView, stakes: Stakes): Prospects {
    const values = this.solver.solve([stakes], inSteps(view.turnTotal), this.highestTotal(view));
    return prospectsOf(view, stakes, (total, dice) => values.at(0, total, dice));
  }

  private highestTotal({ turnTotal, roll }: FarkleView): number {
    return inSteps(turnTotal + (this.scoring.keepsOf(roll).at(0)?.points ?? 0));
  }
}

function prospectsOf(
  { turnTotal }: FarkleView,
  { bank }: Stakes,
  throwing: (total: number, dice: number) => number,
): Prospects {
  return {
    ofBanking: ({ points }) => bank(inSteps(turnTotal + points)),
    ofThrowing: ({ points, diceLeft }) => throwing(inSteps(turnTotal + points), diceLeft),
  };
}

let latest: { readonly key: string; readonly planner: Planner } | undefined;

/** A thread keeps the planner that it last used, so what that remembers serves a whole tournament. */
export function plannerOf(settings: FarkleSettings, tables: SolverTables): Planner {
  const spec = duelTable(settings);
  const key = `${spec.key} ${settings['three-farkles']}`;
  if (latest?.key !== key) latest = { key, planner: new Planner(settings, tableFrom(tables, spec)) };
  return latest.planner;
}
