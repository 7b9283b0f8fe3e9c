import { counted } from '@parlor/core';
import { favouritesGames, type News, ownProfile } from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import { COLOURS, type Line, muted, strong, tinted } from '../canvas/index.ts';
import { FinishedGamesPage } from '../history/finished-games-page.tsx';
import { useServices, withDatabase } from '../stage/index.ts';
import { spellMoment, useStored } from '../stored/index.ts';
import type { User } from './user.tsx';

function rankLine({ rank, rankBefore }: News): Line {
  if (rank === null) return [muted('You have no rank yet: finish a game to get one.')];
  if (rankBefore === null) return [tinted(`You have entered the leaderboard at rank ${rank}.`, COLOURS.good)];
  if (rank === rankBefore) return [`You are still at rank ${rank}.`];
  return rank < rankBefore
    ? [tinted(`▲ You rose from rank ${rankBefore} to ${rank}.`, COLOURS.good)]
    : [tinted(`▼ You fell from rank ${rankBefore} to ${rank}.`, COLOURS.bad)];
}

/** What happened while the user was away. */
export function NewsPage({ user: { who, news } }: { readonly user: User }): ReactNode {
  const profile = useStored((database) => ownProfile(database, who));
  const { lastLogin, after, upTo } = news;
  const { database: stored } = useServices();
  const [favoured] = useState(() =>
    withDatabase(stored, (database) => favouritesGames(database, who, after, upTo)),
  );
  const starred = favoured.ok ? favoured.value : [];
  const name = profile.ok ? `, ${profile.value.firstName || profile.value.username}` : '';
  const since = lastLogin ? `since ${spellMoment(lastLogin)}` : 'since you signed up';
  const header = [
    [strong(`Welcome${lastLogin ? ' back' : ''}${name}.`)],
    rankLine(news),
    [
      `${counted(upTo - after, 'game')} finished ${since}.${starred.length > 0 ? ' Favourites (★) come first.' : ''}`,
    ],
    [],
  ];
  return <FinishedGamesPage title="Since your last login" {...{ header, after, upTo, starred }} empty="" />;
}
