import { counted, listed, winnerOf, plainName } from '@parlor/core';
import type { History, Me, PlayedGame } from '@parlor/table/api';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { request } from '../api.ts';
import { goBack, Link, useTitle } from '../navigation.tsx';
import { Chip, dayOf, Header, Problem, Stage } from '../parts/index.ts';
import { useServer } from '../server-context.ts';
import { Avatar } from './avatar.tsx';
import { RANK_HEADINGS, RankCells, RatingCell } from './leaderboard.tsx';
import { Login } from './login.tsx';

const Progress = lazy(async () => ({ default: (await import('./progress.tsx')).Progress }));

function Played({ played }: { readonly played: PlayedGame }): ReactNode {
  const { number, title, players, seat, outcome, endedAt, unranked } = played;
  const game = useServer().games.find(({ name }) => name === plainName(played.game));
  const others = players.filter((_, other) => other !== seat);
  const lost = players.length > 2 ? `Place ${outcome.places[seat]}` : 'Lost';
  const result = winnerOf(outcome) === seat ? 'Won' : outcome.places[seat] === 1 ? 'Drawn' : lost;
  return (
    <li className="row">
      <p className="grow lines">
        <b className="clip">
          {title} ·{' '}
          <span className={result === 'Won' ? 'good' : ''}>
            {others.length > 0 ? result : outcome.scores[seat]}
          </span>
        </b>
        <small className="clip">
          {[dayOf(endedAt), unranked && 'unranked', listed(others)].filter(Boolean).join(' · ')}
        </small>
      </p>
      {game?.hasCoach && (
        <Link className="chip" href={`/games/${number}/review`}>
          Review
        </Link>
      )}
      {game?.fromFile === false && (
        <Link className="chip" href={`/games/${number}/replay`}>
          Replay
        </Link>
      )}
    </li>
  );
}

function Profile({ me }: { readonly me: Me }): ReactNode {
  const { refreshMe } = useServer();
  const [longer, setLonger] = useState<History>();
  const [problem, setProblem] = useState<string>();
  const { history, more } = longer ?? me;
  const { username, overall, ranks, news } = me;
  useTitle(username);
  useEffect(refreshMe, [refreshMe]);
  async function showOlder(): Promise<void> {
    const older = await request<History>(`/me/history?before=${history[history.length - 1].number}`);
    setProblem(older.ok ? undefined : older.reason.error);
    if (older.ok) setLonger({ history: [...history, ...older.value.history], more: older.value.more });
  }
  return (
    <>
      <Header title="Profile" onBack={() => goBack()}>
        <Chip onClick={() => void request('/logout', { body: {} }).then(refreshMe)}>Log out</Chip>
      </Header>
      <main className="single">
        <Stage className="stack">
          <div className="card row portrait">
            <Avatar username={username} />
            <p className="grow lines">
              <span className="big clip">{username}</span>
              <span className="muted">
                {overall
                  ? `Rank ${overall.rank} · ${counted(overall.wins, 'win')} in ${counted(overall.games, 'ranked game')}`
                  : 'No ranked game yet'}
              </span>
            </p>
          </div>
          {ranks.length > 0 && (
            <div className="card">
              <table className="figures">
                <thead>
                  <tr>
                    <th scope="col">Game</th>
                    <th scope="col">Rank</th>
                    {RANK_HEADINGS}
                    <th scope="col">Rating</th>
                  </tr>
                </thead>
                <tbody>
                  {ranks.map((rank) => (
                    <tr key={rank.game}>
                      <th scope="row">{rank.title}</th>
                      <td>{rank.rank}</td>
                      <RankCells rank={rank} />
                      <RatingCell rating={rank.rating} />
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
          )}
          <Link className="chip" href="/leaderboard">
            Leaderboard
          </Link>
          {news.length > 0 && (
            <>
              <h2>Your favourites</h2>
              <ul className="card list">
                {news.map((item, index) => (
                  <li key={index} className="row item">
                    <span className="grow clip">
                      ★ <b>{item.username}</b> {item.result} at {item.title}
                    </span>
                    <small>{dayOf(item.endedAt)}</small>
                  </li>
                ))}
              </ul>
            </>
          )}
          <Suspense>
            <Progress />
          </Suspense>
          <h2>History</h2>
          {history.length === 0 ? (
            <p className="card muted">Your finished games will be listed here.</p>
          ) : (
            <ul className="card list played">
              {history.map((played) => (
                <Played key={played.number} played={played} />
              ))}
            </ul>
          )}
          <Problem>{problem}</Problem>
          {more && <Chip onClick={() => void showOlder()}>Older games</Chip>}
        </Stage>
      </main>
    </>
  );
}

export function ProfilePage(): ReactNode {
  const { me } = useServer();
  return me ? <Profile me={me} /> : <Login />;
}
