import { isPad } from '@parlor/core';
import { CLOSE_CODES, type TableSummary } from '@parlor/table/api';
import type { Known, Showing } from '@parlor/table/client';
import type { Command, Debrief, Message } from '@parlor/table/protocol';
import { loadBoard } from '../boards.ts';
import { ARRIVING } from '../lobby/new-table.ts';
import { forgetTable, rememberTable, tokenOf } from '../storage.ts';
import type { BoardKind } from '../table/index.ts';
import { Connection } from './connection.ts';
import { chosenBeat } from './pace.tsx';
import { Pacer } from './pacer.ts';

const NOTICE_MILLISECONDS = 4000;

export interface SessionState {
  readonly board?: BoardKind;
  /** As far as it has been shown. */
  readonly known?: Known;
  readonly showing?: Showing;
  /** How many steps wait to be shown. */
  readonly behind: number;
  readonly online: boolean;
  /** Why the table cannot be reached any more. */
  readonly ended?: string;
  /** A line that passes: a refusal, or news. */
  readonly notice?: string;
  /** The latest, which may be of an earlier round. */
  readonly debrief?: Debrief;
  /** Its board could not be loaded. */
  readonly failure?: Error;
}

type Move = Extract<Command, { type: 'play' | 'order' }>;

/** This page's stay at one table: it sits down, follows the game at its pace, and sends what the person does. */
export class Session {
  state: SessionState = { behind: 0, online: true };
  private readonly connection: Connection;
  private pacer: Pacer | undefined;
  private loading: Promise<Pacer> | undefined;
  /** The move that the server has not answered yet. */
  private unanswered: Move | undefined;
  private greeted = false;
  private noticeTimer: number | undefined;

  constructor(
    private readonly code: string,
    private readonly onlyWatching: boolean,
    private readonly onChange: (state: SessionState) => void,
  ) {
    this.connection = new Connection(code, {
      onOpen: (summary) => this.greet(summary),
      onMessage: (message) => this.receive(message),
      onLost: () => this.update({ online: false }),
      onEnded: (why, reason) => {
        if (why === CLOSE_CODES.noTable) forgetTable(code);
        this.update({ ended: reason ?? this.state.notice ?? 'The server closed the table.' });
      },
    });
  }

  readonly send = (command: Command): void => this.connection.send(command);

  /** A tap that comes twice counts once. */
  readonly move = (move: Move): void => {
    if (this.unanswered !== undefined) return;
    this.unanswered = move;
    this.send(move);
  };

  readonly skip = (): void => this.pacer?.skip();

  readonly tryNow = (): void => this.connection.wake();

  close(): void {
    this.connection.close();
    this.pacer?.stop();
    clearTimeout(this.noticeTimer);
  }

  private update(change: Partial<SessionState>): void {
    this.onChange((this.state = { ...this.state, ...change }));
  }

  private announce(notice: string): void {
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => this.update({ notice: undefined }), NOTICE_MILLISECONDS);
    this.update({ notice });
  }

  private greet({ game, held }: TableSummary): void {
    this.greeted = false;
    this.loading ??= loadBoard(game).then((board) => this.startPacing(board));
    this.loading.catch((cause: unknown) => this.update({ failure: new Error('No board.', { cause }) }));
    const names = ARRIVING.get(this.code) ?? [];
    ARRIVING.delete(this.code);
    if (this.onlyWatching) this.send({ type: 'watch' });
    else if (held.length > 0) this.send({ type: 'sit', token: tokenOf(this.code) });
    else if (names.length > 0) for (const name of names) this.send({ type: 'sit', name });
    else this.send({ type: 'watch' });
  }

  private startPacing(board: BoardKind): Pacer {
    const pacer: Pacer = new Pacer(
      board.beats,
      // Nobody follows a hidden tab, and its title should say at once whose turn it is.
      () => (document.hidden ? 0 : chosenBeat()),
      () => this.show(pacer),
    );
    this.update({ board });
    return (this.pacer = pacer);
  }

  private show({ known, showing, behind }: Pacer): void {
    const news = known && this.state.known && newsBetween(this.state.known, known);
    this.update({ known, showing, behind });
    if (news !== undefined) this.announce(news);
  }

  private receive(message: Message): void {
    if (message.type === 'seated') return rememberTable(this.code, message.token);
    if (message.type === 'debrief') return this.update({ debrief: message });
    if (message.type === 'refused') {
      this.unanswered = undefined;
      // A token that holds no seat any more must not leave the page empty.
      if (!this.greeted) this.send({ type: 'watch' });
      this.greeted = true;
      return this.announce(message.reason);
    }
    if (message.type !== 'table' && message.type !== 'status') return;
    if (message.type === 'table' && !this.greeted) {
      this.greeted = true;
      // The line died as the move was made. If it never arrived, it is still wanted.
      if (this.unanswered?.step === message.step && message.choices.length > 0) this.send(this.unanswered);
      else this.unanswered = undefined;
      this.update({ online: true });
    } else if (message.type === 'table' || message.coach !== null) this.unanswered = undefined;
    void this.loading?.then(
      (pacer) => pacer.add(message),
      () => undefined,
    );
  }
}

/** What everyone at the table should hear of, and no line of the log says. */
function newsBetween(before: Known, now: Known): string | undefined {
  if (before.about.round !== now.about.round || before.view === null) return undefined;
  // On a score pad the one who mends a slip needs no telling.
  if (now.step < before.step)
    return isPad(now.about.game) && now.held.length > 0 ? undefined : 'A move was taken back.';
  if (before.undo !== null && now.undo === null) return 'The move stands.';
  const helped = now.seats.findIndex(({ hints = 0 }, seat) => hints > (before.seats[seat].hints ?? 0));
  if (helped >= 0 && !now.held.some(({ seat }) => seat === helped))
    return `${now.players[helped]} asked the coach.`;
  return undefined;
}
