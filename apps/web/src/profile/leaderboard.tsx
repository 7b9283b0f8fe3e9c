import type { Leaderboard, Rank } from '@parlor/table/api';
import { type ReactNode, useState } from 'react';
import { useFetched } from '../api.ts';
import { goBack, useTitle } from '../navigation.tsx';
import { Chips, Header, Problem, Stage } from '../parts/index.ts';
import { useServer } from '../server-context.ts';
import { Avatar } from './avatar.tsx';

export const RANK_HEADINGS = ['Won', 'Lost', 'Drawn', 'Win %'].map((heading) => (
  <th key={heading} scope="col">
    {heading}
  </th>
));

export function RankCells({ rank }: { readonly rank: Rank }): ReactNode {
  return (
    <>
      <td>{rank.wins}</td>
      <td>{rank.losses}</td>
      <td>{rank.draws}</td>
      <td>
        <b>{rank.winPercentage?.toFixed(1) ?? '–'}</b>
      </td>
    </>
  );
}

export function LeaderboardPage(): ReactNode {
  const { games, me } = useServer();
  const [game, setGame] = useState('');
  const [by, setBy] = useState('percentage');
  const { value, refusal } = useFetched<Leaderboard>(
    `/leaderboard?${new URLSearchParams(game ? { game, by } : { by })}`,
  );
  useTitle('Leaderboard');
  return (
    <>
      <Header title="Leaderboard" note="Ranked games of people with a profile" onBack={() => goBack()} />
      <main className="single">
        <Stage className="stack">
          <Chips
            label="Game"
            value={game}
            options={[['', 'All games'], ...games.map(({ name, title }): [string, string] => [name, title])]}
            onChange={setGame}
          />
          <Chips
            label="Order"
            value={by}
            options={[
              ['percentage', 'By win %'],
              ['wins', 'By wins'],
            ]}
            onChange={setBy}
          />
          <Problem>{refusal?.error}</Problem>
          {value?.rows.length === 0 && (
            <p className="card muted">
              Nobody has finished a ranked game here yet. Log in and play one, without hints or undo.
            </p>
          )}
          {value !== undefined && value.rows.length > 0 && (
            <div className="card">
              <table className="figures leaders">
                <thead>
                  <tr>
                    <th scope="col">Rank</th>
                    <th scope="col" className="start">
                      Player
                    </th>
                    {RANK_HEADINGS}
                  </tr>
                </thead>
                <tbody>
                  {value.rows.map((row) => (
                    <tr key={row.username} aria-current={row.username === me?.username || undefined}>
                      <td>{row.rank}</td>
                      <th scope="row">
                        <span className="row">
                          <Avatar username={row.username} />
                          <span className="clip">{row.username}</span>
                        </span>
                      </th>
                      <RankCells rank={row} />
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
          )}
        </Stage>
      </main>
    </>
  );
}
