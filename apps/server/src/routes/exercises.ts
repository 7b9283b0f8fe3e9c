import { coachOf, coachRefusal, type GameDefinition, required } from '@parlor/arena';
import { termsOf } from '@parlor/core';
import { answerSchema, type Marking } from '@parlor/table/api';
import { mark, pose, type Position } from '@parlor/table/live';
import type { Context } from 'hono';
import { Refusal } from '../refusal.ts';
import type { Env, Services } from '../services.ts';
import { bodyOf } from './requests.ts';

/** Poses the position to a GET, and marks the answer of a POST. `onMarked` hears of every legal answer. */
export async function exercise(
  context: Context<Env>,
  { threads, solverCache: tables }: Services,
  game: GameDefinition,
  position: Position,
  onMarked?: (marking: Marking) => void | Promise<void>,
): Promise<Response> {
  const refusal = coachRefusal(game, termsOf(position));
  if (refusal !== undefined) throw new Refusal(404, refusal);
  if (context.req.method !== 'POST') {
    // The wait for a solver's table passes while the player thinks. A failure shows at his answer.
    tables.load(coachOf(game).tables(position.settings)).catch(() => undefined);
    return context.json(pose(game, position));
  }
  const answer = await bodyOf(context, answerSchema);
  const pool = threads.forCoach(context.var.client);
  const marking = required(await mark(game, position, answer, { pool, tables }));
  await onMarked?.(marking);
  return context.json(marking);
}
