import { listed, PERSON } from '@parlor/core';
import type { ListedGame, TableSummary } from '@parlor/table/api';
import { type ReactNode, useEffect, useState } from 'react';
import { request } from '../api.ts';
import { go, Link } from '../navigation.tsx';
import { Button, Dock, Field, Icon, Problem, Sheet, Stage, Token, useWide } from '../parts/index.ts';
import { Avatar } from '../profile/avatar.tsx';
import { useServer } from '../server-context.ts';
import { forgetTable, recentTables, stored, tokenOf, unlistTable } from '../storage.ts';
import { Art, PICTURED } from './art.tsx';
import './lobby.css';
import { useNewTable } from './new-table.ts';

const REFRESH_MILLISECONDS = 15_000;

function Tile({ game, onAlone }: { readonly game: ListedGame; readonly onAlone: () => void }): ReactNode {
  const [least, most] = game.seats;
  return (
    <div className="card tile">
      <Link href={`/new/${game.name}`}>
        <Art game={game.name} />
        <span className="row">
          <b className="clip">{game.title}</b>{' '}
          <small>
            {least === most ? least : `${least}–${most}`} {most === 1 ? 'player' : 'players'}
          </small>
        </span>
      </Link>
      <button type="button" className="alone" aria-label={`Play bots at ${game.title}`} onClick={onAlone}>
        <span className="row">
          <Icon name="play" /> Play bots
        </span>
      </button>
    </div>
  );
}

/** The tables at which this browser or the profile sits, and that have not ended. Those that wait for it come first. */
function useUnfinished(profileTables: readonly string[]): TableSummary[] {
  const [tables, setTables] = useState<TableSummary[]>([]);
  const ofProfile = profileTables.join(' ');
  useEffect(() => {
    async function summaryOf(code: string): Promise<TableSummary[]> {
      const answer = await request<TableSummary>(`/tables/${code}`, { token: tokenOf(code) });
      if (!answer.ok && answer.reason.status === 404) forgetTable(code);
      if (answer.ok && answer.value.over) unlistTable(code);
      return answer.ok && !answer.value.over && answer.value.held.length > 0 ? [answer.value] : [];
    }
    function refresh(): void {
      const codes = new Set([...recentTables(), ...ofProfile.split(' ').filter(Boolean)]);
      if (!document.hidden)
        void Promise.all([...codes].map(summaryOf)).then((found) => setTables(found.flat()));
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MILLISECONDS);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [ofProfile]);
  return tables.toSorted((one, other) => Number(waitsForMe(other)) - Number(waitsForMe(one)));
}

const waitsForMe = ({ actor, held }: TableSummary): boolean => actor !== null && held.includes(actor);

function Unfinished({ table }: { readonly table: TableSummary }): ReactNode {
  const { code, title, players, actor, held } = table;
  const others = players.filter((name, seat) => name !== '' && !held.includes(seat));
  const state = actor === null ? 'waiting to start' : `${players[actor]} to move`;
  return (
    <Link href={`/${code}`} className="card row unfinished">
      <Token seat={held[0]} />
      <span className="grow lines">
        <b className="clip">{waitsForMe(table) ? `Your move in ${title}` : `${title}: ${state}`}</b>
        <small className="clip">
          Table {code}
          {others.length > 0 && ` · with ${listed(others)}`}
        </small>
      </span>
      <b className="good">Resume</b>
    </Link>
  );
}

function CodeForm(): ReactNode {
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState<string>();
  async function join(): Promise<void> {
    // A whole link may have been pasted.
    const letters = /([a-z]{4,6})\/?$/i.exec(code.replace(/\s/g, ''))?.[1].toUpperCase();
    if (letters === undefined) return setProblem('A code has four to six letters.');
    const found = await request<TableSummary>(`/tables/${letters}`);
    if (found.ok) go(`/${found.value.code}`);
    else setProblem(found.reason.error);
  }
  return (
    <form
      className="col code-form"
      onSubmit={(event) => {
        event.preventDefault();
        void join();
      }}
    >
      <Field
        label="The table's code"
        value={code}
        onChange={({ target }) => setCode(target.value)}
        data-autofocus
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
      />
      <Problem>{problem}</Problem>
      <div className="actions">
        <Button primary type="submit">
          Join
        </Button>
      </div>
    </form>
  );
}

export function Home(): ReactNode {
  const { games, me, refreshMe } = useServer();
  const { make, problem } = useNewTable();
  const [sheet, setSheet] = useState<'code' | 'games'>();
  const unfinished = useUnfinished(me?.tables ?? []);
  const shown = useWide() ? 5 : 1;
  useEffect(refreshMe, [refreshMe]);

  const place = ({ name }: ListedGame): number =>
    PICTURED.includes(name) ? PICTURED.indexOf(name) : PICTURED.length;
  const playAlone = ({ name, usualOpponents }: ListedGame): void =>
    make({ game: name, players: [PERSON, ...usualOpponents] }, [
      me?.username ?? stored('name') ?? 'Player 1',
    ]);
  const rows = unfinished.map((table) => <Unfinished key={table.code} table={table} />);
  return (
    <main className="home">
      <Stage>
        <div className="masthead">
          <h1 className="brand">Parlor</h1>
          <Link href="/leaderboard" className="tool" aria-label="Leaderboard" title="Leaderboard">
            <Icon name="chart" />
          </Link>
          <Link
            href="/profile"
            className="tool"
            aria-label={me ? 'Profile' : 'Log in'}
            title={me?.username ?? 'Log in'}
          >
            {me ? <Avatar username={me.username} /> : <Icon name="person" />}
          </Link>
          <p className="muted">Choose a game, then pass the link round.</p>
        </div>
        <div className="tiles">
          {games
            .toSorted((one, other) => place(one) - place(other))
            .map((game) => (
              <Tile key={game.name} game={game} onAlone={() => playAlone(game)} />
            ))}
        </div>
      </Stage>
      <Dock>
        <Problem>{problem}</Problem>
        {rows.slice(0, shown)}
        <div className="actions">
          {rows.length > shown && <Button onClick={() => setSheet('games')}>My {rows.length} games</Button>}
          <Link href="/puzzles" className="button">
            Puzzles
          </Link>
          <Button primary onClick={() => setSheet('code')}>
            Join with a code
          </Button>
        </div>
      </Dock>
      {sheet && (
        <Sheet title={sheet === 'code' ? 'Join a table' : 'My games'} onClose={() => setSheet(undefined)}>
          {sheet === 'code' ? <CodeForm /> : rows}
        </Sheet>
      )}
    </main>
  );
}
