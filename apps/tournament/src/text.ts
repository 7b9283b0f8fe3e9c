import { changedSettings, type Game, type SettingValues } from '@parlor/core';

/** "Farkle (minimum=500)": the game, and the settings that are not its defaults. */
export function variantTitle(game: Game, settings: SettingValues): string {
  const changed = changedSettings<SettingValues>(game.settings, settings);
  return `${game.title}${changed.length > 0 ? ` (${changed.join(' ')})` : ''}`;
}

/** Those that have lines, with a blank line between them. */
export const paragraphs = (sections: readonly (readonly string[])[]): string[] =>
  sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
