import * as z from 'zod';
import type { Game, GameTypes } from './game.ts';
import { checkSize, inAscii } from './json.ts';
import { KEY_BYTES } from './keyed-stream.ts';
import { checkSetup, Match, type MatchSetup, resignation, type Step } from './match.ts';
import type { Outcome } from './outcome.ts';
import { accept, readEach, refuse, type Result } from './result.ts';
import { conformLoosely, listSchema } from './spelling.ts';
import { folded, printable, quoted } from './words.ts';

const FORMAT = 'parlor-record';
const LATEST_VERSION = 2;

export const MAX_RECORD_BYTES = 64 * 1024 * 1024;
/** A run keeps no more of a game. Few records within the limits on size come near it. */
export const MOST_RECORD_STEPS = 1_000_000;
/** Room for the largest map, which lists each border on both sides. */
const MOST_BOARD_ITEMS = 500_000;
export const LONGEST_NAME = 200;

/** A match as it is stored. Replay, resume, undo and review all fold over its steps. */
export interface GameRecord<T extends GameTypes = GameTypes> extends MatchSetup<T> {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly game: string;
  /** The hash of the game file that it was played by. */
  readonly source?: string;
  readonly rulesVersion: number;
  /** Null for a match that has not ended. */
  readonly outcome: Outcome | null;
  readonly steps: readonly Step<T>[];
}

/** The oldest version that can hold the game, so that an older Parlor opens all that it would read rightly. */
const versionFor = (key: string | undefined, steps: readonly Step[]): number =>
  key !== undefined || steps.some((step) => 'resigned' in step) ? 2 : 1;

export function recordOf<T extends GameTypes>(match: Match<T>): GameRecord<T> {
  const { seed, key, settings, maxTurns, seats, board } = match.setup;
  const { name: game, source } = match.game;
  const { rulesVersion = match.game.rulesVersion } = match.setup;
  const outcome = match.outcome ?? null;
  const steps = [...match.steps];
  return {
    format: FORMAT,
    version: versionFor(key, match.forfeits),
    game,
    ...(source !== undefined && { source }),
    rulesVersion,
    seed,
    ...(key !== undefined && { key }),
    settings,
    maxTurns,
    seats,
    outcome,
    board,
    steps,
  };
}

/** JSON with a line a field and a line a step, so that people can read it and diff it. */
export function recordText({ steps, ...fields }: GameRecord): string {
  const head = Object.entries(fields).map(([key, value]) => `"${key}": ${JSON.stringify(value)},\n`);
  return inAscii(
    `{\n${head.join('')}"steps": [\n${steps.map((step) => JSON.stringify(step)).join(',\n')}\n]}\n`,
  );
}

/** The text of a record, unless it is too large to be read back. Such a text must not be written. */
export const readableText = (text: string): string | undefined =>
  text.length <= MAX_RECORD_BYTES && checkSize(text) === undefined ? text : undefined;

const name = z.string().max(LONGEST_NAME).transform(printable);
const labelSchema = z.object({ format: z.literal(FORMAT) });
const headSchema = z.object({
  version: z.int().min(1),
  game: z.string(),
  source: name.optional(),
  rulesVersion: z.int().min(1),
});
const stepSchema = z.object({
  seat: z.int().min(0),
  action: z.unknown().optional(),
  fault: z.string().optional(),
  resigned: z.boolean().optional(),
});

/** The parts that are alike in every game. */
const frameSchema = z.object({
  seed: z.int().min(0),
  key: z
    .string()
    .regex(new RegExp(`^[0-9a-f]{${2 * KEY_BYTES}}$`, 'i'), `Give ${2 * KEY_BYTES} hexadecimal digits`)
    .optional(),
  settings: z.unknown(),
  maxTurns: z.int().min(1).nullable(),
  seats: z.array(
    z.object({ name, player: name, rights: z.object({ person: z.boolean(), cheat: z.boolean() }) }),
  ),
  outcome: z
    .object({ places: z.array(z.int()), scores: z.array(z.number()), turns: z.int(), cutOff: z.boolean() })
    .nullable(),
  board: z.unknown(),
  steps: listSchema,
});

function readStep<T extends GameTypes>(game: Game<T>, value: unknown, where: string): Result<Step<T>> {
  const step = conformLoosely(stepSchema, value, where);
  if (!step.ok) return step;
  const { seat, fault, resigned } = step.value;
  if (resigned) return accept(resignation(seat));
  if (fault !== undefined) return accept({ seat, fault: printable(fault) });
  const action = conformLoosely(game.action, step.value.action, `${where}.action`);
  return action.ok ? accept({ seat, action: action.value }) : action;
}

const NEWER = 'It was made by a newer Parlor. Update Parlor to open it.';

function readHead(value: unknown): Result<z.infer<typeof headSchema>> {
  if (!conformLoosely(labelSchema, value).ok)
    return refuse(`It is not a game record: it lacks "format": "${FORMAT}".`);
  const head = conformLoosely(headSchema, value);
  return head.ok && head.value.version > LATEST_VERSION ? refuse(NEWER) : head;
}

/** The name of a record's game, by which the catalogue finds the rules to read it with. */
export function recordedGame(value: unknown): Result<string> {
  const head = readHead(value);
  return head.ok ? accept(head.value.game) : head;
}

/** Says so if a record's `source` is not that of the game's file as it is now. */
export const sourceChange = (game: Game, source: unknown): string | undefined =>
  source === game.source ? undefined : `The file of ${game.title} has changed since this game was played.`;

/** Checks the form of a record. Whether its steps are legal is for `replay` to say. */
export function readRecord<T extends GameTypes>(game: Game<T>, value: unknown): Result<GameRecord<T>> {
  const head = readHead(value);
  if (!head.ok) return head;
  const { source, rulesVersion } = head.value;
  if (folded(head.value.game) !== folded(game.name))
    return refuse(`It is a game of ${quoted(head.value.game)}, not of ${quoted(game.name)}.`);
  if (rulesVersion > game.rulesVersion) return refuse(NEWER);
  const frame = conformLoosely(frameSchema, value);
  if (!frame.ok) return frame;
  const settings = conformLoosely(game.settings.schema, frame.value.settings, 'settings');
  if (!settings.ok) return settings;
  const board = conformLoosely(game.board, frame.value.board, 'board', MOST_BOARD_ITEMS);
  if (!board.ok) return board;
  const steps = readEach(frame.value.steps, (step, index) => readStep(game, step, `steps[${index}]`));
  if (!steps.ok) return steps;
  const record: GameRecord<T> = {
    format: FORMAT,
    version: versionFor(frame.value.key, steps.value),
    game: game.name,
    ...(source !== undefined && { source }),
    rulesVersion,
    ...frame.value,
    settings: settings.value,
    board: board.value,
    steps: steps.value,
  };
  const refusal = checkSetup(game, record);
  return refusal === undefined ? accept(record) : refuse(refusal);
}

const summary = (outcome: Outcome | null | undefined): string =>
  outcome
    ? `places ${outcome.places.join()} and scores ${outcome.scores.join()} in turn ${outcome.turns}${outcome.cutOff ? ', at the limit' : ''}`
    : 'an unfinished game';

/**
 * Plays a record's steps again through the referee, and compares the outcome.
 * `attach` gets the match before its first step, to listen to it.
 */
export function replay<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  attach?: (match: Match<T>) => void,
): Result<Match<T>> {
  const match = new Match(game, record);
  attach?.(match);
  for (const [index, step] of record.steps.entries()) {
    const refusal = match.retake(step);
    if (refusal !== undefined) return refuse(`steps[${index}] is illegal: ${refusal}`);
  }
  const [stated, found] = [summary(record.outcome), summary(match.outcome)];
  return stated === found ? accept(match) : refuse(`It states ${stated}, but its steps give ${found}.`);
}
