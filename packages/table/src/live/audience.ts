import { isDeepStrictEqual } from 'node:util';
import type { GameDefinition } from '@parlor/arena';
import { type Choice, type MatchSetup, type Seat, termsOf, titleOf, type Viewer } from '@parlor/core';
import { latestUpdate, linesOf, logAfter, updatesBetween } from '../client/steps.ts';
import type {
  About,
  LabelledChoice,
  Message,
  Past,
  Ranking,
  SeatStatus,
  Snapshot,
  Status,
  Trouble,
} from '../protocol/messages.ts';
import { extrasOf } from './extras.ts';
import type { Host } from './host.ts';
import type { Round } from './round.ts';
import { isFree, seatsOf, setupOf } from './state.ts';

/** What a client was last sent. */
interface Seen {
  readonly round: Round | undefined;
  readonly jumps: number;
  readonly step: number;
  readonly viewer: Viewer;
  readonly asked: boolean;
  readonly status: Status;
}

export interface Listener {
  /** Undefined for a watcher. */
  readonly member: string | undefined;
  readonly send: (message: Message) => void;
  seen?: Seen;
}

function seatStatuses({ state, round, isPresent }: Host): SeatStatus[] {
  return state.seats.map((seat, index) => {
    const { rights, player, member, standIn, profile, hints, wantsRematch } = seat;
    const forfeit = round?.match.forfeits.find((forfeit) => forfeit.seat === index);
    return {
      kind: isFree(seat) ? 'free' : rights.person ? 'person' : 'bot',
      bot: rights.person ? standIn : player,
      profile: profile?.username,
      away: (member !== undefined && !isPresent(member)) || undefined,
      hints,
      resigned: forfeit?.resigned,
      fault: forfeit?.resigned ? undefined : forfeit?.fault,
      wantsRematch,
    };
  });
}

/** What a board must know of a game, at a table or away from one. */
export function aboutGame(
  game: GameDefinition,
  setup: MatchSetup,
): Omit<About, 'round' | 'bots' | 'noHints'> {
  const { name, scoreUnit, turnUnit } = game;
  const [terms, rules] = [termsOf(setup), game.explain(setup.settings)];
  return { game: name, title: titleOf(game, setup.settings), terms, rules, scoreUnit, turnUnit };
}

function aboutOf({ game, state, bots, noHints }: Host): About {
  return { ...aboutGame(game, setupOf(state)), round: state.round, bots, noHints: noHints ?? null };
}

export const labelled = (
  game: GameDefinition,
  choices: readonly Choice<unknown>[],
): readonly LabelledChoice<unknown>[] =>
  game.label ? choices.map((choice) => ({ ...choice, label: game.label?.(choice.action) })) : choices;

function pastOf({ game, round }: Host, names: readonly string[], viewer: Viewer): Past {
  const last = (round?.match.steps.length ?? 0) - 1;
  if (round === undefined || last < 0) return { steps: [], log: [] };
  const { setup, steps, terms } = round.match;
  const { lookback, pastViews } = extrasOf(game);
  const updates = updatesBetween(game, { ...setup, steps }, viewer, [Math.max(0, last - lookback), last]);
  return {
    steps: updates.map(({ events, view }) => (pastViews ? { events, view } : { events })),
    log: logAfter(game.commentary, { names, terms }, updates),
  };
}

function snapshotOf(host: Host, held: readonly Seat[], { viewer, asked, step, status }: Seen): Snapshot {
  const { game, state, round } = host;
  const match = round?.match;
  const players = state.seats.map((seat) => (isFree(seat) ? '' : seat.name));
  const actor = match?.actor;
  const update = match && latestUpdate(match, viewer);
  const choices = match && asked ? match.choices() : [];
  const secret = match && asked && actor !== undefined && viewer === 'public' ? match.view(actor) : undefined;
  return {
    type: 'table',
    step,
    seat: held.find((seat) => seat === actor) ?? held.at(0) ?? null,
    players,
    actor: actor ?? null,
    viewer,
    view: update ? update.view : null,
    text: update && game.show?.(update.view),
    secret: secret === undefined ? undefined : { view: secret, text: game.show?.(secret) },
    mover: update?.step?.seat ?? null,
    events: update?.events ?? [],
    log: match && update ? linesOf(game.commentary, { names: players, terms: match.terms }, update) : [],
    choices: labelled(game, choices),
    outcome: match?.outcome ?? null,
    ...status,
  };
}

/** The least that brings a client from what it saw to how things stand. */
function newsFor(
  host: Host,
  held: readonly Seat[],
  before: Seen | undefined,
  now: Seen,
): Message | undefined {
  const { round, jumps, step, viewer, asked, status } = now;
  const goesOn = before?.jumps === jumps && before.viewer === viewer;
  if (goesOn && before.step === step && before.asked === asked)
    return isDeepStrictEqual(before.status, status) ? undefined : { type: 'status', ...status };
  const snapshot = snapshotOf(host, held, now);
  if (goesOn && before.step === step - 1) return snapshot;
  const about = round !== undefined && before?.round === round ? undefined : aboutOf(host);
  return { ...snapshot, about, past: pastOf(host, snapshot.players, viewer) };
}

/** A table's clients. Each is sent what its seats may see, and no more. */
export class Audience {
  readonly listeners = new Set<Listener>();

  isPresent(member: string | undefined): boolean {
    if (member !== undefined)
      for (const listener of this.listeners) if (listener.member === member) return true;
    return false;
  }

  /** Brings each client up to date. Call it after every step, since a snapshot tells of one. */
  tell(host: Host, ranking: Ranking, trouble: Trouble | undefined): void {
    const { state, round, jumps, vote, asked: toDecide } = host;
    const clients = [...this.listeners].map((listener) => ({
      listener,
      held: seatsOf(state, listener.member),
    }));
    const seats = seatStatuses(host);
    const owner = host.owner ?? null;
    const watchers = clients.filter(({ held }) => held.length === 0).length;
    const step = round?.match.steps.length ?? 0;
    const undo =
      vote && round?.match.actor !== undefined ? { by: vote.by, waitingFor: vote.waitingFor } : null;

    for (const { listener, held } of clients) {
      const asked = toDecide !== undefined && held.includes(toDecide);
      const status: Status = {
        seats,
        held: held.map((seat) => {
          const { tutor = false, askToDefend = false } = state.seats[seat];
          return { seat, tutor, askToDefend, ordered: round?.orders.has(seat) ?? false };
        }),
        owner,
        watchers,
        ranking,
        openCards: state.openCards,
        canUndo: round?.lastDecisionOf(held) !== undefined,
        undo,
        coach: asked ? host.coach.says : null,
        trouble: trouble ?? null,
      };
      const viewer = state.openCards ? 'host' : held.length === 1 ? held[0] : 'public';
      const now: Seen = { round, jumps, step, viewer, asked, status };
      const message = newsFor(host, held, listener.seen, now);
      listener.seen = now;
      if (message) listener.send(message);
    }
  }

  /** Tells of trouble, and nothing else that has happened since each client last heard. */
  warn(trouble: Trouble): void {
    for (const listener of [...this.listeners]) {
      const { seen, send } = listener;
      if (seen === undefined) send({ type: 'refused', reason: trouble.reason });
      else if (!isDeepStrictEqual(seen.status.trouble, trouble)) {
        listener.seen = { ...seen, status: { ...seen.status, trouble } };
        send({ type: 'status', ...listener.seen.status });
      }
    }
  }
}
