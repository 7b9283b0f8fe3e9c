import { leaderboard, RANKINGS, type LeaderboardRow } from '@parlor/persistence';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { type Canvas, fit, highlighted, type Line, lineWidth, muted } from '../canvas/index.ts';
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
const RANKED_BY = { percentage: 'win percentage', wins: 'wins' };
const optionsSchema = z
  .object({ game: z.string().nullable(), by: z.enum(RANKINGS) })
  .catch({ game: null, by: 'percentage' });

export function LeaderboardPage(): ReactNode {
  const navigation = useNavigation();
  const favourites = useFavourites();
  const [{ game: chosen, by }, setOptions] = usePreference('leaderboard', optionsSchema);
  const games = [undefined, ...useServices().games];
  const game = useGameNamed()(chosen ?? undefined);
  const read = useStored((database) => leaderboard(database, { game: game?.name, by }));
  const standings = read.ok ? read.value : [];
  const { cursor, keys } = useCursor(standings.length);
  const paintCard = useCard(standings.at(cursor), LIST_WIDTH);
  const otherRanking = by === 'wins' ? 'percentage' : 'wins';

  const line = (standing: LeaderboardRow): Line => [
    muted(`${fit(standing.rank, 4, 'right')} `),
    favourites.markOf(standing.username),
    fit(standing.username, NAME_WIDTH),
    spellTotals(standing),
  ];
  const paint = (body: Canvas): void => {
    const note = `Games with a hint, an undo, a cheater or one seat are not ranked. ${favourites.note}`;
    const room = paintFoot(body, problemOf(read) ?? favourites.problem, note);
    const tabs = games.map((tab) => (tab === game ? highlighted : muted)(` ${tab?.title ?? 'All games'} `));
    // With many games the row scrolls, so that the chosen one is in sight.
    const chosenAt = games.indexOf(game);
    const first = tabs.findIndex((_, from) => lineWidth(tabs.slice(from, chosenAt + 1)) < room.width - 1);
    room.line(0, 0, first > 0 ? [muted('…'), ...tabs.slice(first)] : tabs);
    paintListing(paintCard(room.region({ y: 2 })), {
      count: standings.length,
      cursor,
      heading: `rank   ${fit('username', NAME_WIDTH)}${TOTALS_HEADING}`,
      rows: rowsOf(standings, line),
      empty: 'No profile has finished a ranked game yet.',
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
