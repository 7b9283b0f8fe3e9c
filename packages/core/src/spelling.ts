import * as z from 'zod';
import { $ZodArray, $ZodObject, $ZodType, $ZodUnion } from 'zod/v4/core';
import { conform } from './json.ts';
import { accept, refuse, type Result } from './result.ts';
import { folded } from './words.ts';

/** In all the lists of one value. zod words a fault for each bad item, so millions would fill the memory. */
const MOST_ITEMS = 10_000;

/** For a list that may be longer. Its items are read one at a time, so that the first bad one ends the reading. */
export const listSchema = z.custom<readonly unknown[]>(Array.isArray, 'Give a list');

/** How a schema spells the keys and fixed words at one place of a value, by their folded form. */
interface Spelling {
  readonly fields: Map<string, { readonly key: string; readonly spelling: Spelling }>;
  readonly words: Map<string, string>;
  items?: Spelling;
}

const noSpelling = (): Spelling => ({ fields: new Map(), words: new Map() });

function learn(schema: $ZodType, spelling: Spelling): Spelling {
  const { def, values = [] } = schema._zod;
  for (const word of values) if (typeof word === 'string') spelling.words.set(folded(word), word);
  if (schema instanceof $ZodObject) {
    for (const [key, field] of Object.entries(schema._zod.def.shape)) {
      const known = spelling.fields.get(folded(key))?.spelling ?? noSpelling();
      spelling.fields.set(folded(key), { key, spelling: learn(field, known) });
    }
  } else if (schema instanceof $ZodArray) {
    spelling.items = learn(schema._zod.def.element, spelling.items ?? noSpelling());
  } else if (schema instanceof $ZodUnion) {
    for (const option of schema._zod.def.options) learn(option, spelling);
  } else if ('innerType' in def && def.innerType instanceof $ZodType) {
    learn(def.innerType, spelling);
  }
  return spelling;
}

const spellings = new WeakMap<z.ZodType, Spelling>();

/**
 * A value from a user's file, with the keys and fixed words as the schema spells them, whatever their
 * letter case and padding. Names and other free text stay as they are.
 */
export function respelled(schema: z.ZodType, given: unknown, mostItems = MOST_ITEMS): Result<unknown> {
  let itemCount = 0;
  function respell(value: unknown, { fields, words, items }: Spelling): unknown {
    if (typeof value === 'string') return words.size === 0 ? value : (words.get(folded(value)) ?? value);
    if (Array.isArray(value)) {
      if (items === undefined) return value;
      itemCount += value.length;
      return itemCount <= mostItems ? value.map((item) => respell(item, items)) : value;
    }
    if (typeof value !== 'object' || value === null || fields.size === 0) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => {
        const field = fields.get(key) ?? fields.get(folded(key));
        return field ? [field.key, respell(inner, field.spelling)] : [key, inner];
      }),
    );
  }
  const spelling = spellings.get(schema) ?? learn(schema, noSpelling());
  spellings.set(schema, spelling);
  const value = respell(given, spelling);
  return itemCount > mostItems
    ? refuse(`Its lists hold more than the limit of ${mostItems} items.`)
    : accept(value);
}

/** As `conform`, for a value that people may have typed or saved again. */
export function conformLoosely<Value>(
  schema: z.ZodType<Value>,
  given: unknown,
  where = '',
  mostItems?: number,
): Result<Value> {
  const value = respelled(schema, given, mostItems);
  if (value.ok) return conform(schema, value.value, where);
  return where === '' ? value : refuse(`${where}: ${value.reason}`);
}
