import type { SettingField } from './settings.ts';
import { counted, folded, quoted } from './words.ts';

/** A game's settings as `--set` spells them, by key. A missing one has its default. */
export type SpelledSettings = Readonly<Record<string, string>>;

/** Settings under a name, such as the rules of a boxed game or of a family. */
export interface RuleSet {
  readonly name: string;
  readonly summary: string;
  readonly settings: SpelledSettings;
}

/** As much of a setting as a page is told. */
type Declared = Pick<SettingField, 'key' | 'offered' | 'members' | 'onlyWith'>;

export const assignmentsOf = (spelled: SpelledSettings): string[] =>
  Object.entries(spelled).map(([key, value]) => `${key}=${value}`);

function valueOf({ key, offered, members }: Declared, spelled: SpelledSettings): string {
  const value = (Object.hasOwn(spelled, key) && spelled[key].trim()) || offered[0];
  return members && value === 'all' ? members.join() : value;
}

/** The settings that the rules do not ignore. */
export const settingsInForce = <Field extends Declared>(
  fields: readonly Field[],
  spelled: SpelledSettings,
): Field[] =>
  fields.filter(
    ({ onlyWith }) =>
      !onlyWith ||
      fields.some((other) => other.key === onlyWith.key && valueOf(other, spelled) === onlyWith.value),
  );

/** What plays differently from the defaults, in the order of the fields. */
export const houseRules = (fields: readonly Declared[], spelled: SpelledSettings): SpelledSettings =>
  Object.fromEntries(
    settingsInForce(fields, spelled)
      .filter((field) => valueOf(field, spelled) !== field.offered[0])
      .map((field) => [field.key, valueOf(field, spelled)]),
  );

/** The set that plays as these settings do. Of several, the `preferred` one. */
export function matchingRuleSet(
  fields: readonly Declared[],
  sets: readonly RuleSet[],
  spelled: SpelledSettings,
  preferred?: string,
): RuleSet | undefined {
  const spelling = (settings: SpelledSettings): string => JSON.stringify(houseRules(fields, settings));
  const alike = sets.filter(({ settings }) => spelling(settings) === spelling(spelled));
  return alike.find(({ name }) => name === preferred) ?? alike.at(0);
}

export const ownRuleSet = (name: string, settings: SpelledSettings): RuleSet => ({
  name,
  summary: `A saved set of ${counted(Object.keys(settings).length, 'setting')}`,
  settings,
});

export const LONGEST_RULE_SET_NAME = 24;
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '’_-]*$/u;

/** Why settings cannot be saved under this name, which is also a file's. */
export function ruleSetNameRefusal(name: string, reserved: readonly RuleSet[]): string | undefined {
  if (!NAME.test(name) || name.length > LONGEST_RULE_SET_NAME)
    return `Give a name of up to ${LONGEST_RULE_SET_NAME} letters, digits, spaces and hyphens.`;
  return reserved.some((set) => folded(set.name) === folded(name))
    ? `There is already a set called ${quoted(name)}. Choose another name.`
    : undefined;
}
