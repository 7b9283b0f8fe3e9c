import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import {
  accept,
  type Choice,
  conform,
  type Game,
  type GameTypes,
  type MatchSetup,
  type Order,
  orderSchema,
  type Outcome,
  parseJson,
  quoted,
  refuse,
  type Result,
  type Seat,
  winnerOf,
} from '@parlor/core';
import * as z from 'zod';
import type { GameDefinition } from '../game-definition.ts';
import { viewSpeller } from './speller.ts';

const PROTOCOL = 1;

const seat = z.int().min(0);
const id = z.int().min(1).describe('The number of this step of the game. The reply repeats it');

const replyFrame = z.object({
  id,
  choice: z.int().optional().describe('A place in `choices`, from 0'),
  amount: z.int().nullish().describe("Within the choice's range. Left out, the top of it"),
  action: z.unknown().optional(),
  order: z.unknown().optional(),
  askToDefend: z.unknown().optional(),
});

/** The four lines of the protocol, for one game. */
export function messageSchemas<T extends GameTypes>(game: GameDefinition<T>): Record<string, z.ZodType> {
  const events = z.array(game.eventSchema).describe("Since the bot's last message, as its seat may see them");
  const range = z.tuple([z.int(), z.int()]).describe('The least and the most amount. `action` has the most');
  return {
    start: z.object({
      type: z.literal('start'),
      protocol: z.literal(PROTOCOL),
      game: z.literal(game.name),
      seat: seat.describe("The bot's place in `players`"),
      players: z.array(z.string()).describe('In the order of play'),
      settings: game.settings.schema,
      seed: z.int().min(0).describe("For the bot's own generator. It is below 2^31"),
      maxTurns: z.int().min(1).nullable().describe("Null leaves it to the game's own rule"),
      ...(game.maps && { map: game.board }),
      ...(game.code && { gameFile: z.string().optional().describe('Its path, for `parlor engine`') }),
    }),
    decide: z.object({
      type: z.literal('decide'),
      id,
      view: game.viewSchema,
      events,
      choices: z
        .array(z.object({ action: game.action, range: range.optional(), ...game.previews?.fields() }))
        .min(1),
      timeMs: z.int().min(1).describe('The time for this decision'),
    }),
    reply: replyFrame.pick({ id: true, choice: true, amount: true }).extend({
      action: game.action.optional().describe('In place of `choice`'),
      ...(game.orders && {
        order: orderSchema.optional().describe('In place of both: a standing order'),
        askToDefend: z
          .boolean()
          .optional()
          .describe('False: from now on in this game, defend with the most dice unasked'),
      }),
    }),
    end: z.object({
      type: z.literal('end'),
      events,
      winner: seat.nullable().describe('Null for a draw'),
      scores: z.array(z.number()).describe('By seat'),
      places: z.array(z.int().min(1)).describe('By seat. 1 is best, and seats that tie share a place'),
      view: game.viewSchema,
    }),
  };
}

/** One-way, so that it tells nothing of the match's seed. 31 bits fit an integer in any language. */
const seedFor = (seed: number, seat: Seat): number =>
  createHash('sha256').update(`parlor bot ${seed} ${seat}`).digest().readUInt32BE() >>> 1;

/** As much of a match as a client of a table knows. */
interface Opening {
  readonly game: Pick<GameDefinition, 'name' | 'maps' | 'code'>;
  readonly setup: Omit<MatchSetup, 'seats'> & { readonly seats: readonly { readonly name: string }[] };
}

export function startLine(match: Opening, seat: Seat): string {
  const { seats, settings, maxTurns, board, seed } = match.setup;
  const { maps } = match.game;
  return JSON.stringify({
    ...{
      type: 'start',
      protocol: PROTOCOL,
      game: match.game.name,
      seat,
      players: seats.map(({ name }) => name),
      settings,
    },
    ...{
      seed: seedFor(seed, seat),
      maxTurns,
      ...(maps && { map: maps.asPlayed?.(board, settings) ?? board }),
    },
    gameFile: match.game.code && resolve(match.game.code.path),
  });
}

export interface Question<T extends GameTypes = GameTypes> {
  readonly id: number;
  readonly view: T['view'];
  readonly events: readonly T['event'][];
  readonly choices: readonly Choice<T['action']>[];
  readonly timeMs: number;
}

/** Gives the function that writes one seat's `decide` lines. */
export function decideLines<T extends GameTypes>(): (question: Question<T>) => string {
  const spell = viewSpeller();
  return ({ id, view, events, choices, timeMs }) =>
    `{"type":"decide","id":${id},"view":${spell(view)},"events":${JSON.stringify(events)},"choices":${JSON.stringify(choices)},"timeMs":${timeMs}}`;
}

export function endLine(events: readonly unknown[], outcome: Outcome, view: unknown): string {
  const { scores, places } = outcome;
  return JSON.stringify({ type: 'end', events, winner: winnerOf(outcome) ?? null, scores, places, view });
}

type ActionRules<T extends GameTypes> = Pick<Game<T>, 'action' | 'withAmount'>;

function chosen<T extends GameTypes>(
  game: ActionRules<T>,
  choices: Question<T>['choices'],
  choice: number,
  amount: number | null | undefined,
): Result<T['action']> {
  if (choice < 0 || choice >= choices.length)
    return refuse(`Illegal action: there is no choice ${choice}. They run from 0 to ${choices.length - 1}.`);
  const { action, range } = choices[choice];
  if (amount === undefined || amount === null || range === undefined || game.withAmount === undefined)
    return accept(action);
  if (amount >= range[0] && amount <= range[1]) return accept(game.withAmount(action, amount));
  return refuse(`Illegal action: the amount ${amount} is outside the range ${range[0]} to ${range[1]}.`);
}

/** The action that a `choice`, with its `amount`, or else an `action` names. Whether it is legal is for the referee to say. */
export function namedAction<T extends GameTypes>(
  game: ActionRules<T>,
  choices: Question<T>['choices'],
  {
    choice,
    amount,
    action,
  }: { readonly choice?: number; readonly amount?: number | null; readonly action?: unknown },
): Result<T['action']> {
  if (choice !== undefined) return chosen(game, choices, choice, amount);
  const formed = conform(game.action, action, 'action');
  return formed.ok ? formed : refuse(`Illegal action: ${formed.reason.replace(/^action: /, '')}`);
}

/** What a reply asks for. */
export type Wish<T extends GameTypes = GameTypes> = (
  { readonly action: T['action'] } | { readonly order: Order }
) & {
  /** Left out, it stays as it is. */
  readonly askToDefend?: boolean;
};

export function readReply<T extends GameTypes>(
  game: ActionRules<T> & Pick<GameDefinition<T>, 'orders'>,
  question: Question<T>,
  line: string,
): Result<Wish<T>> {
  const json = parseJson(line);
  if (!json.ok)
    return refuse(
      `It printed ${quoted(line)}, which is not JSON. Print anything but replies to standard error.`,
    );
  const reply = conform(replyFrame, json.value);
  const example = `A reply is like {"id":${question.id},"choice":0}.`;
  if (!reply.ok) return refuse(`It printed ${quoted(line)}, which is no reply: ${reply.reason} ${example}`);
  const { id, choice, action, order } = reply.value;
  if (id !== question.id)
    return refuse(
      `It answered the id ${id}, not ${question.id}. Answer each "decide" once, and no other line.`,
    );
  const askToDefend = game.orders && reply.value.askToDefend;
  if (askToDefend !== undefined && typeof askToDefend !== 'boolean')
    return refuse('Its "askToDefend" is neither true nor false.');
  if (choice !== undefined || action !== undefined) {
    const named = namedAction(game, question.choices, reply.value);
    return named.ok ? accept({ action: named.value, askToDefend }) : named;
  }
  if (order === undefined || game.orders === undefined)
    return refuse(`Its reply has neither "choice" nor "action". ${example}`);
  const formed = conform(orderSchema, order, 'order');
  return formed.ok ? accept({ order: formed.value, askToDefend }) : refuse(`Illegal order: ${formed.reason}`);
}
