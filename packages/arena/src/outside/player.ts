import {
  accept,
  automaticMove,
  type AwaitedPlayer,
  IDLE_ORDER,
  type Match,
  type Order,
  type OrderedMove,
  refuse,
  type Result,
  type Seat,
} from '@parlor/core';
import { type GameDefinition, previewedChoices } from '../game-definition.ts';
import type { Exchange } from './exchange.ts';
import { withoutOwnWords } from './faults.ts';
import type { Program } from './program.ts';
import { decideLines, endLine, readReply, startLine, type Wish } from './protocol.ts';

const LONGEST_RECEIVED = 4096;

export interface Asking {
  /** For each decision. */
  readonly timeMs: number;
  /** The bot is told the time, but not held to it. */
  readonly patient?: boolean;
  /** A step, from 1, at which the bot is asked whatever its standing orders are. */
  readonly askAt?: number;
  /** A fault's reason then quotes nothing of the bot's own. The exchange still does. */
  readonly anonymous?: boolean;
  readonly onExchange?: (exchange: Exchange) => void;
  /** Hears only of the decision that it forfeits, and so costs the others nothing. */
  readonly onFault?: (exchange: Exchange, reason: string) => void;
}

/** What answers the protocol's lines: a `Program`, or a stand-in for one. */
export type Respondent = Pick<Program, 'begin' | 'tell' | 'ask' | 'takeLog' | 'stop'>;

export function legalMove(
  game: GameDefinition,
  match: Match,
  view: unknown,
  wish: Wish,
): Result<OrderedMove> {
  const move =
    'order' in wish
      ? game.orders?.follow(wish.order, view, match.terms)
      : { action: wish.action, rest: undefined };
  if (move === undefined) return refuse(`Illegal order: ${IDLE_ORDER}`);
  const refusal = match.check(move.action);
  return refusal === undefined
    ? accept(move)
    : refuse(`Illegal ${'order' in wish ? 'order' : 'action'}: ${refusal}`);
}

/** Seats a program in a match that has had no step yet. A fault stops the program until its next match. */
export function outsidePlayer(
  game: GameDefinition,
  match: Match,
  seat: Seat,
  program: Respondent,
  { timeMs, patient, askAt, anonymous, onExchange, onFault }: Asking,
): AwaitedPlayer {
  const unheard = match.latestEvents(seat);
  const decideLine = decideLines();
  let order: Order | undefined;
  let askToDefend = true;
  program.begin(startLine(match, seat));
  const stopListening = match.listen(() => {
    for (const event of match.latestEvents(seat)) unheard.push(event);
    const { outcome } = match;
    if (outcome) program.tell(endLine(unheard, outcome, match.view(seat)));
  });
  const take = ({ action, rest }: OrderedMove): { action: unknown } => {
    order = rest;
    return { action };
  };
  return {
    awaited: true,
    decide: async (view) => {
      const id = match.stepCount + 1;
      const automatic =
        id === askAt ? undefined : automaticMove(game.orders, match, seat, order, askToDefend);
      if (automatic) return take(automatic);
      const choices = previewedChoices(game, view, match.terms);
      const question = { id, view, events: unheard.splice(0), choices, timeMs };
      const sent = decideLine(question);
      const asked = performance.now();
      const { line, received } = await program.ask(sent, patient ? undefined : timeMs);
      const wish = line.ok ? readReply(game, question, line.value) : line;
      if (wish.ok) askToDefend = wish.value.askToDefend ?? askToDefend;
      const move = wish.ok ? legalMove(game, match, view, wish.value) : wish;
      if (move.ok && !onExchange) return take(move.value);
      const exchange = {
        step: id,
        seat,
        timeMs,
        tookMs: Math.round(performance.now() - asked),
        fault: move.ok ? null : move.reason,
        // A copy, since a slice would keep a flood in memory.
        received: Buffer.from(received.slice(0, LONGEST_RECEIVED)).toString(),
        stderr: await program.takeLog(),
        sent,
      };
      onExchange?.(exchange);
      if (move.ok) return take(move.value);
      const fault = anonymous ? withoutOwnWords(move.reason) : move.reason;
      onFault?.(exchange, fault);
      stopListening();
      await program.stop();
      return { fault };
    },
  };
}
