// A profile's progress, in figures and in words.
import type { Scale } from '@parlor/ai';
import type { GameDefinition } from '@parlor/arena';
import { signed } from '@parlor/arena/coaching';
import { counted, grouped, percent, sum } from '@parlor/core';
import { type Rating, spellRatingInFull } from '@parlor/core/ratings';
import {
  type BestKind,
  countUnreviewed,
  type Database,
  type Identity,
  type Ledger,
  ratingOf,
  type StoredProgress,
  storedProgress,
} from '@parlor/persistence';
import type { ChartedGame, CostChart, GameProgress, ProgressReport, ShownProgress } from '../api/index.ts';

/** The latest so many games are set beside as many before them. */
const TREND_GAMES = 10;
const LEAST_TREND_GAMES = 2;

export const BEST_LABELS: Readonly<Record<BestKind, string>> = {
  score: 'Highest score',
  turns: 'Quickest win',
  cost: 'Cleanest game',
};

const plain = (value: number): string => value.toPrecision(3);

/** For a game whose file has gone since it was reviewed. */
const UNKNOWN_SCALE: Scale = {
  ...{ name: 'value', show: plain, showChange: plain, showCost: plain },
  ...{ blunder: Infinity, contested: true },
};

const scaleOf = (game: GameDefinition | undefined): Scale => game?.coach?.scale ?? UNKNOWN_SCALE;

/** The game with the coach whose figures the ledger holds. */
export const gameOfLedger = (game: GameDefinition, { againstRivals }: Ledger): GameDefinition =>
  againstRivals ? { ...game, title: `${game.title} to win`, coach: game.coach?.againstRivals } : game;

/** A cost's figure without its unit. */
const figureOf = (cost: number, { showCost }: Scale): string => showCost(cost).split(' ')[0];

export function bestText(
  game: GameDefinition | undefined,
  kind: BestKind,
  value: number,
  exact = true,
): string {
  if (kind === 'cost') return `${exact ? '' : 'about '}${scaleOf(game).showCost(value)} a decision`;
  if (kind === 'turns') return `in ${game?.turnUnit ?? 'turn'} ${value}`;
  return `${value} ${game?.scoreUnit ?? ''}`.trim();
}

function figuresOf(
  stored: StoredProgress,
  game: GameDefinition | undefined,
  rating: Rating | null,
): GameProgress {
  const { games, reviewed, decisions, bestMoves, blunders, cost } = stored;
  return {
    game: stored.game,
    title: game?.title ?? stored.game,
    scale: game?.coach?.scale.name ?? null,
    exact: stored.estimated === 0,
    rating,
    ...{ games, reviewed, decisions, bestMoves, blunders },
    meanCost: decisions > 0 ? cost / decisions : null,
    meanLuck: reviewed > 0 ? stored.luck / reviewed : null,
    history: stored.recent.map(({ finishedAt, cost: own, ...rest }) => ({
      ...rest,
      endedAt: finishedAt.toISOString(),
      meanCost: rest.decisions > 0 ? own / rest.decisions : null,
    })),
    slips: stored.slips.map((slip) => ({ ...slip, share: slip.cost / cost })),
    bests: stored.bests.map(({ kind, rules, value, number, finishedAt }) => ({
      ...{ kind, rules, value, number, endedAt: finishedAt.toISOString() },
      label: BEST_LABELS[kind],
      text: bestText(game, kind, value, stored.estimated === 0),
    })),
  };
}

const meanCostOf = (games: readonly ChartedGame[]): number =>
  sum(games.map(({ meanCost, decisions }) => (meanCost ?? 0) * decisions)) /
  sum(games.map(({ decisions }) => decisions));

function factsOf(
  figures: GameProgress,
  charted: readonly ChartedGame[],
  scale: Scale,
): ShownProgress['facts'] {
  const { games, reviewed, decisions, bestMoves, blunders, meanCost, meanLuck, exact, rating } = figures;
  const estimate = exact ? '' : ' (an estimate)';
  const facts: { label: string; text: string }[] = [];
  const add = (label: string, text: string): unknown => facts.push({ label, text });
  const passed = games > reviewed ? `, of which ${grouped(games - reviewed)} could not be reviewed` : '';
  add('Games', grouped(games) + passed);
  if (meanCost !== null) {
    add('Cost a decision', scale.showCost(meanCost) + estimate);
    const span = Math.min(TREND_GAMES, charted.length >> 1);
    if (span >= LEAST_TREND_GAMES) {
      const [now, before] = [charted.slice(-span), charted.slice(-2 * span, -span)].map(meanCostOf);
      add(
        `Last ${span} games`,
        `${figureOf(now, scale)}, after ${figureOf(before, scale)} in the ${span} before`,
      );
    }
    add(
      'Best moves',
      `${percent(bestMoves / decisions)} of ${grouped(decisions)}, and ${counted(blunders, 'blunder')}`,
    );
  } else if (reviewed > 0) add('Cost a decision', 'no move has counted yet');
  // A game without chance has exactly none.
  if (meanLuck) add('Luck a game', `${signed(meanLuck, scale)} in ${scale.name}${estimate}`);
  if (rating) add('Rating', `${spellRatingInFull(rating)}, from ${counted(rating.ratedGames, 'rated game')}`);
  return facts;
}

function chartOf(charted: readonly ChartedGame[], scale: Scale): CostChart | null {
  const [first, last] = [charted.at(0), charted.at(-1)];
  if (first === undefined || last === undefined) return null;
  const values = charted.map(({ meanCost }) => meanCost ?? 0);
  const top = Math.max(...values) || 1;
  const unit = scale.showCost(top).split(' ').slice(1).join(' ');
  const estimates = charted.every(({ exact }) => exact) ? '' : ' (estimates)';
  return {
    title: `Cost a decision${unit && `, in ${unit}`}${estimates}`,
    values,
    top: { value: top, text: figureOf(top, scale) },
    from: first.endedAt,
    to: last.endedAt,
  };
}

export function progressReport(
  database: Database,
  who: Identity,
  games: readonly GameDefinition[],
): ProgressReport {
  return database.read(() => ({
    waiting: countUnreviewed(database, who),
    games: storedProgress(database, who).map((stored) => {
      const found = games.find(({ name }) => name === stored.game);
      const game = found && gameOfLedger(found, stored);
      const figures = figuresOf(stored, game, ratingOf(database, who, stored.game) ?? null);
      const charted = figures.history.filter(({ decisions }) => decisions > 0);
      const scale = scaleOf(game);
      return { ...figures, facts: factsOf(figures, charted, scale), chart: chartOf(charted, scale) };
    }),
  }));
}
