import { type Game, type GameRecord, Match, type Reply } from '@parlor/core';
import { type OutsideBot, USUAL_TIME_MS } from './bots.ts';
import type { Exchange } from './exchange.ts';
import { outsidePlayer } from './player.ts';
import { Program } from './program.ts';

interface AskOptions {
  /** The seat's earlier decisions are put to it first, for a bot whose answer depends on them. */
  readonly history?: boolean;
  readonly timeMs?: number;
  /** Gets its standard error as it comes. */
  readonly onLog?: (text: string) => void;
}

/**
 * Puts a step, from 1, of a record that has passed `replay` to a bot, with no time limit.
 * The exchange is that step's, or an earlier one in which the bot failed.
 */
export async function askAgain(
  game: Game,
  record: GameRecord,
  step: number,
  bot: OutsideBot,
  { history, timeMs = USUAL_TIME_MS, onLog }: AskOptions = {},
): Promise<{ exchange: Exchange; reply: Reply }> {
  const match = new Match(game, record);
  const { seat } = record.steps[step - 1];
  const program = new Program(bot, onLog);
  const latest: Exchange[] = [];
  const onExchange = (exchange: Exchange): unknown => (latest[0] = exchange);
  const player = outsidePlayer(match, seat, program, { timeMs, patient: true, onExchange });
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
    await program.close();
  }
}
