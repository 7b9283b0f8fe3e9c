import { BOTS } from '@parlor/ai';
import { required } from '@parlor/arena';
import {
  chooseGame,
  folded,
  GAME_IDS,
  type GameId,
  GAMES,
  listed,
  parseSettings,
  type TypesOf,
} from '@parlor/core';
import { inColumns, WrongCall } from '@parlor/platform';
import { Argument, type Command } from 'commander';

export const gameArgument = (spelled = '<game>', games: readonly GameId[] = GAME_IDS): Argument =>
  new Argument(spelled, listed(games, 'or')).argParser((typed) => required(chooseGame(typed)));

export const settingsFor = <K extends GameId>(
  game: K,
  assignments: readonly string[] = [],
): TypesOf[K]['settings'] =>
  required(parseSettings<TypesOf[K]['settings']>(GAMES[game].settings, assignments));

/** For a map option in a game that has no maps. */
export const mapRefusal = (game: GameId, flag: string): WrongCall =>
  new WrongCall(`${GAMES[game].title} is not played on a map: leave out ${flag}.`);

function gameHelp(game: GameId): string[] {
  const { title, seats, settings } = GAMES[game];
  const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
  return [
    '',
    `${title} settings (--set), for ${[...new Set(seats)].join(' to ')} players:`,
    ...indented(
      settings.fields.flatMap(({ key, allowed, offered, meaning }) => [
        `${key}: ${allowed} (default ${offered[0]})`,
        `    ${meaning}`,
      ]),
    ),
    `${title} bots:`,
    ...indented(inColumns(BOTS[game].map(({ name, summary }) => [name, summary]))),
  ];
}

/** Ends a command's help with examples, and the settings and bots of the game named, or else of all `games`. */
export function addHelp(
  command: Command,
  examples: readonly string[],
  games: readonly GameId[] = [],
): Command {
  return command.addHelpText('after', () => {
    const named = games.filter((game) => command.args.map(folded).includes(game));
    const aboutGames = (named.length > 0 ? named : games).flatMap(gameHelp);
    return [...aboutGames, '', 'Examples:', ...examples.map((example) => `  ${example}`)].join('\n');
  });
}
