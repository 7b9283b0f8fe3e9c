import { type GameDefinition, listGames, loadGame, required } from '@parlor/arena';
import { folded, listed, parseSettings, type SettingValues } from '@parlor/core';
import { inColumns, WrongCall } from '@parlor/platform';
import { Argument, type Command } from 'commander';

/** `games` are those of `gamesInHelp`. */
export const gameArgument = (games: readonly GameDefinition[], spelled = '<game>'): Argument =>
  new Argument(
    spelled,
    listed(
      games.map(({ name }) => name),
      'or',
    ),
  );

/** An action whose first argument is a game. */
export const withGame =
  <Rest extends unknown[]>(action: (game: GameDefinition, ...rest: Rest) => void | Promise<void>) =>
  async (typed: string, ...rest: Rest): Promise<void> =>
    action(await loadGame(typed), ...rest);

/** The games that a command's help tells of. Unless the help is asked for, none is loaded. */
export async function gamesInHelp(
  args: readonly string[],
  takes: (game: GameDefinition) => unknown = () => true,
): Promise<GameDefinition[]> {
  return args.some((word) => ['help', '--help', '-h'].includes(word))
    ? (await listGames()).filter(takes)
    : [];
}

export const settingsFor = (game: GameDefinition, assignments: readonly string[] = []): SettingValues =>
  required(parseSettings<SettingValues>(game.settings, assignments));

/** For a map option in a game that has no maps. */
export const mapRefusal = (game: GameDefinition, flag: string): WrongCall =>
  new WrongCall(`${game.title} is not played on a map: leave out ${flag}.`);

function gameHelp(game: GameDefinition): string[] {
  const { title, seats, settings } = game;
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
    ...indented(inColumns(game.bots.map(({ name, summary }) => [name, summary]))),
  ];
}

/** Ends a command's help with examples, and the settings and bots of the game named, or else of all `games`. */
export function addHelp(
  command: Command,
  examples: readonly string[],
  games: readonly GameDefinition[] = [],
): Command {
  return command.addHelpText('after', () => {
    const named = games.filter((game) => command.args.map(folded).includes(game.name));
    const aboutGames = (named.length > 0 ? named : games).flatMap(gameHelp);
    return [...aboutGames, '', 'Examples:', ...examples.map((example) => `  ${example}`)].join('\n');
  });
}

type Part = 'solver' | 'oddsmaker' | 'solitaire';

/** One of a game's optional parts. The refusal names the games that have it. */
export async function partOf<Name extends Part>(
  game: GameDefinition,
  part: Name,
  lack: string,
): Promise<NonNullable<GameDefinition[Name]>> {
  const found = game[part];
  if (found !== undefined) return found;
  const others = (await listGames()).flatMap((other) => (other[part] ? other.name : []));
  throw new WrongCall(
    `${game.title} ${lack}. Choose ${listed(others, 'or')}${part === 'solitaire' ? ', or use parlor tournament' : ''}.`,
  );
}
