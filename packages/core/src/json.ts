import type * as z from 'zod';
import { accept, refuse, type Result } from './result.ts';
import { printable } from './words.ts';

const LONGEST_REASON = 200;
const DEEPEST_JSON = 64;
/** Two characters of JSON can take 64 bytes of memory, so a limit on its length is not enough. */
const MOST_JSON_VALUES = 4_000_000;

const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The same JSON in ASCII alone, so that its encoding cannot be mistaken. */
export const inAscii = (json: string): string => json.replace(/[\x7f-\uffff]/g, escaped);

/** The same JSON with nothing in it that could steer a terminal. JSON itself escapes only the C0 controls. */
export const printableJson = (json: string): string =>
  json.replace(/[\x7f-\uffff]/g, (unit) => (printable(unit) === unit ? unit : escaped(unit)));

/** Counts the brackets and commas outside strings, before anything is built from them. */
export function checkSize(text: string, mostValues = MOST_JSON_VALUES): string | undefined {
  let [depth, values, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') inString = !inString;
    else if (inString) at += Number(sign === '\\');
    else if (sign === ']' || sign === '}') depth--;
    else if (sign === ',' || sign === '[' || sign === '{') {
      if (sign !== ',' && ++depth > DEEPEST_JSON)
        return `It is nested deeper than the limit of ${DEEPEST_JSON} levels.`;
      if (++values > mostValues) return `It holds more than the limit of ${mostValues} values.`;
    }
  }
  return undefined;
}

export function parseJson(text: string, mostValues: number = MOST_JSON_VALUES): Result<unknown> {
  const refusal = checkSize(text, mostValues);
  if (refusal !== undefined) return refuse(refusal);
  try {
    return accept(JSON.parse(text));
  } catch (error) {
    if (error instanceof SyntaxError) return refuse(`It is not JSON: ${printable(error.message)}.`);
    throw error;
  }
}

/** The value in the schema's shape, or its first fault and where that is: `steps[3].seat: …`. */
export function conform<Value>(schema: z.ZodType<Value>, value: unknown, where = ''): Result<Value> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return accept(parsed.data);
  const [{ path, message }] = parsed.error.issues;
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const place = (where + steps.join('')).replace(/^\./, '');
  const reason = printable(place ? `${place}: ${message}` : message).slice(0, LONGEST_REASON);
  return refuse(/[.?]$/.test(reason) ? reason : `${reason}.`);
}
