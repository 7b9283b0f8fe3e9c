import { capitalised, counted, type Seat } from '@parlor/core';
import type { Known } from '@parlor/table/client';
import type { About } from '@parlor/table/protocol';
import type { ReactNode } from 'react';
import { Token } from '../parts/index.ts';
import { Avatar } from '../profile/avatar.tsx';
import { useServer } from '../server-context.ts';

export const isMine = ({ held }: Known, seat: Seat | null): boolean => held.some((own) => own.seat === seat);

export const ownsTable = (known: Known): boolean => isMine(known, known.owner);

function notesOn(known: Known, seat: Seat): string {
  const { kind, bot, away, hints, resigned, fault } = known.seats[seat];
  const presence = kind === 'bot' ? 'bot' : isMine(known, seat) ? 'you' : away ? 'away' : 'here';
  const notes = [
    presence,
    seat === known.owner && known.outcome === null && 'host',
    kind === 'person' && bot !== undefined && `${bot} stands in`,
    resigned ? 'resigned' : fault,
    hints && counted(hints, 'hint'),
  ];
  return capitalised(notes.filter(Boolean).join(' · '));
}

interface PlayerRowProps {
  readonly known: Known;
  readonly seat: Seat;
  readonly before?: ReactNode;
  /** At the right. */
  readonly children?: ReactNode;
}

export function PlayerRow({ known, seat, before, children }: PlayerRowProps): ReactNode {
  const { profile } = known.seats[seat];
  return (
    <li className="row">
      {before}
      <Token seat={seat} />
      <p className="grow lines">
        <b className="clip">{known.players[seat]}</b>
        <small>{notesOn(known, seat)}</small>
      </p>
      {profile !== undefined && <Avatar username={profile} />}
      {children}
    </li>
  );
}

interface BotListProps {
  readonly about: About;
  readonly onChoose: (bot: string) => void;
}

export function BotList({ about, onChoose }: BotListProps): ReactNode {
  const game = useServer().games.find(({ name }) => name === about.game);
  return (
    <>
      <h2>Bots</h2>
      <div className="list">
        {about.bots.map((bot) => (
          <button key={bot} type="button" className="item lines" onClick={() => onChoose(bot)}>
            <b>{bot}</b> <small>{game?.bots.find(({ name }) => name === bot)?.summary}</small>
          </button>
        ))}
      </div>
    </>
  );
}

export function Rules({ about, guide }: { readonly about: About; readonly guide?: string }): ReactNode {
  return (
    <>
      {guide !== undefined && <p className="muted">{guide}</p>}
      {about.rules.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </>
  );
}
