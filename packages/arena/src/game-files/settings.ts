import {
  clamp,
  folded,
  listed,
  printable,
  readWholeNumber,
  type SettingField,
  type SettingsSchema,
  type SettingValues,
} from '@parlor/core';
import * as z from 'zod';
import type { FileSettingValue } from './game-file.ts';
import { described, mistakeIn, type Origin } from './mistake.ts';
import { isList, isObject } from './values.ts';

const KEY = /^\p{L}[\p{L}\p{N}_-]{0,39}$/u;
/** A form steps through every number of a range that is no longer than this. */
const SHORT_RANGE = 12;

/** A setting as Parlor holds it: `true` and `false` are words there. */
type Held = string | number;

interface Setting extends Pick<SettingField, 'allowed' | 'offered' | 'typed' | 'read'> {
  readonly schema: z.ZodType<Held>;
  /** The value that the file wrote, for one that is held. */
  readonly own?: ReadonlyMap<unknown, FileSettingValue>;
}

const isNumber = (value: unknown): value is number => Number.isFinite(value);

const isValue = (value: unknown): value is FileSettingValue =>
  isNumber(value) ||
  typeof value === 'boolean' ||
  (typeof value === 'string' && value.trim() !== '' && value === printable(value));

const held = (value: FileSettingValue): Held => (typeof value === 'boolean' ? String(value) : value);

const readNumber = (text: string): unknown =>
  readWholeNumber(text) ?? (/^\s*[-+]?\d*\.?\d+\s*$/.test(text) ? Number(text) : text);

function oneOf(usual: FileSettingValue, values: readonly FileSettingValue[]): Setting {
  const all = [...new Set([usual, ...values].map(held))];
  return {
    schema: z.literal(all).default(held(usual)),
    allowed: listed(values.map(held), 'or'),
    offered: all.map(String),
    read: (text) => all.find((value) => folded(String(value)) === folded(text)) ?? readNumber(text),
    own: new Map(values.map((value) => [held(value), value])),
  };
}

function between(usual: number, min: number, max: number): Setting {
  const whole = [usual, min, max].every(Number.isSafeInteger);
  const near =
    whole && max - min < SHORT_RANGE
      ? Array.from({ length: max - min + 1 }, (_, index) => min + index)
      : [min, usual / 2, usual * 2, max].map((value) => clamp(whole ? Math.round(value) : value, min, max));
  const rising = [...new Set([usual, ...near])].sort((one, other) => one - other);
  const from = rising.indexOf(usual);
  return {
    schema: (whole ? z.int() : z.number()).min(min).max(max).default(usual),
    allowed: `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`,
    offered: [...rising.slice(from), ...rising.slice(0, from)].map(String),
    typed: true,
    read: readNumber,
  };
}

/** The setting, or what is wrong with it. */
function readSetting(key: string, declared: unknown): Setting | string {
  if (!KEY.test(key)) return 'needs a name of letters, digits, - and _, that starts with a letter.';
  if (!isObject(declared) || !isValue(declared.default))
    return 'must be like { default: 100, min: 10, max: 1000 } or { default: "a", values: ["a", "b"] }.';
  const {
    default: usual,
    min,
    max,
    values = typeof usual === 'boolean' ? [true, false] : undefined,
  } = declared;
  if (values !== undefined) {
    if (!isList(values) || !values.every(isValue)) return 'needs a list of words or numbers as its values.';
    return values.includes(usual)
      ? oneOf(usual, values)
      : `has the default ${described(usual)}, which is not among its values.`;
  }
  if (!isNumber(usual)) return 'needs values: the list of all that it can be.';
  if (!isNumber(min) || !isNumber(max)) return 'needs the numbers min and max, or a list of values.';
  return min <= usual && usual <= max
    ? between(usual, min, max)
    : `has the default ${usual}, which is not from its min ${min} to its max ${max}.`;
}

export interface FileSettings extends SettingsSchema<SettingValues> {
  /** The settings as the file's `setup` takes them. */
  forSetup(settings: SettingValues): Readonly<Record<string, FileSettingValue>>;
}

/** Turns a game file's `settings` into what `--set`, the forms and the help go by. */
export function readSettings(declared: unknown = {}, origin: Origin): FileSettings {
  if (!isObject(declared) || isList(declared))
    throw mistakeIn(
      origin,
      ['settings'],
      'must be an object, such as { goal: { default: 9, min: 1, max: 99 } }.',
    );
  const settings = Object.entries(declared).map(([key, value]) => {
    const setting = readSetting(key, value);
    if (typeof setting === 'string') throw mistakeIn(origin, ['settings', key], setting);
    const meaning = isObject(value) && typeof value.help === 'string' ? printable(value.help) : key;
    return { ...setting, key, meaning };
  });
  const schema = z.strictObject(
    Object.fromEntries(settings.map((own) => [own.key, own.schema.describe(own.meaning)])),
  );
  return {
    schema,
    defaults: schema.parse({}),
    fields: settings.map(({ key, meaning, allowed, offered, typed, read, schema: own }) => ({
      ...{ key, meaning, allowed, offered, typed, read },
      accepts: (value): value is Held => own.safeParse(value).success,
    })),
    forSetup: (values) =>
      Object.fromEntries(settings.map(({ key, own }) => [key, own?.get(values[key]) ?? Number(values[key])])),
  };
}
