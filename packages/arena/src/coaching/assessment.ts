// The coach's verdict on one player over many games.
import { type Grade, type Verdict, worstOf } from '@parlor/ai';
import { type GameRecord, Match, Purpose, type Seat, shuffled, Stream, sum, termsOf } from '@parlor/core';
import { coachOf, type GameDefinition } from '../game-definition.ts';
import type { CoachingDependencies } from './coaching.ts';
import { decisionsTask, judgeTask } from './tasks.ts';

const COSTLIEST_SHOWN = 3;

/** A game that `replay` has accepted, and the player's seat in it. */
export interface PlayersGame {
  /** What the reader knows it by: "game 12", or its file. */
  readonly label: string;
  readonly record: GameRecord;
  readonly seat: Seat;
}

export interface CostlyMove extends Verdict<unknown> {
  readonly game: PlayersGame;
  /** The step from 1, as in the bot's `decide` line. */
  readonly id: number;
  /** What the player saw, as lines of text. */
  readonly position: readonly string[];
}

export interface Assessment {
  /** The games from which decisions were valued. */
  readonly games: number;
  /** Those that were valued, of all the unforced ones in the games that were given. */
  readonly decisions: number;
  readonly outOf: number;
  /** Null with no decision. */
  readonly meanCost: number | null;
  /** False if the coach's value of any move is an estimate. */
  readonly exact: boolean;
  readonly grades: Readonly<Record<Grade, number>>;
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

/** A bot makes one slip again and again. Each is shown once, so that three moves teach three things. */
function costliestOf(game: GameDefinition, judged: readonly Judged[]): CostlyMove[] {
  const slips = new Map<string, Judged>();
  for (const move of worstOf(judged)) {
    const slip = JSON.stringify([move.played.action, move.best.action, move.cost.toPrecision(6)]);
    if (!slips.has(slip)) slips.set(slip, move);
  }
  return [...slips.values()]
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
  const places = await Promise.all(
    games.map(({ record, seat }) => pool.run(decisionsTask, { game, record, seat })),
  );
  const all = places.flatMap((own, index) => own.map((place) => ({ index, place })));
  const sample = sampleOf(all, budget);
  const wanted = games.map((): number[] => []);
  for (const { index, place } of sample) wanted[index].push(place);
  let done = 0;
  const byGame = await Promise.all(
    games.map(async (own, index): Promise<Judged[]> => {
      if (wanted[index].length === 0) return [];
      const { record } = own;
      const tables = await cache.load(coachOf(game, termsOf(record)).tables(record.settings), onProgress);
      const verdicts = await pool.run(judgeTask, { game, record, places: wanted[index], tables });
      onProgress?.('Reviewing', (done += verdicts.length) / sample.length);
      return verdicts.map(({ place, ...verdict }) => ({ ...verdict, game: own, id: place + 1 }));
    }),
  );
  const judged = byGame.flat();
  const grades = { best: 0, good: 0, mistake: 0, blunder: 0 };
  for (const { grade } of judged) grades[grade]++;
  return {
    games: wanted.filter((own) => own.length > 0).length,
    decisions: judged.length,
    outOf: all.length,
    meanCost: judged.length === 0 ? null : sum(judged.map(({ cost }) => cost)) / judged.length,
    exact: judged.every(({ exact }) => exact),
    grades,
    costliest: costliestOf(game, judged),
  };
}
