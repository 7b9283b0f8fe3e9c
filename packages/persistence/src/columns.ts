import { parseJson } from '@parlor/core';
import * as z from 'zod';

export const flagColumn = z.literal([0, 1]).transform(Boolean);

export const timeColumn = z.int().transform((milliseconds) => new Date(milliseconds));

export const idRow = z.object({ id: z.int() });

export const countRow = z.object({ count: z.int() });

export function jsonColumn<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  const parsed = z.string().transform((text, context) => {
    const json = parseJson(text);
    if (!json.ok) context.addIssue(json.reason);
    return json.ok ? json.value : undefined;
  });
  return parsed.pipe(schema);
}
