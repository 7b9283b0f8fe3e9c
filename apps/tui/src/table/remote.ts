import type { GameDefinition } from '@parlor/arena';
import { findGame, type GameRecord, readRecord, replay } from '@parlor/core';
import { Failure } from '@parlor/platform';
import type { Message, Snapshot } from '@parlor/table/protocol';
import type { Invitation, SeatEvents, ServedSeat } from '../stage/index.ts';
import type { LineEvents, TableLine } from './client.ts';

/** A seat at a served table, for a screen that is yet to be shown. */
export interface RemoteTable {
  readonly invitation: Invitation;
  readonly open: (events: LineEvents) => TableLine;
  readonly close: () => void;
}

/** A board trusts what it is given, and the server may be of another version. */
const fitsBoard = (game: GameDefinition, { about, view, events }: Snapshot): boolean =>
  (about === undefined || game.board.safeParse(about.terms.board).success) &&
  (view === null || game.viewSchema.safeParse(view).success) &&
  events.every((event) => game.eventSchema.safeParse(event).success);

function checkedRecord(game: GameDefinition, value: unknown): GameRecord | undefined {
  const record = readRecord(game, value);
  return record.ok && replay(game, record.value).ok ? record.value : undefined;
}

/** Takes the seat, and keeps what the table says until a screen listens. */
export async function sitRemotely(
  sit: (events: SeatEvents) => Promise<ServedSeat>,
  games: readonly GameDefinition[],
): Promise<RemoteTable> {
  const early: ((screen: LineEvents) => void)[] = [];
  let screen: LineEvents | undefined;
  let game: GameDefinition | undefined;
  let record: GameRecord | undefined;
  const tell = (news: (screen: LineEvents) => void): void => void (screen ? news(screen) : early.push(news));

  function hear(message: Message, { onMessage, onError }: LineEvents): void {
    if (message.type === 'record') record = game && checkedRecord(game, message.record);
    if (message.type !== 'table') return onMessage(message);
    const { about, outcome } = message;
    if (about) game = findGame(games, about.game);
    if (game && game.source === undefined && !fitsBoard(game, message))
      return onError(new Failure(`The server plays ${game.title} in a way that this Parlor does not know.`));
    record = undefined;
    if (outcome) seat.send({ type: 'record' });
    onMessage(message);
  }

  const seat = await sit({
    onMessage: (message) => tell((events) => hear(message, events)),
    onConnection: (connected) => tell(({ onConnection }) => onConnection(connected)),
    onLost: (failure) => tell(({ onError }) => onError(failure)),
  });
  const { send, close, invitation } = seat;
  return {
    invitation,
    close,
    open: (events) => {
      // The screen cannot pause on a step before it has its line.
      queueMicrotask(() => {
        screen = events;
        early.splice(0).forEach(tell);
      });
      return { send, close, record: () => record };
    },
  };
}
