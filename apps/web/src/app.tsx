import type { GameList, Me } from '@parlor/table/api';
import { Component, lazy, type ReactNode, Suspense, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { useFetched } from './api.ts';
import { Home } from './lobby/home.tsx';
import { useAddress } from './navigation.tsx';
import { Button, Notice } from './parts/index.ts';
import { TablePage } from './play/table-page.tsx';
import { LeaderboardPage } from './profile/leaderboard.tsx';
import { ProfilePage } from './profile/profile.tsx';
import { FinishedGame } from './review/finished-game.tsx';
import { ServerContext } from './server-context.ts';
import { store, stored } from './storage.ts';

const PuzzlesPage = lazy(async () => ({ default: (await import('./puzzles/puzzles.tsx')).PuzzlesPage }));
const SetupPage = lazy(async () => ({ default: (await import('./lobby/setup.tsx')).SetupPage }));

function Page(): ReactNode {
  const [first = '', second = '', third = ''] = useAddress().pathname.split('/').filter(Boolean);
  if (first === '') return <Home />;
  if (first === 'new') return <SetupPage key={second} name={second} />;
  if (first === 'profile') return <ProfilePage />;
  if (first === 'puzzles') return <PuzzlesPage />;
  if (first === 'leaderboard') return <LeaderboardPage />;
  if (first === 'games' && /^\d+$/.test(second))
    return (
      <FinishedGame key={second} source={(part) => `/games/${second}/${part}`} page={third} home="/profile" />
    );
  if (!/^[a-z]{4,6}$/i.test(first)) return <Notice title="No such page" text="Check the link." />;
  const code = first.toUpperCase();
  return (
    <TablePage key={`${code} ${second === 'tv'}`} code={code} page={second} round={Number(third) || 1} />
  );
}

function App(): ReactNode {
  const games = useFetched<GameList>('/games');
  const me = useFetched<Me | null>('/me');
  if (games.value === undefined || me.value === undefined) {
    const refusal = games.refusal ?? me.refusal;
    return refusal && <Notice title="Parlor" text={refusal.error} />;
  }
  return (
    <ServerContext value={{ ...games.value, me: me.value, refreshMe: me.refresh }}>
      <Suspense>
        <Page />
      </Suspense>
    </ServerContext>
  );
}

/** A fault that a reload does not mend must not have the page reload over and over. */
const MILLISECONDS_BETWEEN_RELOADS = 60_000;

/** Most often a part could not be loaded, as the network failed or the server was updated. Only a reload tries it again. */
function Stopped(): ReactNode {
  const reached = useFetched<GameList>('/games').value !== undefined;
  useEffect(() => {
    if (!reached || Date.now() - Number(stored('reloaded')) < MILLISECONDS_BETWEEN_RELOADS) return;
    store('reloaded', String(Date.now()));
    location.reload();
  }, [reached]);
  return (
    <Notice title="This page has stopped" text="Your games are kept on the server.">
      <Button primary onClick={() => location.reload()}>
        Reload
      </Button>
    </Notice>
  );
}

class Boundary extends Component<{ readonly children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError = (): { failed: boolean } => ({ failed: true });

  override componentDidMount(): void {
    addEventListener('popstate', () => this.setState({ failed: false }));
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return <Stopped />;
  }
}

const root = document.getElementById('app');
if (root !== null) {
  createRoot(root).render(
    <Boundary>
      <App />
    </Boundary>,
  );
}
