import { BUILT_IN_GAMES, loadGame, required } from '@parlor/arena';
import { chooseName, folded, listed } from '@parlor/core';
import { RATING_NOTE, spellAnchors, spellRating } from '@parlor/core/ratings';
import {
  type Database,
  leaderboard,
  rankedGames,
  type Ranking,
  RANKINGS,
  type RatedRow,
  usingDatabase,
} from '@parlor/persistence';
import { userFolders } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import type { Command } from 'commander';
import { addHelp } from '../game-options.ts';
import { jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { actingAs, asOption } from './users-passwords.ts';

interface LeaderboardOptions {
  readonly game?: string;
  readonly by?: Ranking;
  readonly as?: string;
  readonly json?: boolean;
}

export const percentageInWords = (percentage: number | null): string => percentage?.toFixed(1) ?? '-';

/** A game that has been ranked needs no file. */
const gameName = async (database: Database, typed: string): Promise<string> =>
  rankedGames(database).find((name) => folded(name) === folded(typed)) ?? (await loadGame(typed)).name;

/** A table for each game. */
function ratingLines(standings: readonly RatedRow[]): string[] {
  if (standings.length === 0) return ['No profile has a rating yet.'];
  const tables = [...new Set(standings.map(({ game }) => game))].flatMap((game) => {
    const rows = standings
      .filter((row) => row.game === game)
      .map((row) =>
        [row.rank, row.username, game, spellRating(row), `±${row.uncertainty}`, row.ratedGames].map(String),
      );
    const table = inColumns(
      [['rank', 'username', 'game', 'rating', 'uncertainty', 'games'], ...rows],
      ['right', 'left', 'left', 'left', 'right', 'right'],
    );
    return [...[...table, spellAnchors(game)].filter(Boolean), ''];
  });
  return [...tables, RATING_NOTE];
}

async function showLeaderboard(options: LeaderboardOptions): Promise<void> {
  const standings = await usingDatabase(userFolders().data, async (database) => {
    if (options.as !== undefined) await actingAs(database, options.as);
    const game = options.game === undefined ? undefined : await gameName(database, options.game);
    return leaderboard(database, { game, by: options.by });
  });
  if (options.json) return printJson(standings);
  if (options.by === 'rating') return print(ratingLines(standings.filter((row) => 'rating' in row)));
  if (standings.length === 0) return print(['No profile has finished a ranked game yet.']);
  const rows = standings.map(({ rank, username, winPercentage, wins, losses, draws }) =>
    [rank, username, percentageInWords(winPercentage), wins, losses, draws].map(String),
  );
  print(
    inColumns(
      [['rank', 'username', 'win %', 'wins', 'losses', 'draws'], ...rows],
      ['right', 'left', 'right', 'right', 'right', 'right'],
    ),
  );
}

export function defineLeaderboardCommand(command: Command): void {
  command
    .description('Rank the profiles. Games with a hint, an undo, a cheater or one seat do not count.')
    .option('--game <game>', `${listed([...BUILT_IN_GAMES, 'a game file'], 'or')} (default: all)`)
    .option('--by <ranking>', 'percentage (the default), wins or rating', (typed) =>
      required(chooseName('ranking', typed, RANKINGS)),
    )
    .addOption(asOption())
    .addOption(jsonOption())
    .action(showLeaderboard);
  addHelp(command, [
    'parlor leaderboard',
    'parlor leaderboard --by rating',
    'parlor leaderboard --game mancala --by wins --json',
  ]);
}
