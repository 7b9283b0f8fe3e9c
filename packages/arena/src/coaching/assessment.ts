// The coach's verdict on one player over many games.
import { type Grade, type Move, worstOf } from '@parlor/ai';
import { type GameRecord, Match, Purpose, type Seat, shuffled, Stream, sum, termsOf } from '@parlor/core';
import { coachOf, type GameDefinition } from '../game-definition.ts';
import type { CoachingDependencies } from './coaching.ts';
import { type JudgedStep, judgeTask, movesTask } from './tasks.ts';

const COSTLIEST_SHOWN = 3;

/** A game that `replay` has accepted, and the player's seat in it. */
export interface PlayersGame {
  /** What the reader knows it by: "game 12", or its file. */
  readonly label: string;
  readonly record: GameRecord;
  readonly seat: Seat;
}

export interface CostlyMove extends JudgedStep {
  readonly game: PlayersGame;
  /** What the player saw, as lines of text. */
  readonly position: readonly string[];
}

/** All the moves with one kind of fault. */
interface Slip {
  readonly kind: string;
  readonly moves: number;
  readonly cost: number;
}

export interface Assessment {
  /** The games from which decisions were valued. */
  readonly games: number;
  /** Those that were valued, of all the unforced ones in the games that were given. */
  readonly decisions: number;
  readonly outOf: number;
  /** Null with no decision. */
  readonly meanCost: number | null;
  /** Of that mean, were the decisions independent. Null with fewer than two. */
  readonly standardError: number | null;
  /** False if the coach's value of any move is an estimate. */
  readonly exact: boolean;
  readonly grades: Readonly<Record<Grade, number>>;
  /** The costliest kind first. */
  readonly slips: readonly Slip[];
  readonly costliest: readonly CostlyMove[];
}

/** At most so many, drawn at random but always alike. Even steps could meet the same phase of every turn. */
export const sampleOf = <Item>(items: readonly Item[], most: number): Item[] =>
  shuffled(items, new Stream(0, Purpose.sample)).slice(0, most);

type Judged = Omit<CostlyMove, 'position'>;

function positionAt(game: GameDefinition, { game: { record, seat }, id, played, best }: Judged): string[] {
  const match = new Match(game, record, { keepSteps: false });
  for (const step of record.steps.slice(0, id - 1)) match.retake(step);
  const view = match.view(seat);
  const info = { names: record.seats.map(({ name }) => name), terms: match.terms };
  return (
    game.position?.(view, seat, info, [played.action, best.action]) ?? game.show?.(view).split('\n') ?? []
  );
}

function slipsIn(judged: readonly Judged[]): Slip[] {
  const kinds = new Set(judged.flatMap(({ slip }) => slip ?? []));
  return Array.from(kinds, (kind) => {
    const costs = judged.flatMap(({ slip, cost }) => (slip === kind ? cost : []));
    return { kind, moves: costs.length, cost: sum(costs) };
  }).sort((one, other) => other.cost - one.cost);
}

function meanOf(costs: readonly number[]): Pick<Assessment, 'meanCost' | 'standardError'> {
  const count = costs.length;
  const mean = sum(costs) / count;
  const variance = sum(costs.map((cost) => (cost - mean) ** 2)) / (count - 1);
  return { meanCost: count > 0 ? mean : null, standardError: count > 1 ? Math.sqrt(variance / count) : null };
}

/** A bot that draws no luck meets one position again and again. The same move at the same cost is listed once. */
function costliestOf(game: GameDefinition, judged: readonly Judged[]): CostlyMove[] {
  const distinct = new Map<string, Judged>();
  for (const move of worstOf(judged)) {
    const key = JSON.stringify([move.played.action, move.best.action, move.cost.toPrecision(6)]);
    if (!distinct.has(key)) distinct.set(key, move);
  }
  return [...distinct.values()]
    .slice(0, COSTLIEST_SHOWN)
    .map((move) => ({ ...move, position: positionAt(game, move) }));
}

/** Values at most `budget` of the player's decisions in these games, whose terms the coach must support. */
export async function assess(
  game: GameDefinition,
  games: readonly PlayersGame[],
  budget: number,
  { pool, tables: cache, onProgress }: CoachingDependencies,
): Promise<Assessment> {
  const moves = await Promise.all(games.map(({ record }) => pool.run(movesTask, { game, record })));
  const all = moves.flatMap((made, index) =>
    made.filter(({ seat }) => seat === games[index].seat).map((move) => ({ index, move })),
  );
  const sample = sampleOf(all, budget);
  const wanted = games.map((): Move[] => []);
  for (const { index, move } of sample) wanted[index].push(move);
  for (const own of wanted) own.sort((one, other) => one.places[0] - other.places[0]);
  let done = 0;
  const byGame = await Promise.all(
    games.map(async (own, index): Promise<Judged[]> => {
      if (wanted[index].length === 0) return [];
      const { record } = own;
      const tables = await cache.load(coachOf(game, termsOf(record)).tables(record.settings), onProgress);
      const verdicts = await pool.run(judgeTask, { game, record, moves: wanted[index], tables });
      onProgress?.('Reviewing', (done += verdicts.length) / sample.length);
      return verdicts.map((verdict) => ({ ...verdict, game: own }));
    }),
  );
  const judged = byGame.flat();
  const grades = { best: 0, good: 0, mistake: 0, blunder: 0 };
  for (const { grade } of judged) grades[grade]++;
  return {
    games: wanted.filter((own) => own.length > 0).length,
    decisions: judged.length,
    outOf: all.length,
    ...meanOf(judged.map(({ cost }) => cost)),
    exact: judged.every(({ exact }) => exact),
    grades,
    slips: slipsIn(judged),
    costliest: costliestOf(game, judged),
  };
}
