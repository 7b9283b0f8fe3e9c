import { riskMapSchema } from '@parlor/core/risk';
import { type Context, Hono } from 'hono';
import type { ServedMap } from '../catalogue.ts';
import { Refusal } from '../refusal.ts';
import type { Env, Services } from '../services.ts';
import { type Drawn, drawMapTask } from './drawing.ts';
import { readPicture } from './pictures.ts';

/** The shapes and pictures of the server's own maps. */
export function mapRoutes({ catalogue, threads }: Services): Hono<Env> {
  /** No larger than the list of maps, which is fixed when the server starts. */
  const cache = new Map<ServedMap, Promise<Drawn>>();

  function drawnOf(context: Context<Env>, name: string): Promise<Drawn> {
    const served = catalogue.map(catalogue.game('risk'), name);
    let drawn = cache.get(served);
    if (drawn === undefined) {
      const request = { map: riskMapSchema.parse(served.board), file: served.file };
      drawn = threads.forCoach(context.var.client).run(drawMapTask, request);
      cache.set(served, drawn);
      drawn.catch(() => cache.delete(served));
    }
    return drawn;
  }

  return new Hono<Env>()
    .get('/:name/drawing', async (context) => {
      const { json } = await drawnOf(context, context.req.param('name'));
      return context.body(json, 200, { 'Content-Type': 'application/json' });
    })
    .get('/:name/pictures/:which{artwork|shapes}', async (context) => {
      const { pictures } = await drawnOf(context, context.req.param('name'));
      const path = context.req.param('which') === 'artwork' ? pictures?.artwork : pictures?.shapes;
      const picture = path === undefined ? undefined : await readPicture(path);
      if (picture === undefined) throw new Refusal(404, 'This map has no picture.');
      const headers = { 'Content-Type': picture.type, 'Cache-Control': 'private, max-age=600' };
      return context.body(new Uint8Array(picture.bytes), 200, headers);
    });
}
