import { orderSchema } from '@parlor/core';
import * as z from 'zod';

export const LONGEST_PLAYER_NAME = 40;
const LONGEST_WORD = 200;

const seat = z.int().min(0);
/** The step that the client saw. A command for any other is refused, so one sent twice or late does no harm. */
const step = z.int().min(0);
const word = z.string().max(LONGEST_WORD);

export type { Order } from '@parlor/core';

export const commandSchema = z.discriminatedUnion('type', [
  /** With a name it takes a free seat, and again for each person who shares the device. With a token it comes back. */
  z.object({
    type: z.literal('sit'),
    name: z.string().max(LONGEST_PLAYER_NAME).optional(),
    token: word.optional(),
  }),
  z.object({ type: z.literal('watch') }),
  /** Answered by `pong`. A browser cannot see a WebSocket's own pings. */
  z.object({ type: z.literal('ping') }),

  /** Before the start, frees one's own seat. The owner may free any, a bot's too. */
  z.object({ type: z.literal('free'), seat }),
  /** The owner gives a bot a free seat or, in play, that of a person who is away. */
  z.object({ type: z.literal('give'), seat, bot: word }),
  /** The owner starts the game without the seats that are still free. The seats after them move up. */
  z.object({ type: z.literal('start') }),
  /** Takes one's seats back from the bots that stand in. */
  z.object({ type: z.literal('reclaim') }),

  z.object({ type: z.literal('play'), step, action: z.unknown() }),
  /** In place of `play`. Its first move must be legal, and the tutor checks that one. */
  z.object({ type: z.literal('order'), step, order: orderSchema }),
  z.object({ type: z.literal('cancel-order'), seat }),
  /** For one seat, or all that the client holds. What is left out stays as it is. */
  z.object({
    type: z.literal('prefer'),
    seat: seat.optional(),
    tutor: z.boolean().optional(),
    askToDefend: z.boolean().optional(),
  }),

  /** The answer comes in `coach`. */
  z.object({ type: z.literal('hint'), step }),
  /** Plays the move that the tutor is checking, or has warned of. */
  z.object({ type: z.literal('insist'), step }),
  /** Closes a hint, or takes back the move that is with the tutor. */
  z.object({ type: z.literal('dismiss') }),

  /** Asks to go back to the client's last decision. Every other person in the game must agree. */
  z.object({ type: z.literal('undo') }),
  /** The one who asked can withdraw with `agree: false`. */
  z.object({ type: z.literal('answer-undo'), agree: z.boolean() }),
  /** At any time. A client that holds several seats names one. A player may also name a bot that is sure to lose. */
  z.object({ type: z.literal('resign'), seat: seat.optional() }),
  /** In play, only for a client that holds every person's seat. */
  z.object({ type: z.literal('open-cards'), open: z.boolean() }),

  /** After the end. The next game starts at this table once all who are present have asked. */
  z.object({ type: z.literal('rematch') }),
  /** After the end. Answered by `record`. */
  z.object({ type: z.literal('record') }),
  /** After the end. Answered by `debrief`. */
  z.object({ type: z.literal('debrief') }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
