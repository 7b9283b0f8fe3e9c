import { type AwaitedPlayer, type GameTypes, type Match, refuse, type Result, type Seat } from '@parlor/core';
import type { Exchange } from './exchange.ts';
import type { Program } from './program.ts';
import { decideLines, endLine, type Question, readReply, startLine } from './protocol.ts';

const LONGEST_RECEIVED = 4096;

export interface Asking {
  /** For each decision. */
  readonly timeMs: number;
  /** The bot is told the time, but not held to it. */
  readonly patient?: boolean;
  readonly onExchange?: (exchange: Exchange) => void;
  /** Hears only of the decision that it forfeits, and so costs the others nothing. */
  readonly onFault?: (exchange: Exchange, reason: string) => void;
}

export function legalAction<T extends GameTypes>(
  match: Match<T>,
  question: Question<T>,
  line: string,
): Result<T['action']> {
  const action = readReply(match.game, question, line);
  const refusal = action.ok ? match.check(action.value) : undefined;
  return refusal === undefined ? action : refuse(`Illegal action: ${refusal}`);
}

/** Seats a program in a match that has had no step yet. A fault stops the program until its next match. */
export function outsidePlayer<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
  program: Program,
  { timeMs, patient, onExchange, onFault }: Asking,
): AwaitedPlayer<T> {
  const unheard = match.latestEvents(seat);
  const decideLine = decideLines<T>();
  program.begin(startLine(match, seat));
  const stopListening = match.listen(() => {
    for (const event of match.latestEvents(seat)) unheard.push(event);
    const { outcome } = match;
    if (outcome) program.tell(endLine(unheard, outcome));
  });
  return {
    awaited: true,
    decide: async (view) => {
      const choices = match.game.choices(view, match.terms);
      const question = { id: match.stepCount + 1, view, events: unheard.splice(0), choices, timeMs };
      const sent = decideLine(question);
      const asked = performance.now();
      const { line, received } = await program.ask(sent, patient ? undefined : timeMs);
      const action = line.ok ? legalAction(match, question, line.value) : line;
      if (action.ok && !onExchange) return { action: action.value };
      const exchange = {
        step: question.id,
        seat,
        timeMs,
        tookMs: Math.round(performance.now() - asked),
        fault: action.ok ? null : action.reason,
        // A copy, since a slice would keep a flood in memory.
        received: Buffer.from(received.slice(0, LONGEST_RECEIVED)).toString(),
        stderr: await program.takeLog(),
        sent,
      };
      onExchange?.(exchange);
      if (action.ok) return { action: action.value };
      onFault?.(exchange, action.reason);
      stopListening();
      await program.stop();
      return { fault: action.reason };
    },
  };
}
