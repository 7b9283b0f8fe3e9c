import { createHash } from 'node:crypto';
import { ALL_GAMES } from '@parlor/core/testing/games';
import {
  allProfiles,
  type Database,
  favouritesOf,
  finishedGames,
  identify,
  imageOf,
  latestResult,
  leaderboard,
  loadPreferences,
  logIn,
  resumeGame,
  unfinishedGames,
  usageOf,
} from '../index.ts';

export const FIXTURE_PASSWORD = 'fixture';

/** The released versions did not list them. */
const withoutSettings = (game) => ({ ...game, settings: undefined });

/** What a fixture holds, read through the package, as JSON. It logs the administrator in. */
export async function contentsOf(database: Database) {
  const admin = await identify(database, 'admin', FIXTURE_PASSWORD);
  const contents = {
    profiles: allProfiles(database, admin),
    image: createHash('sha256').update(imageOf(database, 'admin')).digest('hex'),
    favourites: favouritesOf(database, admin),
    leaderboard: leaderboard(database),
    usage: usageOf(database, admin),
    preferences: loadPreferences(database),
    finished: finishedGames(database, 0, latestResult(database)).map(withoutSettings),
    unfinished: unfinishedGames(database, ALL_GAMES, 100).map((game) => {
      const { profiles, decisions, assisted } = resumeGame(database, ALL_GAMES, game.id, [admin]);
      return {
        ...withoutSettings(game),
        profiles: profiles.map(({ id }) => id),
        decisions: decisions.length,
        assisted,
      };
    }),
    news: logIn(database, admin),
  };
  return JSON.parse(JSON.stringify(contents));
}
