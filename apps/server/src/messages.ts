import { conform, parseJson, refuse, type Result } from '@parlor/core';
import type * as z from 'zod';

/** A socket's message or a request's body, in the schema's shape. */
export function readMessage<Value>(schema: z.ZodType<Value>, text: string): Result<Value> {
  const json = parseJson(text);
  return json.ok ? conform(schema, json.value) : refuse(json.reason);
}
