import type * as z from 'zod';
import { accept, refuse, type Result } from './result.ts';
import { printable } from './words.ts';

const LONGEST_REASON = 200;

/** The same JSON in ASCII alone. Its encoding cannot be mistaken, and nothing in it can steer a terminal. */
export const inAscii = (json: string): string =>
  json.replace(/[\x7f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function parseJson(text: string): Result<unknown> {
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
