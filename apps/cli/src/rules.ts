import { ownGameFile } from '@parlor/arena';
import { findRuleSet, type GameWithSettings, otherName } from '@parlor/arena/rule-sets';
import { assignmentsOf, readSetting, settingsInForce, spellSetting } from '@parlor/core';
import { userFolders } from '@parlor/platform';
import type { Command } from 'commander';
import { warn } from './output.ts';

interface RulesOptions {
  readonly rules?: string;
  readonly set?: readonly string[];
  readonly vary?: unknown;
}

/** Wrong assignments are left for the command to refuse. */
function warnOfIgnored(
  { settings }: GameWithSettings,
  typed: readonly string[],
  all: readonly string[],
): void {
  const spelled = (assignments: readonly string[]): Record<string, string> =>
    Object.fromEntries(
      assignments
        .map((assignment) => readSetting(settings, assignment))
        .flatMap((read) => (read.ok ? [[read.value[0], spellSetting(read.value[1])]] : [])),
    );
  const inForce = settingsInForce(settings.fields, spelled(all));
  const given = spelled(typed);
  for (const field of settings.fields) {
    const { key, onlyWith, offered } = field;
    if (onlyWith && !inForce.includes(field) && (given[key] ?? offered[0]) !== offered[0])
      warn(`The setting ${key} has no effect without --set ${onlyWith.key}=${onlyWith.value}.`);
  }
}

/**
 * Loads the game that a command names. If the command takes `--rules`, that may be a name such as "yahtzee".
 * The settings of that name, and then those of `--rules`, are put before the command's own `--set`.
 */
export async function loadWithRules<Game extends GameWithSettings>(
  command: Command,
  typed: string,
  load: (typed: string) => Promise<Game>,
): Promise<Game> {
  if (!command.options.some(({ long }) => long === '--rules')) return load(typed);
  const other = otherName(typed);
  // The user's own game of that name comes first.
  const meant = other && (await ownGameFile(typed)) === undefined ? other : undefined;
  const game = await load(meant?.game ?? typed);
  const { rules, set = [], vary } = command.opts<RulesOptions>();
  const chosen = rules === undefined ? undefined : await findRuleSet(game, rules, userFolders().rules);
  const all = [...assignmentsOf({ ...meant?.rules.settings, ...chosen?.settings }), ...set];
  // In a sweep, some cell may give the setting its effect.
  if (vary === undefined) warnOfIgnored(game, set, all);
  command.setOptionValue('set', all);
  return game;
}
