import { quoted } from '@parlor/core';
import { Failure, WrongCall } from '@parlor/platform';
import type { ApiError, GameList } from '@parlor/table/api';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { Refusal, takeToken } from './refusal.ts';
import { mapRoutes } from './risk/routes.ts';
import { pageRoutes, type Pages } from './routes/pages.ts';
import { loggedIn, profileRoutes } from './routes/profiles.ts';
import { puzzleRoutes } from './routes/puzzles.ts';
import { tableRoutes } from './routes/tables.ts';
import type { Env, Services } from './services.ts';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

const HEADERS = Object.entries({
  'Content-Security-Policy': POLICY.join('; '),
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  // A table's code is in its page's address. With `no-referrer`, a browser could also hide the `Origin`.
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
});

const admit =
  ({ clients, site }: Services): MiddlewareHandler<Env> =>
  (context, next) => {
    for (const [name, value] of HEADERS) context.header(name, value);
    const host = context.req.header('Host');
    site.checkHost(host);
    site.checkOrigin(context.req.header('Origin'), host);
    const client = clients.of(context.env.incoming);
    takeToken(client.buckets.requests, 'requests from your address');
    context.set('client', client);
    return next();
  };

/** Another site's image or script comes with no `Origin`. A link to a page is welcome. */
const ownPagesOnly: MiddlewareHandler<Env> = (context, next) => {
  if (['cross-site', 'same-site'].includes(context.req.header('Sec-Fetch-Site') ?? ''))
    throw new Refusal(403, 'Pages of other sites cannot use this server.');
  return next();
};

function refusalOf(error: unknown, context: Context<Env>, { report }: Services): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof WrongCall) return new Refusal(400, error.message);
  if (!context.env.incoming.complete) return new Refusal(400, 'The request was cut short.');
  return new Refusal(error instanceof Failure ? 503 : 500, report(error));
}

function notFound({ req }: Context<Env>): never {
  throw new Refusal(404, `There is no ${req.method} ${quoted(req.path)} here.`);
}

export function createApp(services: Services, pages: Pages): Hono<Env> {
  const { catalogue, site, limits } = services;
  const tooLarge = (): never => {
    throw new Refusal(413, `A request has at most ${limits.messageBytes / 1024} KB.`);
  };
  const games: GameList = { url: site.url, local: site.local, games: catalogue.list() };
  const app = new Hono<Env>();
  app.use(admit(services));
  app.get('/healthz', (context) => context.text('ok\n'));
  app.use('/api/*', ownPagesOnly, loggedIn(services));
  app.post('/api/*', bodyLimit({ maxSize: limits.messageBytes, onError: tooLarge }));
  app.on('GET', ['/api/games/*', '/api/tables/:code/:part/*', '/api/maps/*'], compress());
  app.get('/api/games', (context) => context.json(games));
  app.route('/api/tables', tableRoutes(services));
  app.route('/api/puzzles', puzzleRoutes(services));
  app.route('/api/maps', mapRoutes(services));
  app.route('/api', profileRoutes(services));
  app.all('/api/*', notFound);
  app.route('/', pageRoutes(pages));
  app.notFound(notFound);
  app.onError((error, context) => {
    const { status, message, retrySeconds } = refusalOf(error, context, services);
    if (retrySeconds !== undefined) context.header('Retry-After', String(retrySeconds));
    return context.json({ error: message } satisfies ApiError, status);
  });
  return app;
}
