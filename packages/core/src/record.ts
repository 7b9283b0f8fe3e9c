import * as z from 'zod';
import type { Game, GameTypes } from './game.ts';
import { chooseGame, type GameId, GAMES, type TypesOf } from './games.ts';
import { inAscii, parseJson } from './json.ts';
import { checkSetup, Match, type MatchSetup, type Step } from './match.ts';
import type { Outcome } from './outcome.ts';
import { accept, readEach, refuse, type Result } from './result.ts';
import { conformLoosely, listSchema } from './spelling.ts';
import { printable } from './words.ts';

const FORMAT = 'parlor-record';
const VERSION = 1;

export const MAX_RECORD_BYTES = 64 * 1024 * 1024;
/** Room for the largest map, which lists each border on both sides. */
const MOST_BOARD_ITEMS = 500_000;
export const LONGEST_NAME = 200;

/** A match as it is stored. Replay, resume, undo and review all fold over its steps. */
export interface GameRecord<K extends GameId = GameId> extends MatchSetup<TypesOf[K]> {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly game: K;
  readonly rulesVersion: number;
  /** Null for a match that has not ended. */
  readonly outcome: Outcome | null;
  readonly steps: readonly Step<TypesOf[K]>[];
}

export function recordOf<K extends GameId>(game: K, match: Match<TypesOf[K]>): GameRecord<K> {
  const { seed, settings, maxTurns, seats, board } = match.setup;
  const { rulesVersion } = match.game;
  const outcome = match.outcome ?? null;
  const steps = [...match.steps];
  return {
    format: FORMAT,
    version: VERSION,
    game,
    rulesVersion,
    seed,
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

const name = z.string().max(LONGEST_NAME).transform(printable);
const labelSchema = z.object({ format: z.literal(FORMAT) });
const versionsSchema = z.object({ version: z.int().min(1), game: z.string(), rulesVersion: z.int().min(1) });
const stepSchema = z.object({
  seat: z.int().min(0),
  action: z.unknown().optional(),
  fault: z.string().optional(),
});

/** The parts that are alike in every game. */
const frameSchema = z.object({
  seed: z.int().min(0),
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
  const { seat, fault } = step.value;
  if (fault !== undefined) return accept({ seat, fault: printable(fault) });
  const action = conformLoosely(game.action, step.value.action, `${where}.action`);
  return action.ok ? accept({ seat, action: action.value }) : action;
}

function readRecordOf<K extends GameId>(id: K, value: unknown): Result<GameRecord<K>> {
  const game: Game<TypesOf[K]> = GAMES[id];
  const frame = conformLoosely(frameSchema, value);
  if (!frame.ok) return frame;
  const settings = conformLoosely(game.settings.schema, frame.value.settings, 'settings');
  if (!settings.ok) return settings;
  const board = conformLoosely(game.board, frame.value.board, 'board', MOST_BOARD_ITEMS);
  if (!board.ok) return board;
  const steps = readEach(frame.value.steps, (step, index) => readStep(game, step, `steps[${index}]`));
  if (!steps.ok) return steps;
  const record: GameRecord<K> = {
    format: FORMAT,
    version: VERSION,
    game: id,
    rulesVersion: game.rulesVersion,
    ...frame.value,
    settings: settings.value,
    board: board.value,
    steps: steps.value,
  };
  const refusal = checkSetup(game, record);
  return refusal === undefined ? accept(record) : refuse(refusal);
}

/** Checks the form of a record. Whether its steps are legal is for `replay` to say. */
export function readRecord(value: unknown): Result<GameRecord> {
  if (!conformLoosely(labelSchema, value).ok)
    return refuse(`It is not a game record: it lacks "format": "${FORMAT}".`);
  const versions = conformLoosely(versionsSchema, value);
  if (!versions.ok) return versions;
  const id = chooseGame(versions.value.game);
  if (
    versions.value.version > VERSION ||
    (id.ok && versions.value.rulesVersion > GAMES[id.value].rulesVersion)
  ) {
    return refuse('It was made by a newer Parlor. Update Parlor to open it.');
  }
  return id.ok ? readRecordOf(id.value, value) : id;
}

export function parseRecord(text: string): Result<GameRecord> {
  const json = parseJson(text);
  return json.ok ? readRecord(json.value) : json;
}

const summary = (outcome: Outcome | null | undefined): string =>
  outcome
    ? `places ${outcome.places.join()} and scores ${outcome.scores.join()} in turn ${outcome.turns}${outcome.cutOff ? ', at the limit' : ''}`
    : 'an unfinished game';

/**
 * Plays a record's steps again through the referee, and compares the outcome.
 * `attach` gets the match before its first step, to listen to it.
 */
export function replay<K extends GameId>(
  record: GameRecord<K>,
  attach?: (match: Match<TypesOf[K]>) => void,
): Result<Match<TypesOf[K]>> {
  const match = new Match<TypesOf[K]>(GAMES[record.game], record);
  attach?.(match);
  for (const [index, step] of record.steps.entries()) {
    const refusal = match.retake(step);
    if (refusal !== undefined) return refuse(`steps[${index}] is illegal: ${refusal}`);
  }
  const [stated, found] = [summary(record.outcome), summary(match.outcome)];
  return stated === found ? accept(match) : refuse(`It states ${stated}, but its steps give ${found}.`);
}
