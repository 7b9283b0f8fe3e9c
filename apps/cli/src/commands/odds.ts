import { type GameDefinition, required } from '@parlor/arena';
import type { Command } from 'commander';
import { addHelp, gameArgument, gamesInHelp, partOf, settingsFor, withGame } from '../game-options.ts';
import { jsonOption, rulesOption, setOption } from '../options.ts';
import { print, printJson } from '../output.ts';

interface OddsOptions {
  readonly set?: readonly string[];
  readonly json?: boolean;
}

async function odds(game: GameDefinition, words: readonly string[], options: OddsOptions): Promise<void> {
  const oddsmaker = await partOf(game, 'oddsmaker', 'has no odds command');
  const { json, lines } = required(oddsmaker.odds(words, settingsFor(game, options.set)));
  if (options.json) printJson(json);
  else print(lines);
}

export async function defineOddsCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args, ({ oddsmaker }) => oddsmaker);
  command
    .description('Print exact odds.')
    .addArgument(gameArgument(games, '<game>', false))
    .argument(
      '[details...]',
      "a battle's attackers (less the army that stays behind) and defenders, or the boxes of a sheet",
    )
    .addOption(rulesOption())
    .addOption(setOption())
    .addOption(jsonOption())
    .action(withGame(odds));
  addHelp(
    command,
    games.flatMap(({ oddsmaker }) => oddsmaker?.examples ?? []),
    games,
  );
}
