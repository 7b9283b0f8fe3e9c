import type { Solver } from '@parlor/ai';
import { type GameDefinition, listGames, loadGame, replayFile, required } from '@parlor/arena';
import { otherName, shippedRuleSets } from '@parlor/arena/rule-sets';
import { folded, listed, parseSettings, type SettingValues, sourceChange } from '@parlor/core';
import { inPlainColumns, WrongCall } from '@parlor/platform';
import { Argument, type Command, Option } from 'commander';
import { collected } from './options.ts';
import { warn } from './output.ts';
import { loadWithRules } from './rules.ts';

/** `games` are those of `gamesInHelp`. */
export const gameArgument = (games: readonly GameDefinition[], spelled = '<game>', files = true): Argument =>
  new Argument(spelled, listed([...games.map(({ name }) => name), ...(files ? ['a game file'] : [])], 'or'));

export interface GameFileOptions {
  readonly game?: readonly string[];
}

/** For a command that finds its game by the name in a record, a stored run or a job. */
export const gameFileOption = (meaning: string): Option =>
  new Option('--game <file>', `${meaning}, unless it is in your games folder`).argParser(collected);

export const givenGames = ({ game: files = [] }: GameFileOptions): Promise<GameDefinition[]> =>
  Promise.all(files.map(loadGame));

/** A record that `replay` has accepted. It warns if the game's file has changed since. */
export async function openRecord(file: string, options: GameFileOptions): ReturnType<typeof replayFile> {
  const opened = await replayFile(file, await givenGames(options));
  const change = sourceChange(opened.game, opened.record.source);
  if (change !== undefined) warn(`${change} The record's steps still give its outcome.`);
  return opened;
}

/** An action whose first argument is a game. */
export const withGame = <Rest extends unknown[]>(
  action: (game: GameDefinition, ...rest: Rest) => void | Promise<void>,
) =>
  async function (this: Command, typed: string, ...rest: Rest): Promise<void> {
    return action(await loadWithRules(this, typed, loadGame), ...rest);
  };

/** The games that a command's help tells of. Unless the help is asked for, none is loaded. */
export async function gamesInHelp(
  args: readonly string[],
  takes: (game: GameDefinition) => unknown = () => true,
): Promise<GameDefinition[]> {
  if (!args.some((word) => ['help', '--help', '-h'].includes(word))) return [];
  // Only the word in the game's place: another that ends in .js may be a bot, which must not be run.
  const [command, first = '', second = ''] = args.filter((word) => word !== 'help');
  const word = command === 'bot' ? second : first;
  const given = /^[^-].*\.m?js$/i.test(word) ? [await loadGame(word)] : [];
  return (await listGames(given)).filter(takes);
}

export const settingsFor = (game: GameDefinition, assignments: readonly string[] = []): SettingValues =>
  required(parseSettings<SettingValues>(game.settings, assignments));

/** For a map option in a game that has no maps. */
export const mapRefusal = (game: GameDefinition, flag: string): WrongCall =>
  new WrongCall(`${game.title} is not played on a map: leave out ${flag}.`);

function gameHelp(game: GameDefinition): string[] {
  const { title, seats, settings } = game;
  const sets = shippedRuleSets(game.name).slice(1);
  const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
  return [
    '',
    `${title} settings (--set), for ${[...new Set(seats)].join(' to ')} players:`,
    ...indented(
      settings.fields.flatMap(({ key, allowed, offered, meaning, onlyWith }) => [
        `${key}: ${allowed} (default ${offered[0]})${onlyWith ? `, with ${onlyWith.key}=${onlyWith.value}` : ''}`,
        `    ${meaning}`,
      ]),
    ),
    ...(sets.length > 0 ? [`${title} sets of rules (--rules):`] : []),
    ...indented(inPlainColumns(sets.map(({ name, summary }) => [name, summary]))),
    `${title} bots:`,
    ...indented(inPlainColumns(game.bots.map(({ name, summary }) => [name, summary]))),
  ];
}

/** Ends a command's help with examples, and the settings and bots of the game named, or else of all `games`. */
export function addHelp(
  command: Command,
  examples: readonly string[],
  games: readonly GameDefinition[] = [],
): Command {
  return command.addHelpText('after', () => {
    const words = command.args.map((word) => otherName(word)?.game ?? folded(word));
    const named = games.filter((game) => game.file !== undefined || words.includes(folded(game.name)));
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

export function solverOf(game: GameDefinition): Promise<Solver> {
  if (game.unsolvable) throw new WrongCall(`${game.title} cannot be solved: ${game.unsolvable}.`);
  return partOf(game, 'solver', 'has no solve command');
}
