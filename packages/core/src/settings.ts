import * as z from 'zod';
import { accept, refuse, type Result } from './result.ts';
import { groupingAdvice, readWholeNumber } from './whole-number.ts';
import { chooseName, folded, listed, quoted } from './words.ts';

export type SettingValue = string | number | null | readonly string[];
export type SettingValues = Readonly<Record<string, SettingValue>>;

/** The shape of any game's settings. Only the game can tell whether they are valid. */
export const settingValuesSchema = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.null(), z.array(z.string()).readonly()]),
);

/** One setting at one value, spelled as for `--set`. */
export interface SettingCondition {
  readonly key: string;
  readonly value: string;
}

interface SettingFacts {
  readonly meaning: string;
  /** The values allowed, in words. */
  readonly allowed: string;
  /** The values that a form steps through, spelled as for `--set`. The default comes first. */
  readonly offered: readonly string[];
  /** It also takes numbers that are not offered, so a form lets one type. */
  readonly typed?: boolean;
  /** For a setting that holds any number of names: those names. */
  readonly members?: readonly string[];
  /** The rules ignore it unless this holds. */
  readonly onlyWith?: SettingCondition;
  /** Turns typed text into the value that it spells, allowed or not. */
  readonly read: (text: string) => unknown;
}

export interface SettingField extends SettingFacts {
  readonly key: string;
  readonly accepts: (value: unknown) => value is SettingValue;
}

export interface SettingsSchema<Settings> {
  /** Fills in the defaults, and refuses settings that clash. */
  readonly schema: z.ZodType<Settings>;
  readonly fields: readonly SettingField[];
  readonly defaults: Settings;
}

const facts = new WeakMap<z.ZodType, SettingFacts>();

function declared<Schema extends z.ZodType>(schema: Schema, about: SettingFacts): Schema {
  const described = schema.describe(about.meaning);
  facts.set(described, about);
  return described;
}

function factsOf(schema: z.ZodType): SettingFacts {
  const about = facts.get(schema);
  if (about === undefined) throw new Error('A setting was not made by a builder.');
  return about;
}

/** Reads a whole number, and "none" as null. Other text stays text. */
function readScalar(text: string): string | number | null {
  const word = folded(text);
  return readWholeNumber(word) ?? (word === 'none' ? null : word);
}

/** One of a few words or numbers. The first is the default. */
export function oneOf<const Value extends string | number>(
  values: readonly [Value, ...Value[]],
  meaning: string,
): z.ZodType<Value> {
  return declared(z.literal(values).prefault(values[0]), {
    meaning,
    allowed: listed(values, 'or'),
    offered: values.map(String),
    read: (text) => readScalar(text) ?? 'none',
  });
}

interface NumberRange {
  readonly least: number;
  readonly most: number;
  readonly step?: number;
  /** What a form offers. */
  readonly usual: readonly number[];
}

const inRange = ({ least, most, step = 1 }: NumberRange): z.ZodInt =>
  z.int().min(least).max(most).multipleOf(step);

const rangeInWords = ({ least, most, step = 1 }: NumberRange): string =>
  `${step === 1 ? 'a whole number' : `a multiple of ${step}`} from ${least} to ${most}`;

/** A whole number. The first usual one is the default. */
export function wholeNumber(range: NumberRange, meaning: string): z.ZodType<number> {
  return declared(inRange(range).default(range.usual[0]), {
    meaning,
    allowed: rangeInWords(range),
    offered: range.usual.map(String),
    typed: true,
    read: readScalar,
  });
}

/** A whole number, or by default none. */
export function optionalNumber(range: NumberRange, meaning: string): z.ZodType<number | null> {
  return declared(inRange(range).nullable().default(null), {
    meaning,
    allowed: `none, or ${rangeInWords(range)}`,
    offered: ['none', ...range.usual.map(String)],
    typed: true,
    read: readScalar,
  });
}

interface Words<Word> {
  readonly words: readonly [Word, ...Word[]];
  /** The words as a message lists them, where that is shorter than naming each. */
  readonly inShort?: readonly string[];
  /** Those that a form offers beside the default. */
  readonly usual?: readonly Word[];
}

/** A whole number, or one of some words. The first word is the default. */
export function numberOrWord<const Word extends string>(
  range: NumberRange,
  { words, inShort = words, usual = [] }: Words<Word>,
  meaning: string,
): z.ZodType<number | Word> {
  return declared(z.union([z.literal(words), inRange(range)]).prefault(words[0]), {
    meaning,
    allowed: `${inShort.join(', ')}, or ${rangeInWords(range)}`,
    offered: [words[0], ...range.usual, ...usual].map(String),
    typed: true,
    read: (text) => readScalar(text.replace('×', 'x')),
  });
}

/** Any number of names, by default none. They come out once each, in the order given here. */
export function anyOf<const Name extends string>(
  names: readonly [Name, ...Name[]],
  meaning: string,
): z.ZodType<readonly Name[]> {
  const inOrder = z
    .array(z.literal(names))
    .overwrite((chosen) => names.filter((name) => chosen.includes(name)));
  return declared(inOrder.default([]), {
    meaning,
    allowed: `none, all, or a comma list of ${listed(names)}`,
    offered: ['none', 'all'],
    members: names,
    read: (text) => {
      const words = text.split(/[,;]/).map(folded).filter(Boolean);
      if (words.join() === 'all') return names;
      if (words.some((word) => !names.some((name) => name === word)))
        return words.join() === 'none' ? [] : text;
      return words;
    },
  });
}

/** A setting that matters only while another has this value. It is not refused otherwise, so a sweep can cross them. */
export const onlyWith = <Schema extends z.ZodType>(key: string, value: string, setting: Schema): Schema =>
  declared(setting, { ...factsOf(setting), onlyWith: { key, value } });

/** A game's settings, from the builders above. `clash` gives the reason against a combination. */
export function settingsOf<Shape extends Record<string, z.ZodType>>(
  shape: Shape,
  clash?: (settings: z.output<z.ZodObject<Shape, z.core.$strict>>) => string | undefined,
): SettingsSchema<z.output<z.ZodObject<Shape, z.core.$strict>>> {
  const schema = z.strictObject(shape).superRefine((settings, context) => {
    const message = clash?.(settings);
    if (message !== undefined) context.addIssue({ code: 'custom', message });
  });
  const fields = Object.entries(shape).map(([key, value]): SettingField => ({
    ...factsOf(value),
    key,
    accepts: (candidate): candidate is SettingValue => value.safeParse(candidate).success,
  }));
  return { schema, fields, defaults: schema.parse({}) };
}

/** Reads one `KEY=VALUE`, in any letter case. */
export function readSetting(
  { fields }: SettingsSchema<unknown>,
  assignment: string,
): Result<[key: string, value: SettingValue]> {
  const keys = fields.map(({ key }) => key);
  const [name, ...rest] = assignment.split('=');
  const key = chooseName('setting', name, keys);
  if (!key.ok) return key;
  const field = fields[keys.indexOf(key.value)];
  const text = rest.join('=');
  if (text.trim() === '') return refuse(`Give the setting as ${field.key}=VALUE. It takes ${field.allowed}.`);
  const value = field.read(text);
  return field.accepts(value)
    ? accept([field.key, value])
    : refuse(
        `The setting ${field.key} cannot be ${quoted(text)}. It takes ${field.allowed}.${groupingAdvice(text)}`,
      );
}

/** A later assignment replaces an earlier one. */
export function parseSettings<Settings>(
  settings: SettingsSchema<Settings>,
  assignments: readonly string[],
): Result<Settings> {
  const given: Record<string, SettingValue> = {};
  for (const assignment of assignments) {
    const read = readSetting(settings, assignment);
    if (!read.ok) return read;
    const [key, value] = read.value;
    given[key] = value;
  }
  const parsed = settings.schema.safeParse(given);
  return parsed.success ? accept(parsed.data) : refuse(parsed.error.issues[0].message);
}

/** Whether what is typed into a form may end in an x, as a multiple does. */
export const takesMultiples = (offered: readonly string[]): boolean =>
  offered.some((value) => /^\d+x$/.test(value));

/** A value as `--set` spells it. */
export const spellSetting = (value: SettingValue): string => String(value ?? '') || 'none';

/** Settings as a program or a JSON file gives them. They take the words of `--set`, and numbers. */
export type GivenSettings = Readonly<Record<string, SettingValue | boolean>>;

export const givenSettingsSchema = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(z.string())]),
);

/** `KEY=VALUE` for each. True and false are `on` and `off` for a setting that has those words. */
export const spellGiven = ({ fields }: SettingsSchema<unknown>, given: GivenSettings): string[] =>
  Object.entries(given).map(([key, value]) => {
    if (typeof value !== 'boolean') return `${key}=${spellSetting(value)}`;
    const isSwitch = fields.some((field) => folded(field.key) === folded(key) && field.accepts('on'));
    return `${key}=${isSwitch ? (value ? 'on' : 'off') : value}`;
  });

/** `KEY=VALUE` for each setting that differs from its default. */
export function changedSettings<Settings extends SettingValues>(
  { fields, defaults }: SettingsSchema<Settings>,
  settings: Settings,
): string[] {
  return fields
    .filter(({ key }) => spellSetting(settings[key]) !== spellSetting(defaults[key]))
    .map(({ key }) => `${key}=${spellSetting(settings[key])}`);
}
