import { changedSettings, type GameId, GAMES, type SettingValues } from '@parlor/core';

/** The options that any run of a game has, as they are typed. */
export function termsWords(terms: {
  game: GameId;
  settings: SettingValues;
  maxTurns: number | null;
  seed: number;
}): string[] {
  const { game, settings, maxTurns, seed } = terms;
  return [
    ...changedSettings<SettingValues>(GAMES[game].settings, settings).flatMap((setting) => [
      '--set',
      setting,
    ]),
    ...(maxTurns === null ? [] : ['--max-turns', String(maxTurns)]),
    ...['--seed', String(seed)],
  ];
}

/** For a POSIX shell. A leading = is quoted for the sake of zsh. */
export const shellWord = (word: string): string =>
  /^[\w./-][\w./,=+:@-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
