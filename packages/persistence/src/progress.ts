// A profile's progress, read from running sums and its latest games, so that it is as quick however many there are.
import * as z from 'zod';
import { flagColumn, timeColumn } from './columns.ts';
import type { Database } from './database.ts';
import type { Identity } from './rights.ts';

/** How many games a chart of progress goes back. */
const RECENT_GAMES = 100;

/** The highest score, the fewest turns to a win, and the least cost a decision. */
const BEST_KINDS = ['score', 'turns', 'cost'] as const;
export type BestKind = (typeof BEST_KINDS)[number];

export const isBetter = (kind: BestKind, value: number, than: number): boolean =>
  kind === 'score' ? value > than : value < than;

/** No game's name ends so. */
const AGAINST_RIVALS = '+rivals';

/** A game's figures on one scale. Those of its coach against rivals, if it has one, are kept apart. */
export interface Ledger {
  readonly game: string;
  readonly againstRivals?: boolean;
}

/** What stands for it in the `game` column of reviews and their sums. */
export const ledgerKey = ({ game, againstRivals }: Ledger): string =>
  againstRivals ? game + AGAINST_RIVALS : game;

/** Only the least cost depends on the coach, so a game's ledgers share the other bests. */
export const bestKey = (ledger: Ledger, kind: BestKind): string =>
  kind === 'cost' ? ledgerKey(ledger) : ledger.game;

const totalsRow = z.object({
  game: z.string(),
  games: z.int(),
  reviewed: z.int(),
  /** The reviewed games in which any value was an estimate. */
  estimated: z.int(),
  decisions: z.int(),
  bestMoves: z.int(),
  blunders: z.int(),
  cost: z.number(),
  luck: z.number(),
});
const recentRow = z.object({
  number: z.int(),
  finishedAt: timeColumn,
  decisions: z.int(),
  cost: z.number(),
  luck: z.number(),
  exact: flagColumn,
});
const slipRow = z.object({ kind: z.string(), moves: z.int(), cost: z.number() });
const bestRow = z.object({
  rules: z.string(),
  kind: z.enum(BEST_KINDS),
  value: z.number(),
  number: z.int(),
  finishedAt: timeColumn,
  /** The best of all the other games. */
  runnerUp: z.number().nullable(),
});

export type PersonalBest = Readonly<z.infer<typeof bestRow>>;

/** Of one ledger. Costs and luck are sums, on its coach's scale. */
export interface StoredProgress extends Ledger, Readonly<z.infer<typeof totalsRow>> {
  /** The latest reviewed games, the oldest first. */
  readonly recent: readonly Readonly<z.infer<typeof recentRow>>[];
  /** The costliest kind first. */
  readonly slips: readonly Readonly<z.infer<typeof slipRow>>[];
  readonly bests: readonly PersonalBest[];
}

/** The latest first. */
export const personalBests = (database: Database, who: Identity, ledger: Ledger): PersonalBest[] =>
  database.rows(
    bestRow,
    `SELECT rules, kind, value, number, finished_at AS finishedAt, runner_up AS runnerUp
     FROM personal_bests JOIN results USING (number)
     WHERE profile = ?1 AND game IN (?2, ?3) AND game = iif(kind = 'cost', ?2, ?3) ORDER BY number DESC, kind DESC`,
    [who.id, ledgerKey(ledger), ledger.game],
  );

/** For each ledger of the games that the profile has played, the one last reviewed first. */
export function storedProgress(database: Database, who: Identity): StoredProgress[] {
  const totals = `SELECT game, games, reviewed, estimated, decisions, best_moves AS bestMoves, blunders, cost, luck
    FROM review_totals WHERE profile = ?`;
  const recent = `SELECT number, finished_at AS finishedAt, decisions, cost, luck, exact
    FROM reviews JOIN results USING (number) WHERE profile = ? AND game = ? ORDER BY reviews.number DESC LIMIT ?`;
  const slips = 'SELECT kind, moves, cost FROM slip_totals WHERE profile = ? AND game = ? ORDER BY cost DESC';
  const latest = (progress: StoredProgress): number => progress.recent.at(-1)?.number ?? 0;
  return database
    .read(() =>
      database.rows(totalsRow, totals, [who.id]).map((row) => {
        const againstRivals = row.game.endsWith(AGAINST_RIVALS);
        const ledger = againstRivals
          ? { game: row.game.slice(0, -AGAINST_RIVALS.length), againstRivals }
          : { game: row.game };
        return {
          ...row,
          ...ledger,
          recent: database.rows(recentRow, recent, [who.id, row.game, RECENT_GAMES]).reverse(),
          slips: database.rows(slipRow, slips, [who.id, row.game]),
          bests: personalBests(database, who, ledger),
        };
      }),
    )
    .sort((one, other) => latest(other) - latest(one));
}
