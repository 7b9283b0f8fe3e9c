import type { GameDefinition } from '@parlor/arena';
import { counted } from '@parlor/core';
import {
  allProfiles,
  countUnfinished,
  type Database,
  hasProfiles,
  ownProfile,
  storedTitle,
  unfinishedGames,
} from '@parlor/persistence';
import type { ReactNode } from 'react';
import { ContinuePage } from '../history/continue-page.tsx';
import { HistoryPage } from '../history/history-page.tsx';
import { AdministrationPage } from '../people/administration-page.tsx';
import { LeaderboardPage } from '../people/leaderboard-page.tsx';
import { LoginPage } from '../people/login-page.tsx';
import { PeoplePage } from '../people/people-page.tsx';
import { ProfilePage } from '../people/profile-page.tsx';
import { SignUpPage } from '../people/sign-up-page.tsx';
import { useLogin, type User } from '../people/user.tsx';
import { PuzzlesPage } from '../puzzles/puzzles-page.tsx';
import { newTrainer, useLearner } from '../puzzles/use-learner.ts';
import { SimulationPage } from '../simulation/index.ts';
import { useServices } from '../stage/index.ts';
import { problemOf, useStored } from '../stored/index.ts';
import { TournamentPage } from '../tournament/index.ts';
import { SetupPage } from './setup.tsx';

/** `key` opens it at once, and stays the same whichever other items there are. */
export type MenuItem = {
  readonly key: string;
  readonly title: string;
  readonly summary: string;
  /** Tells it from another of the same title. */
  readonly id?: string;
} & ({ readonly page: ReactNode } | { readonly run: () => void });

/** The first nine have a digit. */
const gameItem = (game: GameDefinition, index: number): MenuItem => ({
  key: index < 9 ? String(index + 1) : '',
  title: game.title,
  id: game.source && `game ${game.name}`,
  summary: game.summary,
  page: <SetupPage game={game} />,
});

const puzzlesItem = (due: number): MenuItem => ({
  key: 'z',
  title: 'Puzzles',
  summary:
    due > 0
      ? `Today's five, and ${due} of your own blunders to mend`
      : "Today's five, an endless run, and your own blunders",
  page: <PuzzlesPage />,
});

const TOURNAMENT: MenuItem = {
  key: 't',
  title: 'Tournament',
  summary: 'Let bots play many games, and see who is best',
  page: <TournamentPage />,
};

const SIMULATION: MenuItem = {
  key: 's',
  title: 'Simulation',
  summary: 'Let one bot play alone, and see how its games spread',
  page: <SimulationPage />,
};

const RECORD_ITEMS: readonly MenuItem[] = [
  {
    key: 'b',
    title: 'Leaderboard',
    summary: 'Who wins most, in one game or in all',
    page: <LeaderboardPage />,
  },
  {
    key: 'h',
    title: 'History',
    summary: 'Step through a finished game, review it or export it',
    page: <HistoryPage />,
  },
  { key: 'p', title: 'People', summary: 'Profiles and favourites', page: <PeoplePage /> },
];

function continueItems(database: Database, games: readonly GameDefinition[]): MenuItem[] {
  return unfinishedGames(database, games, 1).map((latest) => {
    const others = countUnfinished(database, games) - 1;
    const title = storedTitle(games, latest);
    const summary = `${title}${others > 0 ? ` and ${counted(others, 'other game')}` : `: ${latest.names.join(', ')}`}`;
    return { key: 'c', title: 'Continue', summary, page: <ContinuePage /> };
  });
}

function guestItems(database: Database): MenuItem[] {
  const signUp = {
    key: 'u',
    title: 'Sign up',
    summary: 'Make a profile, to have your wins counted',
    page: <SignUpPage />,
  };
  const logIn = {
    key: 'l',
    title: 'Log in',
    summary: 'See what has happened since your last visit',
    page: <LoginPage />,
  };
  return hasProfiles(database) ? [logIn, signUp] : [signUp];
}

function userItems(database: Database, user: User): MenuItem[] {
  const profile = {
    key: 'r',
    title: 'Profile',
    summary: 'Your image, names and results',
    page: <ProfilePage user={user} />,
  };
  if (ownProfile(database, user.who).role !== 'administrator') return [profile];
  const waiting = allProfiles(database, user.who).filter(({ approved }) => !approved).length;
  const summary =
    waiting > 0
      ? `${counted(waiting, 'sign-up waits', 'sign-ups wait')} for approval`
      : 'Users, roles and usage';
  return [profile, { key: 'a', title: 'Admin', summary, page: <AdministrationPage who={user.who} /> }];
}

interface HomeMenu {
  readonly items: readonly MenuItem[];
  /** Undefined for a guest. */
  readonly username: string | undefined;
  /** Why the menu lacks what needs the database. */
  readonly problem: string | undefined;
}

export function useHomeMenu(): HomeMenu {
  const { games } = useServices();
  const { user, logOut } = useLogin();
  const [learner] = useLearner();
  const read = useStored((database) => ({
    due: newTrainer().countBlundersDue(learner, games),
    saved: continueItems(database, games),
    own: [...RECORD_ITEMS, ...(user ? userItems(database, user) : guestItems(database))],
    username: user && ownProfile(database, user.who).username,
  }));
  const { due = 0, saved = [], own = [], username = undefined } = read.ok ? read.value : {};
  const leaving = user ? [{ key: 'o', title: 'Log out', summary: 'Go on as a guest', run: logOut }] : [];
  return {
    items: [...games.map(gameItem), ...saved, puzzlesItem(due), TOURNAMENT, SIMULATION, ...own, ...leaving],
    username,
    problem: problemOf(read),
  };
}
