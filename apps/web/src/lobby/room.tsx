import { counted, type Seat, spellSetting } from '@parlor/core';
import type { Known } from '@parlor/table/client';
import { type Command, LONGEST_PLAYER_NAME } from '@parlor/table/protocol';
import { type ReactNode, useState } from 'react';
import { go, useTitle } from '../navigation.tsx';
import {
  Button,
  Chip,
  Dock,
  Field,
  Header,
  Icon,
  inWords,
  Sheet,
  Stage,
  Token,
  Tool,
} from '../parts/index.ts';
import { BotList, isMine, ownsTable, PlayerRow, Rules } from '../play/players.tsx';
import { useServer } from '../server-context.ts';
import { Invite } from './invite.tsx';

interface RoomProps {
  readonly code: string;
  readonly known: Known;
  readonly send: (command: Command) => void;
  readonly map: string | undefined;
  readonly banner: ReactNode;
  /** For a watcher who may still want a seat. */
  readonly onJoin?: () => void;
}

function SecondPerson({ onSit }: { readonly onSit: (name: string) => void }): ReactNode {
  const [name, setName] = useState('');
  return (
    <form
      className="row second-person"
      onSubmit={(event) => {
        event.preventDefault();
        onSit(name.trim());
      }}
    >
      <Field
        label="Someone else on this device"
        placeholder="Name"
        required
        maxLength={LONGEST_PLAYER_NAME}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit">Sit</Button>
    </form>
  );
}

/** The table before its game starts. */
export function Room({ code, known, send, map, banner, onJoin }: RoomProps): ReactNode {
  const { about, seats, held } = known;
  const game = useServer().games.find(({ name }) => name === about.game);
  const [sheet, setSheet] = useState<Seat | 'rules'>();
  const owner = ownsTable(known);
  const free = seats.flatMap(({ kind }, seat) => (kind === 'free' ? [seat] : []));
  const taken = seats.length - free.length;
  useTitle(`${about.title} ${code}: waiting for ${counted(free.length, 'player')}`);

  const settings = Object.entries(about.terms.settings).map(([key, value]) => [
    inWords(key),
    spellSetting(value),
  ]);
  if (map !== undefined) settings.unshift(['Map', map]);
  if (about.terms.maxTurns !== null)
    settings.push([inWords(`${about.turnUnit}-limit`), String(about.terms.maxTurns)]);
  settings.push(['Coach', about.noHints === null ? 'allowed' : 'off']);
  const choose = (...commands: Command[]): void => {
    commands.forEach(send);
    setSheet(undefined);
  };

  function control(seat: Seat): ReactNode {
    const { kind, away } = seats[seat];
    if (kind === 'free')
      return (
        held.length > 0 && <Chip onClick={() => setSheet(seat)}>{owner ? 'Add a bot' : 'Share device'}</Chip>
      );
    if (kind === 'bot') return owner && <Chip onClick={() => setSheet(seat)}>Change</Chip>;
    if (isMine(known, seat) ? seat !== known.owner : owner && away)
      return <Chip onClick={() => send({ type: 'free', seat })}>{away ? 'Free the seat' : 'Leave'}</Chip>;
    return (
      !away &&
      !isMine(known, seat) && (
        <span className="good row">
          <Icon name="tick" />
        </span>
      )
    );
  }

  return (
    <>
      <Header
        title={about.title}
        note={[map, `${taken} of ${seats.length} seats taken`].filter(Boolean).join(' · ')}
        onBack={() => go('/')}
      >
        <Tool icon="more" label="Rules" onClick={() => setSheet('rules')} />
      </Header>
      {banner}
      <main className="room">
        <Stage>
          <div className="card grow">
            <Invite code={code} />
          </div>
        </Stage>
        <Dock>
          <dl className="card list wide terms" tabIndex={0}>
            {settings.map(([key, value]) => (
              <div key={key} className="row">
                <dt className="muted">{key}</dt>
                <dd className="grow end">
                  <b>{value}</b>
                </dd>
              </div>
            ))}
          </dl>
          <ul className="card list seat-list" tabIndex={0} aria-label="Seats">
            {seats.map(({ kind }, seat) =>
              kind === 'free' ? (
                <li key={seat} className="row">
                  <Token seat={seat} open />
                  <p className="grow muted">Waiting for a friend</p>
                  {control(seat)}
                </li>
              ) : (
                <PlayerRow key={seat} known={known} seat={seat}>
                  {control(seat)}
                </PlayerRow>
              ),
            )}
          </ul>
          <div className="actions">
            {onJoin && (
              <Button primary onClick={onJoin}>
                Take a seat
              </Button>
            )}
            {owner && taken >= (game?.seats[0] ?? seats.length) && taken > 1 ? (
              <Button primary onClick={() => send({ type: 'start' })}>
                Start with {counted(taken, 'player')}
              </Button>
            ) : (
              !onJoin && <p className="waiting centred row grow muted">It starts when every seat is taken.</p>
            )}
          </div>
        </Dock>
      </main>
      {sheet === 'rules' && (
        <Sheet title="Rules" onClose={() => setSheet(undefined)}>
          <Rules about={about} />
        </Sheet>
      )}
      {typeof sheet === 'number' && sheet < seats.length && (
        <Sheet title="Who plays here?" onClose={() => setSheet(undefined)}>
          {seats[sheet].kind === 'bot' ? (
            <Chip onClick={() => choose({ type: 'free', seat: sheet })}>Keep the seat for a friend</Chip>
          ) : (
            <SecondPerson onSit={(name) => choose({ type: 'sit', name })} />
          )}
          {owner && <BotList about={about} onChoose={(bot) => choose({ type: 'give', seat: sheet, bot })} />}
        </Sheet>
      )}
    </>
  );
}
