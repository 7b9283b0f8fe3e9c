import { listed, type Seat } from '@parlor/core';
import type { Known } from '@parlor/table/client';
import type { Command } from '@parlor/table/protocol';
import type { ReactNode } from 'react';
import { Chip, Icon } from '../parts/index.ts';
import { isMine, ownsTable } from './players.tsx';
import type { SessionState } from './session.ts';

interface BannerProps {
  readonly title: string;
  readonly note?: string;
  readonly children?: ReactNode;
}

function Banner({ title, note, children }: BannerProps): ReactNode {
  return (
    <div className="card banner row">
      <p className="grow lines">
        <b>{title}</b> {note !== undefined && <small>{note}</small>}
      </p>
      {children}
    </div>
  );
}

/** These lie over the page, so that nothing moves under a thumb. */
export function ConnectionBanners({ state }: { readonly state: SessionState }): ReactNode {
  return (
    <section className="toasts" aria-label="Notices" aria-live="polite">
      {state.online ? (
        state.notice !== undefined && <Banner title={state.notice} />
      ) : (
        <Banner title="Reconnecting…" note="Your seat is kept. Nothing is lost.">
          <Icon name="again" />
        </Banner>
      )}
    </section>
  );
}

interface TableBannerProps {
  readonly known: Known;
  readonly send: (command: Command) => void;
  readonly onGive: (seat: Seat) => void;
}

function bannerOf({ known, send, onGive }: TableBannerProps): ReactNode {
  const { trouble, undo, players, seats, held, actor } = known;
  if (trouble)
    return (
      <Banner title={trouble.final ? 'The game cannot go on' : 'The game is held up'} note={trouble.reason} />
    );
  if (known.outcome) return null;
  const standIn = held.map(({ seat }) => seats[seat].bot).find(Boolean);
  if (standIn !== undefined) {
    return (
      <Banner title={`${standIn} is playing for you`}>
        <Chip onClick={() => send({ type: 'reclaim' })}>Take my seat back</Chip>
      </Banner>
    );
  }
  if (undo) {
    const answer = (agree: boolean) => () => send({ type: 'answer-undo', agree });
    const title = `${players[undo.by]} asks to undo`;
    if (undo.waitingFor.some((seat) => isMine(known, seat))) {
      return (
        <Banner title={title} note="The game would be unranked">
          <Chip onClick={answer(false)}>Refuse</Chip>
          <Chip onClick={answer(true)}>Agree</Chip>
        </Banner>
      );
    }
    return (
      <Banner title={title} note={`Waiting for ${listed(undo.waitingFor.map((seat) => players[seat]))}`}>
        {isMine(known, undo.by) && <Chip onClick={answer(false)}>Withdraw</Chip>}
      </Banner>
    );
  }
  if (actor === null || !seats[actor].away || seats[actor].bot !== undefined || !ownsTable(known))
    return null;
  return (
    <Banner title={`${players[actor]} is away`} note="The game can wait for days">
      <Chip onClick={() => onGive(actor)}>Let a bot play</Chip>
    </Banner>
  );
}

/** The one thing about the table that most needs an answer. */
export function TableBanner(props: TableBannerProps): ReactNode {
  return (
    <section className="banners" aria-label="The table" aria-live="polite">
      {bannerOf(props)}
    </section>
  );
}
