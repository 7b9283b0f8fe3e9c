import { readdir, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import {
  assignmentsOf,
  chooseName,
  folded,
  givenSettingsSchema,
  houseRules,
  ownRuleSet,
  parseJson,
  quoted,
  readSetting,
  type RuleSet,
  ruleSetNameRefusal,
  type SettingsSchema,
  type SpelledSettings,
  spellGiven,
  spellSetting,
} from '@parlor/core';
import { Failure, MEGABYTE, readText, systemFailure, writeWhole, WrongCall } from '@parlor/platform';
import { isGamePath } from '../catalogue.ts';
import { required } from '../options.ts';
import { shippedRuleSets } from './shipped.ts';

const MOST_RULE_SET_BYTES = MEGABYTE;
const MOST_RULE_SET_VALUES = 1000;

/** As much of a game as its rule sets need. */
export interface GameWithSettings {
  readonly name: string;
  readonly settings: SettingsSchema<unknown>;
}

/** Each setting is checked alone, since `--set` may yet mend a clash. */
async function readRuleSet({ settings }: GameWithSettings, file: string): Promise<RuleSet> {
  const refusal = (reason: string): Failure => new Failure(`${file}: ${reason}`);
  const json = parseJson(await readText(file, MOST_RULE_SET_BYTES), MOST_RULE_SET_VALUES);
  if (!json.ok) throw refusal(json.reason);
  const given = givenSettingsSchema.safeParse(json.value);
  if (!given.success) {
    const [key] = given.error.issues[0].path;
    throw refusal(
      key === undefined
        ? 'Write the rules as one JSON object of settings, as in {"KEY": VALUE}.'
        : `The value of ${quoted(String(key))} must be a number, a word or a list of words.`,
    );
  }
  const spelled = new Map<string, string>();
  for (const assignment of spellGiven(settings, given.data)) {
    const read = readSetting(settings, assignment);
    if (!read.ok) throw refusal(read.reason);
    const [key, value] = read.value;
    if (spelled.has(key)) throw refusal(`It gives ${key} twice. Keep one.`);
    spelled.set(key, spellSetting(value));
  }
  return ownRuleSet(parse(file).name, Object.fromEntries(spelled));
}

/** The paths of a game's saved sets. One that bears the name of a shipped set is hidden by it. */
async function savedFiles({ name: game }: GameWithSettings, folder: string): Promise<string[]> {
  const names = await readdir(join(folder, game)).catch(() => []);
  const shipped = shippedRuleSets(game).map(({ name }) => name);
  return names
    .filter((name) => /^[^.].*\.json$/i.test(name) && !shipped.includes(folded(parse(name).name)))
    .sort()
    .map((name) => join(folder, game, name));
}

const savedFile = async (game: GameWithSettings, name: string, folder: string): Promise<string | undefined> =>
  (await savedFiles(game, folder)).find((file) => folded(parse(file).name) === folded(name));

/** The saved sets that can be read. `findRuleSet` tells what is wrong with another. */
export async function savedRuleSets(game: GameWithSettings, folder: string): Promise<RuleSet[]> {
  const sets = (await savedFiles(game, folder)).map((file) =>
    readRuleSet(game, file).catch((error: unknown) => {
      if (error instanceof Failure) return [];
      throw error;
    }),
  );
  return (await Promise.all(sets)).flat();
}

/** The set that `--rules` names: a shipped one, a saved one, or a file. */
export async function findRuleSet(game: GameWithSettings, typed: string, folder: string): Promise<RuleSet> {
  if (isGamePath(typed)) return readRuleSet(game, typed);
  const shipped = shippedRuleSets(game.name);
  const files = await savedFiles(game, folder);
  const names = [...shipped.map(({ name }) => name), ...files.map((file) => parse(file).name)];
  const index = names.indexOf(required(chooseName('set of rules', typed, names)));
  return shipped.at(index) ?? readRuleSet(game, files[index - shipped.length]);
}

/** It takes the place of a saved set of that name. */
export async function saveRuleSet(
  game: GameWithSettings,
  name: string,
  spelled: SpelledSettings,
  folder: string,
): Promise<void> {
  const refusal = ruleSetNameRefusal(name, shippedRuleSets(game.name));
  if (refusal !== undefined) throw new WrongCall(refusal);
  const values = assignmentsOf(houseRules(game.settings.fields, spelled)).map((assignment) =>
    required(readSetting(game.settings, assignment)),
  );
  const file = (await savedFile(game, name, folder)) ?? join(folder, game.name, `${name}.json`);
  await writeWhole(file, `${JSON.stringify(Object.fromEntries(values), undefined, 2)}\n`);
}

export async function deleteRuleSet(game: GameWithSettings, name: string, folder: string): Promise<void> {
  const file = await savedFile(game, name, folder);
  if (file === undefined) return;
  await rm(file).catch((error: unknown) => {
    throw systemFailure(error, `delete ${file}`);
  });
}
