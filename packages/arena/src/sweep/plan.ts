import {
  accept,
  clamp,
  conform,
  drawBoard,
  grouped,
  Match,
  quoted,
  readEach,
  refuse,
  type Result,
  type Seating,
  type SettingValue,
  type SettingValues,
  sum,
} from '@parlor/core';
import { Failure } from '@parlor/platform';
import * as z from 'zod';
import type { GameDefinition } from '../game-definition.ts';
import type { NamedMap } from '../maps/index.ts';
import {
  asJson,
  hasOutsideBots,
  idOf,
  isAmongCopies,
  MOST_GAMES_IN_RUN,
  planRun,
  revisionsOf,
  type Run,
  Schedule,
  termsSchema,
  withCopies,
} from '../runs/index.ts';
import {
  accepted,
  type GridCell,
  gridCells,
  type GridRequest,
  readAxes,
  type RefusedCell,
  varies,
  whyAllRefused,
} from './grid.ts';

/** For each cell: whole blocks at tables of two to six, and an interval of about ±3 points on a share. */
export const USUAL_CELL_GAMES = 1200;
const USUAL_SEATS = 2;
const FIRST_PART_OF_CELL = 1 / 256;
/** In blocks. Games that only repeat are found out within the first few dozen. */
const LARGEST_FIRST_BATCH = 64;
const ID_PREFIX = 'sweep-';

/** A varied map that could not be loaded costs only its own cells. */
export type SweepMap = NamedMap<unknown> | { readonly name: string; readonly refused: string };

/** All that fixes a sweep. It is what is stored, and the cells follow from it. */
export interface SweepRequest
  extends GridRequest, Pick<Run, 'gamesEach' | 'maxTurns' | 'seed' | 'independent' | 'timeMs'> {
  /** One alone fills every seat. */
  readonly players: readonly Seating[];
  readonly seats?: number;
  /** If the map is varied, its axis holds their names. Else every cell is played on all of them. */
  readonly maps: readonly SweepMap[];
}

export interface PlannedCell {
  readonly values: SettingValues;
  readonly run: Run;
}

/** A list of runs on the same seeds. */
export interface Sweep extends SweepRequest, Pick<Run, 'revisions'> {
  readonly id: string;
  readonly cells: readonly (PlannedCell | RefusedCell)[];
}

export const isSweep = (work: Run | Sweep): work is Sweep => 'cells' in work;

export const isSweepId = (id: string): boolean => id.startsWith(ID_PREFIX);

export const sweepAsJson = (sweep: Sweep): object => asJson({ ...sweep, cells: undefined });

export const scheduledGames = ({ cells }: Pick<Sweep, 'cells'>): number =>
  sum(accepted(cells).map(({ run }) => new Schedule(run).games));

export const mostSeats = ({ cells }: Pick<Sweep, 'cells'>): number =>
  Math.max(...accepted(cells).map(({ run }) => run.seats));

/** A game file refuses settings by throwing in its `setup`. */
function checkOpening(run: Run): string | undefined {
  const { game, settings, maxTurns, seed, maps, players } = run;
  const board = maps.at(0)?.board ?? drawBoard(game, settings, seed);
  try {
    new Match(game, { settings, board, maxTurns, seed, seats: players.slice(0, run.seats) });
    return undefined;
  } catch (error) {
    if (error instanceof Failure) return error.message;
    throw error;
  }
}

function seatsOf({ game, players, seats }: SweepRequest, varied?: SettingValue): Result<number> {
  const [least, most] = game.seats;
  const count = varied ?? seats ?? clamp(players.length > 1 ? players.length : USUAL_SEATS, least, most);
  if (typeof count === 'number' && count >= least && count <= most) return accept(count);
  const given = typeof count === 'number' ? count : quoted(String(count));
  return refuse(
    `${game.title} takes ${least === most ? least : `${least} to ${most}`} players, not ${given}.`,
  );
}

/** Starting every cell on batches of one block would cost more than its games. Outside bots keep a tournament's. */
function withLargerBatches(run: Run): Run {
  if (hasOutsideBots(run)) return run;
  const part = Math.ceil(new Schedule(run).blocks * FIRST_PART_OF_CELL);
  return { ...run, firstBatch: Math.min(part, LARGEST_FIRST_BATCH) };
}

function runOf(request: SweepRequest, { values, settings }: GridCell): Result<Run> {
  if (!settings.ok) return settings;
  const { game, players, gamesEach, maxTurns, seed, timeMs } = request;
  const seats = seatsOf(request, varies(request, 'seats') ? values.seats : undefined);
  if (!seats.ok) return seats;
  const maps = request.maps.filter(({ name }) => !varies(request, 'map') || name === values.map);
  const loaded = readEach(maps, (map) => ('refused' in map ? refuse(map.refused) : accept(map)));
  if (!loaded.ok) return loaded;
  const run = planRun({
    ...{ game, gamesEach, maxTurns, seed, timeMs },
    ...{ settings: settings.value, seats: seats.value, maps: loaded.value },
    players: players.length === 1 ? withCopies(players, seats.value) : players,
    // Copies of one bot would play the same game in every rotation of a seed.
    independent: seats.value > 1 && (request.independent || isAmongCopies(request)),
  });
  if (!run.ok) return run;
  const refusal = checkOpening(run.value);
  return refusal === undefined ? accept(withLargerBatches(run.value)) : refuse(refusal);
}

/** Checks all that can be known before the first game. */
export function planSweep(request: SweepRequest): Result<Sweep> {
  const axes = readAxes(request.game, request.axes);
  if (!axes.ok) return axes;
  if (request.seats !== undefined && varies(request, 'seats'))
    return refuse('The seats are both fixed and varied. Leave out one of the two.');
  const cells = gridCells(request).map((cell) => {
    const run = runOf(request, cell);
    return run.ok ? { values: cell.values, run: run.value } : { values: cell.values, refused: run.reason };
  });
  const refusal = whyAllRefused(cells);
  if (refusal !== undefined) return refuse(refusal);
  const games = scheduledGames({ cells });
  if (games > MOST_GAMES_IN_RUN)
    return refuse(`That makes ${grouped(games)} games, and the limit is ${grouped(MOST_GAMES_IN_RUN)}.`);
  const planned = { ...request, ...revisionsOf({ ...request, seats: mostSeats({ cells }) }) };
  return accept({ ...planned, id: ID_PREFIX + idOf(asJson(planned)), cells });
}

/** A sweep that comes back from the database, where anything may have been put. */
export function readSweep(game: GameDefinition, value: unknown): Result<Sweep> {
  const texts = z.array(z.string());
  const schema = termsSchema
    .pick({ id: true, gamesEach: true, maxTurns: true, seed: true, independent: true, timeMs: true })
    .extend({
      players: termsSchema.shape.players.min(1),
      seats: z.int().optional(),
      revisions: termsSchema.shape.revisions,
      assignments: texts,
      axes: z.array(z.object({ key: z.string(), texts })),
      maps: z.array(
        z.union([
          z.object({ name: z.string(), refused: z.string() }),
          z.object({ name: z.string(), board: game.board }),
        ]),
      ),
    });
  const request = conform(schema, value);
  if (!request.ok) return request;
  const sweep = planSweep({ ...request.value, game });
  const { id, revisions } = request.value;
  return sweep.ok ? accept({ ...sweep.value, id, revisions }) : sweep;
}
