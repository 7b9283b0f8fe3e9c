import { required } from '@parlor/arena';
import { type CreatedContinuation, playOnSchema } from '@parlor/table/api';
import { awaitsEntry, continuation, LiveTable, positionAt } from '@parlor/table/live';
import { type Context, Hono } from 'hono';
import { Refusal } from '../refusal.ts';
import type { Env, Services } from '../services.ts';
import { hashOf, newToken } from '../tokens.ts';
import { exercise } from './exercises.ts';
import { bodyOf, chargedRecord, wholeNumber } from './requests.ts';

/**
 * Trying a move again, and playing on. `numberOf` finds the game in the history, and refuses one who may not have
 * its record. So the game is over, and nothing is told here that the record does not tell.
 */
export function positionRoutes(
  services: Services,
  numberOf: (context: Context<Env>) => number | Promise<number>,
): Hono<Env> {
  const { catalogue, rooms, site } = services;
  return new Hono<Env>()
    .on(['GET', 'POST'], '/positions/:step', async (context) => {
      const step = wholeNumber('step', context.req.param('step'));
      const record = chargedRecord(context, services, await numberOf(context));
      const game = catalogue.gameOf(record);
      const position = positionAt(record, step);
      if (position === undefined || awaitsEntry(game, position))
        throw new Refusal(404, `No move was made after ${step} steps of that game.`);
      return exercise(context, services, game, position);
    })
    .post('/play-on', async (context) => {
      const { step } = await bodyOf(context, playOnSchema);
      const finished = chargedRecord(context, services, await numberOf(context));
      const game = catalogue.gameOf(finished);
      const record = required(continuation(game, finished, step));
      const token = newToken();
      const { code } = await rooms.open(
        { game, settings: record.settings, maxTurns: record.maxTurns, players: record.seats },
        context.var.client,
        (dependencies) => LiveTable.playOn(game, record, hashOf(token), dependencies),
      );
      return context.json({ code, url: `${site.url}/${code}`, token } satisfies CreatedContinuation, 201);
    });
}
