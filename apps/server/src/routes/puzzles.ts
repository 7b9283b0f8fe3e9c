import { required } from '@parlor/arena';
import type { CoachingDependencies } from '@parlor/arena/coaching';
import { puzzlerOf } from '@parlor/arena/puzzles';
import { chooseName, quoted } from '@parlor/core';
import { learnerSchema, PUZZLE_MODES, puzzleResultSchema } from '@parlor/table/api';
import { type Course, type Learner, puzzleRules, Trainer } from '@parlor/table/puzzles';
import { type Context, Hono } from 'hono';
import { Refusal } from '../refusal.ts';
import type { Env, Services } from '../services.ts';
import { exercise } from './exercises.ts';
import { bodyOf } from './requests.ts';

/** A puzzle may have to be searched for, so a request for one counts as this many. */
const REQUESTS_A_PUZZLE = 10;

export function puzzleRoutes(services: Services): Hono<Env> {
  const { database, commit, catalogue, threads, solverCache: tables } = services;
  const trainer = new Trainer(() => new Date());
  const learnerOf = ({ var: { profile } }: Context<Env>, kept?: unknown): Learner =>
    profile ? { database, commit, who: profile.identity } : { kept };

  function courseOf({ req }: Context<Env>): Course {
    const game = catalogue.game(req.param('game') ?? '');
    required(puzzlerOf(game, game.settings.defaults));
    const mode = required(chooseName('kind of puzzle', req.param('mode') ?? '', PUZZLE_MODES));
    const named = req.query('rules');
    if (!named) return { game, mode };
    const rules = puzzleRules(game);
    return {
      game,
      mode,
      settings: rules.get(required(chooseName('set of rules', named, [...rules.keys()]))),
    };
  }

  /** On the reviews' threads, so that no hint waits for a search. */
  function searching({ var: { client } }: Context<Env>): CoachingDependencies {
    client.buckets.requests.spend(REQUESTS_A_PUZZLE - 1);
    return { pool: threads.forReview(client), tables };
  }

  return new Hono<Env>()
    .post('/', async (context) => {
      const { kept } = await bodyOf(context, learnerSchema);
      return context.json(trainer.overview(learnerOf(context, kept), catalogue.games));
    })
    .post('/:game/:mode', async (context) => {
      const { kept } = await bodyOf(context, learnerSchema);
      const next = await trainer.next(learnerOf(context, kept), courseOf(context), searching(context));
      return context.json(next ?? null);
    })
    .on(['GET', 'POST'], '/:game/:mode/:id', async (context) => {
      const [course, id] = [courseOf(context), context.req.param('id')];
      const position = await trainer.position(learnerOf(context), course, id, searching(context));
      if (position === undefined) throw new Refusal(404, `You have no puzzle ${quoted(id)}.`);
      return exercise(context, services, course.game, position);
    })
    .post('/:game/:mode/:id/result', async (context) => {
      const { kept, right } = await bodyOf(context, puzzleResultSchema);
      const answer = { id: context.req.param('id'), right };
      return context.json(
        await trainer.record(learnerOf(context, kept), courseOf(context), answer, searching(context)),
      );
    });
}
