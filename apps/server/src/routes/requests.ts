import { required } from '@parlor/arena';
import { type GameRecord, quoted, readWholeNumber, recordText } from '@parlor/core';
import { finishedRecord } from '@parlor/persistence';
import { WrongCall } from '@parlor/platform';
import type { Context } from 'hono';
import type * as z from 'zod';
import { readMessage } from '../messages.ts';
import type { Env, Services } from '../services.ts';

/** A record is checked by playing it through, so it counts as this many requests. */
const REQUESTS_A_RECORD = 20;

export const bodyOf = async <Value>(context: Context<Env>, schema: z.ZodType<Value>): Promise<Value> =>
  required(readMessage(schema, await context.req.text()));

export function wholeNumber(name: string, text: string): number {
  const number = readWholeNumber(text);
  if (number === undefined || !Number.isSafeInteger(number))
    throw new WrongCall(`The ${name} is a whole number, not ${quoted(text)}.`);
  return number;
}

export function chargedRecord(context: Context<Env>, services: Services, number: number): GameRecord {
  context.var.client.buckets.requests.spend(REQUESTS_A_RECORD - 1);
  return finishedRecord(services.database, services.catalogue.games, number);
}

/** The record or the review of a finished game, by its number in the history. */
export async function finishedGame(
  context: Context<Env>,
  services: Services,
  number: number,
  part: string,
): Promise<Response> {
  const { client } = context.var;
  if (part === 'review') {
    const answer = await services.reviews.ask(number, client);
    return context.json(answer, 'progress' in answer ? 202 : 200);
  }
  const text = recordText(chargedRecord(context, services, number));
  return context.body(text, 200, { 'Content-Type': 'application/json' });
}
