import { listed, type Seat } from '@parlor/core';
import type { Known } from '@parlor/table/client';
import type { Command } from '@parlor/table/protocol';
import { type ReactNode, useState } from 'react';
import { highlighted, muted, seatChip, strong } from '../canvas/index.ts';
import { bind, type Bindings, KEYS, keySet, stepOf, stepped } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';

const GIVE = keySet('g');
const NO = keySet('n');

/** What the screen has to offer and say about the people who sit elsewhere. */
interface Others {
  readonly keys: Bindings;
  readonly dialog: ReactNode;
  readonly mark: string | undefined;
}

interface GiveProps {
  readonly known: Known;
  readonly seat: Seat;
  readonly onGive: (bot: string) => void;
  readonly onCancel: () => void;
}

function GiveNotice({ known: { about, players, view }, seat, onGive, onCancel }: GiveProps): ReactNode {
  const { bots } = about;
  const [cursor, setCursor] = useState(bots.length >> 1);
  const lines = [
    [
      seatChip(seat),
      strong(` ${players[seat] || 'The free seat'}`),
      ' goes to ',
      highlighted(` ${bots[cursor]} `),
    ],
    ...(view === null ? [] : [[muted('It can be taken back. Once the bot moves, the game is not ranked.')]]),
  ];
  const keys = [
    bind(KEYS.confirm, 'give it', () => onGive(bots[cursor])),
    bind(KEYS.leftRight, 'another bot', (key) => setCursor(stepped(cursor, stepOf(key), bots.length))),
    bind(KEYS.back, 'cancel', onCancel),
  ];
  return <Dialog level="notice" title="Give the seat to a bot?" lines={lines} width={44} keys={keys} />;
}

/** Giving a seat to a bot and taking it back, and the vote on an undo. */
export function useOthers(known: Known, send: (command: Command) => void): Others {
  const { seats, held, owner, undo, players, actor, outcome } = known;
  const [giving, setGiving] = useState<Seat>();
  const holds = (seat: Seat | null): boolean => held.some((own) => own.seat === seat);
  const vacant = seats.flatMap(({ kind, away, bot, resigned }, seat) =>
    kind === 'free' || (away && bot === undefined && !resigned && outcome === null) ? [seat] : [],
  );
  const first = vacant.find((seat) => seat === actor) ?? vacant.at(0);
  const standIn = held.map(({ seat }) => seats[seat].bot).find(Boolean);
  const isVoting = undo?.waitingFor.some(holds) ?? false;

  function dialog(): ReactNode {
    if (undo && isVoting) {
      const answer = (agree: boolean) => (): void => send({ type: 'answer-undo', agree });
      const lines = [
        [seatChip(undo.by), strong(` ${players[undo.by]}`), ' asks to take back a move, and all after it.'],
        [muted('The game will then not count on the leaderboard.')],
      ];
      const keys = [
        bind(KEYS.yes, 'agree', answer(true)),
        bind(NO, 'refuse', answer(false)),
        bind(KEYS.back, '', answer(false)),
      ];
      return <Dialog level="notice" title="Undo?" lines={lines} keys={keys} />;
    }
    if (giving === undefined || !vacant.includes(giving)) return undefined;
    const close = (): void => setGiving(undefined);
    const onGive = (bot: string): void => {
      close();
      send({ type: 'give', seat: giving, bot });
    };
    return <GiveNotice known={known} seat={giving} onGive={onGive} onCancel={close} />;
  }

  function mark(): string | undefined {
    if (outcome) return undefined;
    if (standIn) return `${standIn} plays for you`;
    if (undo) return `undo: asking ${listed(undo.waitingFor.map((seat) => players[seat]))}`;
    const away = vacant.filter((seat) => seats[seat].away).map((seat) => players[seat]);
    return away.length > 0 ? `away: ${away.join(', ')}` : undefined;
  }

  const keys = [
    standIn !== undefined &&
      bind({ ...GIVE, pinned: true }, 'take your seat back', () => send({ type: 'reclaim' })),
    holds(owner) && first !== undefined && bind(GIVE, 'give to a bot', () => setGiving(first)),
  ];
  return { keys, dialog: dialog(), mark: mark() };
}
