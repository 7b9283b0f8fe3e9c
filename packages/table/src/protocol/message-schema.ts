import { orderSchema } from '@parlor/core';
import * as z from 'zod';
import { type Message, RANKINGS } from './messages.ts';

/** The form of what a table sends. Views, events, actions and the board are for the game's own schemas to check. */
export const messageSchema: z.ZodType<Message> = z.lazy(() => {
  const count = z.int().min(0);
  const flag = z.boolean();
  const text = z.string();
  const any = z.unknown();
  const log = z.array(z.object({ seat: count.optional(), text }));
  const plan = z.object({ route: text, order: orderSchema }).optional();
  const move = z.object({ action: any, label: text, reason: text, value: text, note: text, plan });
  const valued = { scale: text, exact: flag };

  const coaching = z.discriminatedUnion('type', [
    z.object({
      type: z.enum(['thinking', 'checking']),
      progress: z.object({ title: text, share: z.number() }).optional(),
    }),
    z.object({ type: z.literal('hint'), ...valued, options: z.array(move) }),
    z.object({ type: z.literal('warning'), ...valued, played: move, best: move, cost: text }),
    z.object({ type: z.literal('failed'), reason: text }),
  ]);

  const status = {
    seats: z.array(
      z.object({
        kind: z.enum(['free', 'person', 'bot']),
        bot: text.optional(),
        profile: text.optional(),
        away: flag.optional(),
        hints: count.optional(),
        resigned: flag.optional(),
        fault: text.optional(),
        wantsRematch: flag.optional(),
      }),
    ),
    held: z.array(z.object({ seat: count, tutor: flag, askToDefend: flag, ordered: flag })),
    owner: count.nullable(),
    watchers: count,
    ranking: z.enum(RANKINGS),
    openCards: flag,
    canUndo: flag,
    undo: z.object({ by: count, waitingFor: z.array(count) }).nullable(),
    coach: coaching.nullable(),
    trouble: z.object({ reason: text, final: flag }).nullable(),
  };

  const about = z.object({
    game: text,
    title: text,
    round: count,
    terms: z.object({
      settings: z.record(text, z.union([text, z.number(), z.null(), z.array(text)])),
      board: any,
      rights: z.array(z.object({ person: flag, cheat: flag })),
      maxTurns: count.nullable(),
      rulesVersion: count.optional(),
    }),
    rules: z.array(text),
    scoreUnit: text,
    turnUnit: text,
    bots: z.array(text),
    noHints: text.nullable(),
  });

  const snapshot = z.object({
    type: z.literal('table'),
    ...status,
    step: count,
    seat: count.nullable(),
    players: z.array(text),
    actor: count.nullable(),
    viewer: z.union([count, z.enum(['public', 'host'])]),
    view: any,
    text: text.optional(),
    secret: z.object({ view: any, text: text.optional() }).optional(),
    mover: count.nullable(),
    events: z.array(any),
    log,
    choices: z.array(
      z.object({ action: any, range: z.tuple([z.int(), z.int()]).optional(), label: text.optional() }),
    ),
    outcome: z
      .object({ places: z.array(count), scores: z.array(z.number()), turns: count, cutOff: flag })
      .nullable(),
    about: about.optional(),
    past: z
      .object({ steps: z.array(z.object({ events: z.array(any), view: any.optional() })), log })
      .optional(),
  });

  return z.discriminatedUnion('type', [
    snapshot,
    z.object({ type: z.literal('status'), ...status }),
    z.object({ type: z.literal('seated'), token: text }),
    z.object({ type: z.literal('refused'), reason: text }),
    z.object({ type: z.literal('record'), record: any }),
    z.object({
      type: z.literal('debrief'),
      round: z.int(),
      lines: z
        .array(
          z.object({
            seat: count,
            kind: z.enum(['rating', 'record', 'best-so-far', 'account', 'best', 'worst']),
            text,
          }),
        )
        .nullable(),
    }),
    z.object({ type: z.literal('pong') }),
  ]);
});
