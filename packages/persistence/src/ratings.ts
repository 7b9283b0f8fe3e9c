// Each profile's rating in each game, kept up as the games end.
import { anchorsOf, type Rating } from '@parlor/core/ratings';
import * as z from 'zod';
import { jsonColumn } from './columns.ts';
import type { Database } from './database.ts';
import type { Identity } from './rights.ts';
import { NEWCOMER, ratingFrom, type Skill, skillsAfter } from './skill.ts';

const GAMES_AT_ONCE = 1000;
/** A bot that never won has a vast error, but downwards only. It must not make beating that bot look hard. */
const MOST_ANCHOR_SIGMA = 100;

/** Before there were ratings, only outside bots had these names. */
const isLaterBot = (game: string, bot: string): boolean =>
  bot === 'search' || (game === 'yatzy' && ['easy', 'medium', 'hard'].includes(bot));

const resultRow = z.object({
  number: z.int(),
  gameId: z.int(),
  game: z.string(),
  facts: jsonColumn(
    z.tuple([
      z.tuple([z.array(z.object({ player: z.string() })), z.record(z.string(), z.unknown())]),
      z.object({ places: z.array(z.int()), cutOff: z.boolean() }),
      z.record(z.string(), z.int()),
    ]),
  ),
});
const storedRow = z.object({
  profile: z.int(),
  game: z.string(),
  mu: z.number(),
  sigma: z.number(),
  games: z.int(),
  /** The latest rated game, and the mean before it. */
  gameId: z.int(),
  muBefore: z.number(),
});
type StoredRating = z.infer<typeof storedRow>;

const RESULTS = `
  SELECT number, id AS gameId, game, json_array(json_extract(frame, '$.seats', '$.settings'), json(outcome),
    json((SELECT json_group_object(seat, profile) FROM seats WHERE game_id = id))) AS facts
  FROM results JOIN games ON id = game_id
  WHERE number > ? AND unranked IS NULL AND EXISTS (SELECT 1 FROM seats WHERE game_id = id)
  ORDER BY number LIMIT ?`;
const RATINGS =
  'SELECT profile, game, mu, sigma, games, game_id AS gameId, mu_before AS muBefore FROM ratings';

const storedRating = (database: Database, profile: number, game: string): StoredRating | undefined =>
  database.rows(storedRow, `${RATINGS} WHERE profile = ? AND game = ?`, [profile, game]).at(0);

interface Rival {
  readonly skill: Skill;
  readonly place: number;
  /** Undefined for a bot. */
  readonly profile?: number;
  readonly games?: number;
}

/** Only profiles and anchored bots are compared: the strength of a guest or an outside bot is not known. */
function ratingsAfter(
  { gameId, game, facts: [[seats, settings], { places, cutOff }, profiles] }: z.infer<typeof resultRow>,
  ratingOf: (profile: number, game: string) => StoredRating | undefined,
  old: boolean,
): StoredRating[] {
  // The bots were measured in whole games. A short limit would make a coin toss of the best of them.
  const anchors = cutOff ? [] : anchorsOf(game, settings).filter(({ bot }) => !old || !isLaterBot(game, bot));
  const rivals = seats.flatMap(({ player }, seat): Rival[] => {
    const place = places[seat];
    if (Object.hasOwn(profiles, seat)) {
      const { mu, sigma, games } = ratingOf(profiles[seat], game) ?? { ...NEWCOMER, games: 0 };
      return [{ skill: { mu, sigma }, place, profile: profiles[seat], games }];
    }
    const anchor = anchors.find(({ bot }) => bot === player);
    return anchor
      ? [{ skill: { mu: anchor.rating, sigma: Math.min(anchor.standardError, MOST_ANCHOR_SIGMA) }, place }]
      : [];
  });
  if (rivals.length < 2) return [];
  const skills = skillsAfter(
    rivals.map(({ skill }) => skill),
    rivals.map(({ place }) => place),
  );
  return rivals.flatMap(({ skill, profile, games = 0 }, index) =>
    profile === undefined
      ? []
      : { profile, game, ...skills[index], games: games + 1, gameId, muBefore: skill.mu },
  );
}

/** Rates the results numbered above `after`, in order. `old` ones were stored by a Parlor without ratings. */
export function rateResults(database: Database, after: number, { old = false } = {}): void {
  const changed = new Map<string, StoredRating>();
  const ratingOf = (profile: number, game: string): StoredRating | undefined =>
    changed.get(`${profile} ${game}`) ?? storedRating(database, profile, game);
  for (let last: number | undefined = after; last !== undefined;) {
    const results: z.infer<typeof resultRow>[] = database.rows(resultRow, RESULTS, [last, GAMES_AT_ONCE]);
    for (const result of results)
      for (const rated of ratingsAfter(result, ratingOf, old))
        changed.set(`${rated.profile} ${rated.game}`, rated);
    last = results.at(GAMES_AT_ONCE - 1)?.number;
  }
  for (const { profile, game, mu, sigma, games, gameId, muBefore } of changed.values()) {
    const values = [profile, game, mu, sigma, games, gameId, muBefore];
    database.run('INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)', values);
  }
}

/** Undefined before the profile's first rated game. */
export function ratingOf(database: Database, who: Identity, game: string): Rating | undefined {
  const stored = storedRating(database, who.id, game);
  return stored && ratingFrom(stored, stored.games);
}

/** What a stored game did to the rating, as long as it is the profile's latest rated one of its kind. */
export function ratingChange(
  database: Database,
  who: Identity,
  gameId: number,
): (Rating & { readonly change: number }) | undefined {
  const stored = database
    .rows(storedRow, `${RATINGS} WHERE profile = ? AND game_id = ?`, [who.id, gameId])
    .at(0);
  if (stored === undefined) return undefined;
  const rating = ratingFrom(stored, stored.games);
  return { ...rating, change: rating.rating - Math.round(stored.muBefore) };
}
