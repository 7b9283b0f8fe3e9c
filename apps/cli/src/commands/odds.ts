import { required } from '@parlor/arena';
import type { GameId } from '@parlor/core';
import type { Command } from 'commander';
import { gamesWith, skillOf } from '../skills.ts';
import { addHelp, gameArgument, settingsFor } from '../game-options.ts';
import { jsonOption, setOption } from '../options.ts';
import { print, printJson } from '../output.ts';

interface OddsOptions {
  readonly set?: readonly string[];
  readonly json?: boolean;
}

function odds<K extends GameId>(game: K, words: readonly string[], options: OddsOptions): void {
  const { json, lines } = required(
    skillOf(game, 'oddsmaker', 'odds').odds(words, settingsFor(game, options.set)),
  );
  if (options.json) printJson(json);
  else print(lines);
}

export function defineOddsCommand(command: Command): void {
  const games = gamesWith('oddsmaker');
  command
    .description('Print exact odds.')
    .addArgument(gameArgument('<game>', games))
    .argument(
      '[details...]',
      "a battle's attackers (less the army that stays behind) and defenders, or the boxes of a sheet",
    )
    .addOption(setOption())
    .addOption(jsonOption())
    .action(odds);
  addHelp(
    command,
    games.flatMap((game) => skillOf(game, 'oddsmaker', 'odds').examples),
    games,
  );
}
