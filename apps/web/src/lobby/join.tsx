import { seatLetter } from '@parlor/boards/common';
import type { Known } from '@parlor/table/client';
import { LONGEST_PLAYER_NAME } from '@parlor/table/protocol';
import { type ReactNode, useState } from 'react';
import { useTitle } from '../navigation.tsx';
import { Button, Dock, Field, Problem, Stage, Token } from '../parts/index.ts';
import { useServer } from '../server-context.ts';
import { store, stored } from '../storage.ts';
import { Art } from './art.tsx';

interface JoinProps {
  readonly code: string;
  readonly known: Known;
  readonly map: string | undefined;
  readonly problem: string | undefined;
  readonly onSit: (name: string) => void;
  readonly onWatch: () => void;
}

/** What a scanned link opens: a name and one tap. */
export function Join({ code, known, map, problem, onSit, onWatch }: JoinProps): ReactNode {
  const { me } = useServer();
  const [name, setName] = useState(stored('name') ?? '');
  const { about, seats, players, owner } = known;
  const free = seats.findIndex(({ kind }) => kind === 'free');
  useTitle(`Join ${about.title}`);
  function sit(): void {
    if (name.trim() !== '') store('name', name.trim());
    onSit(me?.username ?? (name.trim() || `Player ${seatLetter(free)}`));
  }
  return (
    <main className="single join">
      <Stage className="centred">
        <Art game={about.game} />
        <div>
          <p className="muted">
            {owner === null ? 'You are invited to' : `${players[owner]} invites you to`}
          </p>
          <h1 className="brand">{about.title}</h1>
          <p className="muted">
            Table {code}
            {map !== undefined && ` · ${map}`}
          </p>
        </div>
        <p className="row">
          {seats.map(({ kind }, seat) => (
            <Token key={seat} seat={seat} open={kind === 'free'} label={players[seat] || 'A free seat'} />
          ))}
        </p>
      </Stage>
      <Dock>
        <form
          className="col"
          onSubmit={(event) => {
            event.preventDefault();
            sit();
          }}
        >
          {!me && (
            <Field
              label="Your name"
              value={name}
              maxLength={LONGEST_PLAYER_NAME}
              autoComplete="nickname"
              enterKeyHint="go"
              onChange={({ target }) => setName(target.value)}
            />
          )}
          <Problem>{problem}</Problem>
          <div className="actions">
            <Button onClick={onWatch}>Just watch</Button>
            <Button primary type="submit" note={me ? `as ${me.username}` : undefined}>
              Take seat {seatLetter(free)}
            </Button>
          </div>
        </form>
      </Dock>
    </main>
  );
}
