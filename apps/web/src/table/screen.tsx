import type { Seat } from '@parlor/core';
import type { LogLine } from '@parlor/observers';
import { createContext, type ReactNode, use, useEffect, useRef } from 'react';
import { Chip, classes, Header, seatClass, Token } from '../parts/index.ts';
import type { Table } from './board.ts';
import './screen.css';

/** What the page puts round a board. */
export interface Frame {
  readonly table: Table;
  readonly title: string;
  readonly onBack?: () => void;
  readonly tools?: ReactNode;
  /** Under the header. */
  readonly banner?: ReactNode;
  /** Takes the place of the board's own buttons. */
  readonly actions?: ReactNode;
  readonly coach?: ReactNode;
  readonly offline?: boolean;
  /** Given while several steps wait to be shown. */
  readonly onSkip?: () => void;
}

export const FrameContext = createContext<Frame | undefined>(undefined);

function useFrame(): Frame {
  const frame = use(FrameContext);
  if (frame === undefined) throw new Error('A board must be drawn inside a frame.');
  return frame;
}

interface ScreenProps {
  /** Under the game's name: "turn 8 of 15". */
  readonly note?: ReactNode;
  /** The board's own, before the coach and the menu. */
  readonly tools?: ReactNode;
  readonly className?: string;
  /** In the place of the table's, while an animation has yet to show its latest lines. */
  readonly log?: readonly LogLine[];
  /** A `Stage` and a `Dock`. */
  readonly children: ReactNode;
}

export function Screen({ note, tools, className, log, children }: ScreenProps): ReactNode {
  const frame = useFrame();
  const { step, question } = frame.table;
  return (
    <>
      <Header title={frame.title} note={note} onBack={frame.onBack}>
        {tools}
        {frame.tools}
      </Header>
      {frame.banner}
      <main
        className={className}
        data-step={step}
        data-asking={question !== undefined}
        data-offline={frame.offline}
      >
        <FrameContext value={log ? { ...frame, table: { ...frame.table, log } } : frame}>
          {children}
        </FrameContext>
      </main>
    </>
  );
}

let usesKeys = false;
addEventListener('keydown', ({ target }) => (usesKeys ||= !(target instanceof HTMLInputElement)));
addEventListener('pointerdown', () => (usesKeys = false));

interface ActionsProps {
  readonly children?: ReactNode;
  /** Shown beside who is playing, while there is no question: a button that stops a standing order. */
  readonly meanwhile?: ReactNode;
  /** Under who is playing, in the place of the log's latest line. */
  readonly caption?: string;
  /** The question will be back in a moment, so the board's buttons stay, and do nothing. */
  readonly paused?: boolean;
}

/** The dock's last row. It holds the board's buttons while it asks, and otherwise says what goes on. */
export function Actions({ children, meanwhile, caption, paused }: ActionsProps): ReactNode {
  const { table, actions } = useFrame();
  const row = useRef<HTMLDivElement>(null);
  const asking = table.question !== undefined;
  useEffect(() => {
    // The button that was pressed has gone, and would leave a keyboard at the top of the page.
    if (!usesKeys || !document.activeElement?.matches('body, [data-choices], .actions, :disabled')) return;
    // With no default move it goes to the board's choices, where Enter does nothing and Tab finds the first.
    const primary = row.current?.querySelector<HTMLElement>('.go:enabled');
    (primary ?? document.querySelector<HTMLElement>('[data-choices]') ?? row.current)?.focus({
      preventScroll: true,
    });
  }, [asking, table.step]);
  return (
    <div ref={row} className="actions" tabIndex={-1}>
      {actions ??
        (asking || paused ? (
          children
        ) : (
          <>
            <Waiting caption={caption} />
            {meanwhile}
          </>
        ))}
    </div>
  );
}

function Waiting({ caption }: { readonly caption: string | undefined }): ReactNode {
  const { table, onSkip } = useFrame();
  const seat = table.showing?.seat ?? table.actor;
  if (seat === undefined) return null;
  const { name, bot, away, mine } = table.seats[seat];
  const doing = bot || mine || table.showing ? `${name} is playing` : `Waiting for ${name}`;
  return (
    <div className="waiting row grow">
      <Token seat={seat} />
      <p className="lines grow">
        <b className="clip">{away && !bot ? `${name} is away` : doing}</b>
        <small className="clip">{caption ?? table.log.at(-1)?.text}</small>
      </p>
      {onSkip && <Chip onClick={onSkip}>Skip</Chip>}
    </div>
  );
}

/** The place of an open hint. It draws nothing otherwise. */
export function CoachCard(): ReactNode {
  return useFrame().coach;
}

export function LogLines({ lines }: { readonly lines: readonly LogLine[] }): ReactNode {
  return (
    <ol className="log-lines tight">
      {lines.map(({ seat, text }, index) => (
        <li key={index} className="row">
          {seat !== undefined && <Token seat={seat} />}
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}

/** As many of the latest lines as fit. Laptops only: a phone has the log in its menu. */
export function LogCard({ className }: { readonly className?: string }): ReactNode {
  const { log } = useFrame().table;
  return (
    <section className={classes('card col log grow wide', className)}>
      <h2>Log</h2>
      <LogLines lines={log.slice(-24).reverse()} />
    </section>
  );
}

/** "away", "your move", "bot", "you" or "here". */
export function seatNote({ seats, actor }: Pick<Table, 'seats' | 'actor'>, seat: Seat): string {
  const { bot, away, mine } = seats[seat];
  if (bot) return 'bot';
  if (away) return 'away';
  if (seat === actor) return mine ? 'your move' : 'to move';
  return mine ? 'you' : 'here';
}

interface SeatCardProps {
  readonly seat: Seat;
  readonly score?: ReactNode;
  /** In the place of `seatNote`, unless the person is away. */
  readonly note?: ReactNode;
  /** Whether it plays, for a board whose step runs on into the next turn. */
  readonly now?: boolean;
}

/** A seat with its name, ringed while it plays. */
export function SeatCard({ seat, score, note, now }: SeatCardProps): ReactNode {
  const { table } = useFrame();
  const { name, away } = table.seats[seat];
  const playing = now ?? seat === (table.showing?.seat ?? table.actor);
  return (
    <div className={classes('card seat row', seatClass(seat), playing && 'now')}>
      <Token seat={seat} />
      <div className="grow lines">
        <b className="clip">{name}</b>
        <small className="clip">{(away ? undefined : note) ?? seatNote(table, seat)}</small>
      </div>
      {score !== undefined && <b className="score">{score}</b>}
    </div>
  );
}
