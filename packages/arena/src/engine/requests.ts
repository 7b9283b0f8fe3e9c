import { accept, chooseName, conform, refuse, type Result } from '@parlor/core';
import * as z from 'zod';
import { seatsSchema, settingsSchema } from '../setup/index.ts';

const MOST_PLAYOUTS = 1_000_000;

const match = z.int();
const seed = z.int().min(0).nullish();
const maxTurns = z.int().min(1).nullish();
/** By seat: a built-in bot, or null for the caller. */
const players = z.array(z.string().nullable()).min(1).nullish();

/** What the engine needs of a bot's `start` line. */
const start = z.object({
  game: z.string(),
  players: z.array(z.unknown()),
  settings: settingsSchema,
  maxTurns,
  map: z.unknown().optional(),
});

const request = <Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<{ do: z.ZodLiteral<Name> } & Shape, z.core.$strict> =>
  z.strictObject({ do: z.literal(name), ...shape });

const REQUESTS = [
  request('new', {
    ...{ seats: seatsSchema, seed, settings: settingsSchema },
    ...{ map: z.string().optional(), maxTurns, players },
  }),
  request('from-view', { start, view: z.unknown(), seed, players }),
  request('play', {
    match,
    choice: z.int().optional(),
    amount: z.int().nullish(),
    action: z.unknown().optional(),
  }),
  request('clone', { match, seed }),
  request('playouts', {
    ...{ match, seed },
    players: z
      .union([z.string(), z.array(z.string())], 'Name a bot for each seat, or one for all')
      .default('random'),
    count: z.int().min(1).max(MOST_PLAYOUTS),
  }),
  request('drop', { match }),
] as const;

const requestSchema = z.discriminatedUnion('do', REQUESTS);
const NAMES = REQUESTS.map(({ shape }) => shape.do.value);

export type Request = z.output<typeof requestSchema>;
export type RequestTo<Name extends Request['do']> = Extract<Request, { do: Name }>;

export function readRequest(json: unknown): Result<Request> {
  const parsed = conform(requestSchema, json);
  if (parsed.ok) return accept(parsed.value);
  if (typeof json !== 'object' || json === null || !('do' in json) || typeof json.do !== 'string')
    return refuse('A request is an object with "do", like {"do":"new","seed":1}.');
  const name = chooseName('request', json.do, NAMES);
  return name.ok ? parsed : name;
}
