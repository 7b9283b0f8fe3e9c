import { accept, refuse, respelled, type Result } from '@parlor/core';
import type * as z from 'zod';

/** A position's fields in any letter case, or its first fault in the schema's own words. */
export function readFields<Fields>(schema: z.ZodType<Fields>, given: unknown): Result<Fields> {
  const position = respelled(schema, given);
  if (!position.ok) return position;
  // Compiling the schema would take longer than reading one position.
  const parsed = schema.safeParse(position.value, { jitless: true });
  return parsed.success ? accept(parsed.data) : refuse(parsed.error.issues[0].message);
}
