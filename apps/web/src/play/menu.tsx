import { counted, type Seat } from '@parlor/core';
import type { Known } from '@parlor/table/client';
import type { Command } from '@parlor/table/protocol';
import type { ReactNode } from 'react';
import { Invite } from '../lobby/invite.tsx';
import { Button, Chip, Sheet, Switch } from '../parts/index.ts';
import { store, useStored } from '../storage.ts';
import { type BoardKind, LogLines, type Table } from '../table/index.ts';
import { chime } from './attention.ts';
import { PaceChooser } from './pace.tsx';
import { BotList, ownsTable, PlayerRow, Rules } from './players.tsx';

/** A seat stands for the list of bots that could stand in there. */
export type MenuPage = 'menu' | 'log' | 'rules' | 'invite' | 'resign' | Seat;

interface MenuProps {
  readonly page: MenuPage;
  readonly known: Known;
  readonly table: Table;
  readonly board: BoardKind;
  /** Undefined closes it. */
  readonly onTurn: (page: MenuPage | undefined) => void;
}

const stillPlaying = ({ held, seats, outcome }: Known): Seat[] =>
  outcome ? [] : held.map(({ seat }) => seat).filter((seat) => !seats[seat].resigned);

function MainMenu({ known, table, board, onTurn }: MenuProps): ReactNode {
  const { seats, held, about, outcome, watchers } = known;
  const sound = useStored('sound') !== 'off';
  const playing = stillPlaying(known).length > 0;
  function undo(): void {
    table.send({ type: 'undo' });
    onTurn(undefined);
  }
  function setSound(on: boolean): void {
    store('sound', on ? 'on' : 'off');
    chime();
  }
  return (
    <>
      <div className="chips">
        <Chip onClick={() => onTurn('rules')}>Rules</Chip>
        <Chip onClick={() => onTurn('log')}>Log</Chip>
        <Chip onClick={() => onTurn('invite')}>Share</Chip>
        {playing && (
          <Chip disabled={!known.canUndo} onClick={undo}>
            Undo
          </Chip>
        )}
        {playing && (
          <Chip className="bad" onClick={() => onTurn('resign')}>
            Resign
          </Chip>
        )}
      </div>
      <h2>Players{watchers > 0 && ` · ${counted(watchers, 'watcher')}`}</h2>
      <ul className="list">
        {seats.map(({ away, bot, resigned }, seat) => (
          <PlayerRow key={seat} known={known} seat={seat}>
            {away && !resigned && bot === undefined && !outcome && ownsTable(known) && (
              <Chip onClick={() => onTurn(seat)}>Let a bot play</Chip>
            )}
          </PlayerRow>
        ))}
      </ul>
      <h2>Pace</h2>
      <PaceChooser />
      <div className="list">
        <Switch label="Sound" note="A chime when it is your turn" on={sound} onChange={setSound} />
        {playing && about.noHints === null && (
          <Switch
            label="Tutor"
            note="Stops you before a costly move. It counts as a hint"
            on={held[0].tutor}
            onChange={(tutor) => table.send({ type: 'prefer', tutor })}
          />
        )}
        {board.Preferences && <board.Preferences table={table} />}
      </div>
    </>
  );
}

export function Menu(props: MenuProps): ReactNode {
  const { page, known, table, board, onTurn } = props;
  const close = (): void => onTurn(undefined);
  const finish = (command: Command): void => {
    table.send(command);
    close();
  };
  const sheet = (title: string, body: ReactNode): ReactNode => (
    <Sheet key={page} title={title} onClose={close}>
      {body}
    </Sheet>
  );
  switch (page) {
    case 'menu':
      return sheet(`Table ${table.code}`, <MainMenu {...props} />);
    case 'rules':
      return sheet('Rules', <Rules about={known.about} guide={board.guide} />);
    case 'log':
      return sheet('Log, latest first', <LogLines lines={table.log.toReversed()} />);
    case 'invite':
      return sheet(
        'Let others watch',
        <>
          <Invite code={table.code} />
          <a className="chip" href={`/${table.code}/tv`} target="_blank">
            Open the view for a television
          </a>
        </>,
      );
    case 'resign':
      return sheet(
        'Resign?',
        <>
          <p>
            It counts as a loss, and cannot be taken back. To play on later, just leave: your seat is kept.
          </p>
          <div className="actions wrapping">
            <Button onClick={close}>Play on</Button>
            {stillPlaying(known).map((seat) => (
              <Button key={seat} primary onClick={() => finish({ type: 'resign', seat })}>
                {known.held.length > 1 ? `${known.players[seat]} resigns` : 'Resign'}
              </Button>
            ))}
          </div>
        </>,
      );
    default:
      return sheet(
        `Who plays for ${known.players[page]}?`,
        <>
          <p className="muted">{known.players[page]} can take the seat back at any time.</p>
          <BotList about={known.about} onChoose={(bot) => finish({ type: 'give', seat: page, bot })} />
        </>,
      );
  }
}
