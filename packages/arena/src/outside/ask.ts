import type { SolverTables } from '@parlor/ai';
import { accept, type GameRecord, letHear, Match, type Reply, type Seat } from '@parlor/core';
import type { GameDefinition } from '../game-definition.ts';
import { makeBot } from '../lineup.ts';
import { type OutsideBot, USUAL_TIME_MS } from './bots.ts';
import type { Exchange } from './exchange.ts';
import { outsidePlayer, type Respondent } from './player.ts';
import { Program } from './program.ts';

/** Who is asked: a program, a built-in bot, or the record itself, which gives the move that was made. */
export type Asked = OutsideBot | { readonly builtIn: string; readonly tables: SolverTables } | 'record';

interface AskOptions {
  /** The seat's earlier decisions are put to it first, for a bot whose answer depends on them. */
  readonly history?: boolean;
  readonly timeMs?: number;
  /** Gets its standard error as it comes. */
  readonly onLog?: (text: string) => void;
}

/** Replies as a program would, with the action that `decide` gives. */
function standIn(match: Match, decide: () => unknown): Respondent {
  return {
    begin: () => undefined,
    tell: () => undefined,
    ask: () => {
      const received = JSON.stringify({ id: match.stepCount + 1, action: decide() });
      return Promise.resolve({ line: accept(received), received });
    },
    takeLog: () => Promise.resolve(''),
    stop: () => Promise.resolve(),
  };
}

function standInFor(
  asked: Exclude<Asked, OutsideBot>,
  game: GameDefinition,
  { steps }: GameRecord,
  match: Match,
  seat: Seat,
): Respondent {
  if (asked === 'record')
    return standIn(match, () => {
      const step = steps[match.stepCount];
      return 'action' in step ? step.action : undefined;
    });
  const bot = makeBot(game, asked.builtIn, match.terms, seat, asked.tables);
  letHear(match, seat, bot);
  return standIn(match, () => bot.decide(match.view(seat), match.luckOf(seat)));
}

/**
 * Puts a step, from 1, of a record that has passed `replay` to a bot, with no time limit.
 * The exchange is that step's, or an earlier one in which the bot failed.
 */
export async function askAgain(
  game: GameDefinition,
  record: GameRecord,
  step: number,
  asked: Asked,
  { history, timeMs = USUAL_TIME_MS, onLog }: AskOptions = {},
): Promise<{ exchange: Exchange; reply: Reply }> {
  const match = new Match(game, record);
  const { seat } = record.steps[step - 1];
  const respondent =
    asked !== 'record' && 'words' in asked
      ? new Program(asked, onLog)
      : standInFor(asked, game, record, match, seat);
  const latest: Exchange[] = [];
  const onExchange = (exchange: Exchange): unknown => (latest[0] = exchange);
  const player = outsidePlayer(game, match, seat, respondent, {
    timeMs,
    patient: true,
    askAt: step,
    onExchange,
  });
  const decide = (): Promise<Reply> => player.decide(match.view(seat), match.luckOf(seat));
  try {
    for (const earlier of record.steps.slice(0, step - 1)) {
      const reply = history && earlier.seat === seat ? await decide() : undefined;
      if (reply && 'fault' in reply) return { exchange: latest[0], reply };
      match.retake(earlier);
    }
    const reply = await decide();
    return { exchange: latest[0], reply };
  } finally {
    if (respondent instanceof Program) await respondent.close();
  }
}
