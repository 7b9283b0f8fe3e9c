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
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';

export const MOST_WORKERS = 256;
export const MOST_TURNS = 1_000_000;

/** Reads an option's whole number; 1,000,000 and 1_000_000 are as good as 1000000. */
export const wholeNumberFrom =
  (least: number, most: number) =>
  (text: string): number => {
    const number = /^\d+$|^\d{1,3}([,_]\d{3})+$/.test(text.trim()) ? Number(text.replace(/\D/g, '')) : NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

/** For an option that may be repeated. */
export const collected = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** For a comma list, which may also be repeated. */
export const commaList = (text: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  ...text.split(',').flatMap((item) => item.trim() || []),
];

export const gameArgument = (spelled = '<game>', games: readonly GameId[] = GAME_IDS): Argument =>
  new Argument(spelled, listed(games, 'or')).argParser((typed) => required(chooseGame(typed)));

export const setOption = (): Option =>
  new Option('--set <key=value>', 'change a setting of the game; may be repeated').argParser(collected);

export const seedOption = (): Option =>
  new Option('--seed <n>', 'the same seed gives the same games; 0 or none takes the time').argParser(
    wholeNumberFrom(0, Number.MAX_SAFE_INTEGER),
  );

export const maxTurnsOption = (): Option =>
  new Option(
    '--max-turns <d>',
    'end a game after this many turns, where the game has such a limit',
  ).argParser(wholeNumberFrom(1, MOST_TURNS));

export const workersOption = (): Option =>
  new Option('--workers <n>', 'threads to use (default: one a core)').argParser(
    wholeNumberFrom(1, MOST_WORKERS),
  );

export const jsonOption = (): Option => new Option('--json', 'print one JSON value and nothing else');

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
