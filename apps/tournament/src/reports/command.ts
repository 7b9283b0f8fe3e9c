import type { GameDefinition } from '@parlor/arena';
import { changedSettings, type Game, type SettingValues } from '@parlor/core';

export const settingWords = (game: Game, settings: SettingValues): string[] =>
  changedSettings<SettingValues>(game.settings, settings).flatMap((setting) => ['--set', setting]);

/** The options that any run of a game has, as they are typed. */
export function termsWords(terms: {
  game: Game;
  settings: SettingValues;
  maxTurns: number | null;
  seed: number;
}): string[] {
  const { game, settings, maxTurns, seed } = terms;
  return [
    ...settingWords(game, settings),
    ...(maxTurns === null ? [] : ['--max-turns', String(maxTurns)]),
    ...['--seed', String(seed)],
  ];
}

/** No comma, which makes a list in PowerShell, and no leading =, which zsh expands. */
const BARE = /^[\p{L}\p{N}_./-][\p{L}\p{M}\p{N}_./=+:@-]*$/u;
/** What sh or PowerShell would act on between double quotes. */
const LIVE_IN_DOUBLE_QUOTES = /["“”„$`!]|\\(\\|\n|$)/;

/** Double quotes mean the same to sh, cmd and PowerShell. A word that they cannot hold is quoted for sh. */
export function shellWord(word: string): string {
  if (BARE.test(word)) return word;
  return LIVE_IN_DOUBLE_QUOTES.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}

export const shellLine = (words: readonly string[]): string => words.map(shellWord).join(' ');

interface Asking {
  readonly game: GameDefinition;
  /** The bot's file, folder, command or built-in name. Without one the question is only shown. */
  readonly bot?: string;
  readonly timeMs?: number;
}

/** A path that begins with a hyphen would be taken for an option. */
const asArgument = (path: string): string => (path.startsWith('-') ? `./${path}` : path);

const gameFileWords = ({ file }: GameDefinition): string[] => (file === undefined ? [] : ['--game', file]);

export const replayCommand = (file: string, game: GameDefinition): string =>
  shellLine(['parlor', 'replay', asArgument(file), '--html', 'game.html', ...gameFileWords(game)]);

/** With `--history` the bot has heard and drawn what it had then, so it gets the very same line. */
export const askCommand = (file: string, id: number, { game, bot, timeMs }: Asking): string =>
  shellLine([
    ...[
      'parlor',
      'bot',
      'ask',
      ...[file, bot ?? []].flat().map(asArgument),
      '--step',
      String(id),
      '--history',
    ],
    ...(timeMs === undefined ? [] : ['--time-limit', String(timeMs)]),
    ...gameFileWords(game),
  ]);
