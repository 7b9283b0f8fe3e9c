import { type ReactNode, useEffect, useState } from 'react';
import { Join } from '../lobby/join.tsx';
import { Room } from '../lobby/room.tsx';
import { Button, Notice } from '../parts/index.ts';
import { FinishedGame } from '../review/finished-game.tsx';
import { ConnectionBanners } from './banners.tsx';
import { Game } from './game.tsx';
import './play.css';
import { Session, type SessionState } from './session.ts';

interface TablePageProps {
  readonly code: string;
  /** What follows the code in the address: nothing, "tv", "review" or "replay". */
  readonly page: string;
  /** Which of the table's games a review or replay is of. */
  readonly round: number;
}

export function TablePage({ code, page, round }: TablePageProps): ReactNode {
  const television = page === 'tv';
  const [session, setSession] = useState<Session>();
  const [state, setState] = useState<SessionState>();
  const [watching, setWatching] = useState(false);
  useEffect(() => {
    const opened = new Session(code, television, setState);
    setSession(opened);
    document.documentElement.classList.toggle('television', television);
    return () => {
      opened.close();
      document.documentElement.classList.remove('television');
    };
  }, [code, television]);

  if (session === undefined || state === undefined) return null;
  const { board, known, online, ended, failure, notice } = state;
  if (failure) throw failure;
  if (ended !== undefined) {
    return (
      <Notice title={`Table ${code}`} text={ended}>
        <Button primary onClick={() => location.reload()}>
          Try again
        </Button>
      </Notice>
    );
  }
  // The session stays open under these, so that the person is not away when a rematch is asked for.
  if (page === 'review' || page === 'replay')
    return (
      <FinishedGame
        source={(part) => `/tables/${code}/${part}?round=${round}`}
        page={page}
        home={`/${code}`}
      />
    );
  if (board === undefined || known === undefined)
    return !online && <Notice title={`Table ${code}`} text="The server does not answer. Trying again…" />;
  if (known.view !== null) {
    return (
      <Game
        key={known.about.round}
        code={code}
        board={board}
        known={known}
        state={state}
        session={session}
        television={television}
      />
    );
  }
  const map = board.rules?.game.maps?.nameOf(known.about.terms.board);
  const mayJoin = !television && known.held.length === 0 && known.seats.some(({ kind }) => kind === 'free');
  if (mayJoin && !watching) {
    return (
      <Join
        code={code}
        map={map}
        known={known}
        problem={online ? notice : 'Reconnecting…'}
        onSit={(name) => session.send({ type: 'sit', name })}
        onWatch={() => setWatching(true)}
      />
    );
  }
  return (
    <Room
      code={code}
      map={map}
      known={known}
      send={session.send}
      banner={<ConnectionBanners state={state} />}
      onJoin={mayJoin ? () => setWatching(false) : undefined}
    />
  );
}
