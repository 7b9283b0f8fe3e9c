import { RATING_NOTE, spellAnchors, spellRating } from '@parlor/core/ratings';
import { leaderboard, type LeaderboardRow, RANKINGS, type RatedRow } from '@parlor/persistence';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { type Canvas, fit, type Line, muted, paintTabs } from '../canvas/index.ts';
import {
  bind,
  KEYS,
  stepOf,
  stepped,
  useGameNamed,
  useNavigation,
  usePreference,
  useServices,
} from '../stage/index.ts';
import { paintFoot, paintListing, problemOf, rowsOf, useCursor, useStored } from '../stored/index.ts';
import { Screen } from '../widgets/index.ts';
import { useCard } from './use-card.ts';
import { spellTotals, TOTALS_HEADING } from './totals.ts';
import { useFavourites } from './use-favourites.ts';

const NAME_WIDTH = 22;
const LIST_WIDTH = 59;
const RANKED_BY = { percentage: 'win percentage', wins: 'wins', rating: 'rating' };
const UNRANKED_NOTE = 'Games with a hint, an undo, a cheater or one seat are not ranked.';
const optionsSchema = z
  .object({ game: z.string().nullable(), by: z.enum(RANKINGS) })
  .catch({ game: null, by: 'percentage' });

const ratingColumns = (game: string, rating: string, uncertainty: string, games: string | number): string =>
  ` ${fit(game, 8)}${fit(rating, 7, 'right')}${fit(uncertainty, 6, 'right')}${fit(games, 6, 'right')}`;

export function LeaderboardPage(): ReactNode {
  const navigation = useNavigation();
  const favourites = useFavourites();
  const [{ game: chosen, by }, setOptions] = usePreference('leaderboard', optionsSchema);
  const games = [undefined, ...useServices().games];
  const gameNamed = useGameNamed();
  const game = gameNamed(chosen ?? undefined);
  const read = useStored((database) => leaderboard(database, { game: game?.name, by }));
  const standings = read.ok ? read.value : [];
  const { cursor, keys } = useCursor(standings.length);
  const paintCard = useCard(standings.at(cursor), LIST_WIDTH);
  const otherRanking = RANKINGS[stepped(RANKINGS.indexOf(by), 1, RANKINGS.length)];
  const rated = by === 'rating';

  const line = (standing: LeaderboardRow | RatedRow): Line => [
    muted(`${fit(standing.rank, 4, 'right')} `),
    favourites.markOf(standing.username),
    fit(standing.username, NAME_WIDTH),
    'rating' in standing
      ? ratingColumns(
          gameNamed(standing.game)?.title ?? standing.game,
          spellRating(standing).padEnd(String(standing.rating).length + 1),
          `±${standing.uncertainty}`,
          standing.ratedGames,
        )
      : spellTotals(standing),
  ];
  const paint = (body: Canvas): void => {
    const note = rated
      ? `${RATING_NOTE} ${spellAnchors(game?.name ?? '')}`
      : `${UNRANKED_NOTE} ${favourites.note}`;
    const room = paintFoot(body, problemOf(read) ?? favourites.problem, note);
    paintTabs(
      room,
      games.map((tab) => tab?.title ?? 'All games'),
      games.indexOf(game),
    );
    paintListing(paintCard(room.region({ y: 2 })), {
      count: standings.length,
      cursor,
      heading: `rank   ${fit('username', NAME_WIDTH)}${rated ? ratingColumns('game', 'rating ', '', 'games') : TOTALS_HEADING}`,
      rows: rowsOf(standings, line),
      empty: rated ? 'No profile has a rating yet.' : 'No profile has finished a ranked game yet.',
    });
  };
  const changeGame = (key: string): void =>
    setOptions({ by, game: games[stepped(games.indexOf(game), stepOf(key), games.length)]?.name ?? null });
  return (
    <Screen
      title="Leaderboard"
      details={[`by ${RANKED_BY[by]}`]}
      paint={paint}
      keys={[
        bind(KEYS.leftRight, 'game', changeGame),
        bind(KEYS.next, `by ${otherRanking}`, () => setOptions({ game: chosen, by: otherRanking })),
        ...keys,
        favourites.keyFor(standings.at(cursor)?.username),
        bind(KEYS.back, 'back', navigation.back),
      ]}
    />
  );
}
