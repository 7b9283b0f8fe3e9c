import { required } from '@parlor/arena';
import { chooseName, winnerOf } from '@parlor/core';
import {
  favouritesOf,
  favouritesResults,
  gamesPlayedBy,
  imageOf,
  leaderboard,
  logIn,
  markFavourite,
  ownProfile,
  RANKINGS,
  ratingOf,
  storedTitle,
  usernameKey,
} from '@parlor/persistence';
import { avatarPng } from '@parlor/persistence/images';
import {
  deleteToken,
  identifyRemotely,
  LOGIN_LIFETIME_MS,
  type RemoteProfile,
  servedTablesOf,
  signUpRemotely,
  storeToken,
  tokenHolder,
} from '@parlor/persistence/served';
import { Failure } from '@parlor/platform';
import {
  favouriteSchema,
  type History,
  type Leaderboard,
  type Login,
  loginSchema,
  type Me,
  type Rank,
  type SignedUp,
  signUpSchema,
} from '@parlor/table/api';
import { progressReport } from '@parlor/table/progress';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { TokenBucket } from '../limits.ts';
import { Refusal, requireToken, takeToken } from '../refusal.ts';
import type { Env, Services } from '../services.ts';
import { hashOf, newToken } from '../tokens.ts';
import { positionRoutes } from './positions.ts';
import { bodyOf, finishedGame, wholeNumber } from './requests.ts';

const COOKIE = 'parlor-login';
const COOKIE_PATH = '/api';
const HISTORY_PAGE = 50;
const MOST_TABLES_LISTED = 20;
const MOST_NEWS = 5;

/** Finds the profile that a request is logged in as. */
export const loggedIn =
  ({ database }: Services): MiddlewareHandler<Env> =>
  (context, next) => {
    const token = getCookie(context, COOKIE);
    context.set('profile', token ? tokenHolder(database, hashOf(token), null) : undefined);
    return next();
  };

function requireProfile({ var: { profile } }: Context<Env>): RemoteProfile {
  if (profile === undefined) throw new Refusal(401, 'Log in first.');
  return profile;
}

function historyOf({ database, catalogue }: Services, { identity }: RemoteProfile, before: number): History {
  const games = gamesPlayedBy(database, identity, before, HISTORY_PAGE + 1);
  return {
    history: games.slice(0, HISTORY_PAGE).map(({ names, finishedAt, settings, ...played }) => ({
      ...played,
      title: storedTitle(catalogue.games, { game: played.game, settings }),
      endedAt: finishedAt.toISOString(),
      players: names,
    })),
    more: games.length > HISTORY_PAGE,
  };
}

function aboutMe(services: Services, profile: RemoteProfile): Me {
  const { database, catalogue } = services;
  const { username, firstName, lastName, byGame } = ownProfile(database, profile.identity);
  const rankIn = (game?: string): Rank | undefined =>
    leaderboard(database, { game }).find((row) => row.username === username);
  return {
    ...{ username, firstName, lastName },
    overall: rankIn() ?? null,
    ranks: byGame.flatMap(({ game }) => {
      const rank = rankIn(game);
      const rating = ratingOf(database, profile.identity, game) ?? null;
      return rank ? { ...rank, game, title: catalogue.find(game)?.title ?? game, rating } : [];
    }),
    favourites: favouritesOf(database, profile.identity),
    news: favouritesResults(database, profile.identity, MOST_NEWS).map(({ outcome, seat, ...played }) => ({
      username: played.username,
      title: storedTitle(catalogue.games, played),
      endedAt: played.finishedAt.toISOString(),
      result: winnerOf(outcome) === seat ? 'won' : outcome.places[seat] === 1 ? 'drew' : 'lost',
    })),
    tables: servedTablesOf(database, profile.identity, MOST_TABLES_LISTED),
    ...historyOf(services, profile, Number.MAX_SAFE_INTEGER),
  };
}

/** Checks a password, within the limits on wrong ones from an address and for a profile. */
function passwordChecker({
  database,
  limits,
}: Services): (context: Context<Env>, login: Login) => Promise<RemoteProfile> {
  const byUsername = new Map<string, TokenBucket>();
  return async (context, { username, password }) => {
    for (const [key, { full }] of byUsername) if (full) byUsername.delete(key);
    const ofAddress = context.var.client.buckets.wrongPasswords;
    const ofProfile =
      byUsername.get(usernameKey(username)) ?? new TokenBucket(limits.wrongPasswordsOfProfile);
    requireToken(ofAddress, 'wrong passwords from your address');
    // Taken first and given back, so that tries sent all at once count too.
    takeToken(ofProfile, 'wrong passwords for this profile');
    ofAddress.spend();
    byUsername.set(usernameKey(username), ofProfile);
    const profile = await identifyRemotely(database, username, password);
    if (profile === undefined) {
      throw new Refusal(
        401,
        'That username and password are not right. A profile can log in here once it is approved and has a password.',
      );
    }
    for (const bucket of [ofAddress, ofProfile]) bucket.spend(-1);
    return profile;
  };
}

export function profileRoutes(services: Services): Hono<Env> {
  const { database, commit, catalogue, site } = services;
  const checkPassword = passwordChecker(services);
  function ownGame(context: Context<Env>): number {
    const number = wholeNumber('number', context.req.param('number') ?? '');
    if (gamesPlayedBy(database, requireProfile(context).identity, number + 1, 1).at(0)?.number !== number)
      throw new Refusal(404, `You have played no game number ${number}.`);
    return number;
  }

  return new Hono<Env>()
    .post('/login', async (context) => {
      const login = await bodyOf(context, loginSchema);
      const profile = await checkPassword(context, login);
      const token = newToken();
      await commit(() => {
        logIn(database, profile.identity);
        storeToken(database, hashOf(token), profile.identity, null);
      });
      setCookie(context, COOKIE, token, {
        path: COOKIE_PATH,
        httpOnly: true,
        sameSite: 'Strict',
        secure: site.isSecure(context.req.header('Host')),
        maxAge: login.remember === false ? undefined : LOGIN_LIFETIME_MS / 1000,
      });
      return context.json(aboutMe(services, profile));
    })
    .post('/logout', async (context) => {
      const token = deleteCookie(context, COOKIE, { path: COOKIE_PATH });
      if (token) await commit(() => deleteToken(database, hashOf(token)));
      return context.body(null, 204);
    })
    .post('/profiles', async (context) => {
      const { firstName = '', lastName = '', ...login } = await bodyOf(context, signUpSchema);
      takeToken(context.var.client.buckets.signUps, 'sign-ups from your address');
      const approved = await signUpRemotely(database, { ...login, firstName, lastName }).catch(
        (error: unknown) => {
          // The database's own failures have a cause, and are no fault of the request.
          throw error instanceof Failure && error.cause === undefined
            ? new Refusal(400, error.message)
            : error;
        },
      );
      return context.json({ approved } satisfies SignedUp, approved ? 201 : 202);
    })
    .post('/me/favourites', async (context) => {
      const { identity, username: own } = requireProfile(context);
      const { username, marked } = await bodyOf(context, favouriteSchema);
      // Only names that the leaderboard shows anyway, so that a refusal tells of no other profile.
      const known = [
        ...leaderboard(database).map((row) => row.username),
        ...favouritesOf(database, identity),
      ];
      if (username === own || !known.includes(username))
        throw new Refusal(400, 'A favourite is someone else on the leaderboard.');
      await commit(() => markFavourite(database, identity, username, marked));
      return context.body(null, 204);
    })
    .get('/me', (context) => {
      const { profile } = context.var;
      return context.json(profile ? aboutMe(services, profile) : null);
    })
    .get('/me/progress', (context) =>
      context.json(progressReport(database, requireProfile(context).identity, catalogue.games)),
    )
    .get('/me/history', (context) => {
      const before = wholeNumber('number', context.req.query('before') || String(Number.MAX_SAFE_INTEGER));
      return context.json(historyOf(services, requireProfile(context), before));
    })
    .get('/games/:number/:part{(?:record|review)$}', (context) =>
      finishedGame(context, services, ownGame(context), context.req.param('part')),
    )
    .route('/games/:number', positionRoutes(services, ownGame))
    .get('/profiles/:username/image', async (context) => {
      const image = imageOf(database, context.req.param('username'));
      context.header('Cache-Control', 'private, max-age=300');
      if (image === undefined) return context.body(null, 204);
      return context.body(new Uint8Array(await avatarPng(image)), 200, { 'Content-Type': 'image/png' });
    })
    .get('/leaderboard', (context) => {
      const { game, by } = context.req.query();
      const rows = leaderboard(database, {
        game: game ? catalogue.game(game).name : undefined,
        by: by ? required(chooseName('ranking', by, RANKINGS)) : undefined,
      });
      return context.json({ rows } satisfies Leaderboard);
    });
}
