import { type Rating, RATING_NOTE, spellAnchors, spellRating } from '@parlor/core/ratings';
import type { Leaderboard, Rank } from '@parlor/table/api';
import { type ReactNode, useState } from 'react';
import { request, useFetched } from '../api.ts';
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

const RATING_HEADINGS = ['Rating', 'Games'].map((heading) => (
  <th key={heading} scope="col">
    {heading}
  </th>
));

export function RatingCell({ rating }: { readonly rating: Rating | null }): ReactNode {
  if (rating === null) return <td>–</td>;
  return (
    <td>
      <b>{spellRating(rating)}</b> <small>±{rating.uncertainty}</small>
    </td>
  );
}

/** Marks or unmarks a favourite of whoever is logged in. */
function Star({ username }: { readonly username: string }): ReactNode {
  const { me, refreshMe } = useServer();
  if (!me || me.username === username) return null;
  const marked = me.favourites.includes(username);
  return (
    <button
      type="button"
      className="star"
      aria-label="Favourite"
      aria-pressed={marked}
      onClick={() => void request('/me/favourites', { body: { username, marked: !marked } }).then(refreshMe)}
    >
      {marked ? '★' : '☆'}
    </button>
  );
}

export function LeaderboardPage(): ReactNode {
  const { games, me } = useServer();
  const [game, setGame] = useState('');
  const [by, setBy] = useState('percentage');
  const { value, refusal } = useFetched<Leaderboard>(
    `/leaderboard?${new URLSearchParams(game ? { game, by } : { by })}`,
  );
  const rated = by === 'rating';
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
              ['rating', 'By rating'],
            ]}
            onChange={setBy}
          />
          <Problem>{refusal?.error}</Problem>
          {value?.rows.length === 0 && (
            <p className="card muted">
              Nobody has finished a {rated ? 'rated' : 'ranked'} game here yet. Log in and play one, without
              hints or undo.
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
                    {rated ? RATING_HEADINGS : RANK_HEADINGS}
                  </tr>
                </thead>
                <tbody>
                  {value.rows.map((row) => (
                    <tr
                      key={'game' in row ? `${row.game} ${row.username}` : row.username}
                      aria-current={row.username === me?.username || undefined}
                    >
                      <td>{row.rank}</td>
                      <th scope="row">
                        <span className="row">
                          <Avatar username={row.username} />
                          <span className="lines">
                            <span className="clip">{row.username}</span>
                            {'game' in row && !game && (
                              <small className="clip">
                                {games.find(({ name }) => name === row.game)?.title ?? row.game}
                              </small>
                            )}
                          </span>
                          <Star username={row.username} />
                        </span>
                      </th>
                      {'rating' in row ? (
                        <>
                          <RatingCell rating={row} />
                          <td>{row.ratedGames}</td>
                        </>
                      ) : (
                        <RankCells rank={row} />
                      )}
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
          )}
          {rated && (
            <small className="problem">
              {RATING_NOTE} {spellAnchors(game)}
            </small>
          )}
        </Stage>
      </main>
    </>
  );
}
