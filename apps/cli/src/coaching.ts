import { type Expert, expertOf, TableStore } from '@parlor/ai';
import type { CoachingMeans } from '@parlor/arena/coaching';
import { GAME_IDS, type GameId, GAMES, listed, type TypesOf } from '@parlor/core';
import { type Pool, userFolders, WrongCall } from '@parlor/platform';
import { startProgress } from '@parlor/tournament';
import { warn } from './output.ts';
import { withThreads } from './threads.ts';

type Skill = 'solver' | 'adviser' | 'oddsmaker';

export const gamesWith = (skill: Skill): GameId[] =>
  GAME_IDS.filter((game) => expertOf(game)[skill] !== undefined);

/** One of a game's optional skills, for the command that needs it. */
export function skillOf<K extends GameId, S extends Skill>(
  game: K,
  skill: S,
  command: string,
): NonNullable<Expert<TypesOf[K]>[S]> {
  const found = expertOf(game)[skill];
  if (found === undefined) {
    throw new WrongCall(
      `${GAMES[game].title} has no ${command} command. Choose ${listed(gamesWith(skill), 'or')}.`,
    );
  }
  return found;
}

export const tableStore = (pool: Pool, fresh = false): TableStore =>
  new TableStore({ folder: userFolders().cache, pool, fresh, warn });

/** Lends threads and the cached tables to the work, with a progress bar for whatever must be computed. */
export function withCoaching<Value>(
  { workers, fresh }: { readonly workers?: number; readonly fresh?: boolean },
  work: (means: CoachingMeans) => Promise<Value>,
): Promise<Value> {
  const progress = startProgress();
  const onProgress = (title: string, share: number): void => progress.update(share, title);
  return withThreads(workers, (pool) => work({ pool, tables: tableStore(pool, fresh), onProgress })).finally(
    progress.end,
  );
}
