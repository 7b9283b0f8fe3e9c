import { checkSetup, drawBoard, Match, seedAt, type SettingValues } from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import type { GameDefinition } from '../game-definition.ts';
import { lineUp } from '../lineup.ts';
import type { OutsideBot } from './bots.ts';
import type { Exchange } from './exchange.ts';
import { BotProcesses } from './bot-processes.ts';

/** Every game has a bot of this name, and it needs no tables. */
export const SPARRING_PARTNER = 'random';
/** Keeps a trial short where two weak players might never finish. */
const MOST_TURNS = 30;

export interface Trial {
  readonly game: GameDefinition;
  readonly settings: SettingValues;
  /** The chosen map, in a game that has maps. */
  readonly board?: unknown;
  readonly timeMs?: number;
  readonly seed: number;
}

export interface TrialGame {
  /** Those that the bot answered well. */
  readonly decisions: number;
  /** The longest that it took over one, start-up aside. */
  readonly slowestMs: number;
  readonly place: number;
  readonly fault?: Exchange;
}

/** Games of a bot against `SPARRING_PARTNER`, from each seat in turn, for as long as they are asked for. */
export async function* trialGames(
  trial: Trial,
  bot: OutsideBot,
  games: number,
): AsyncGenerator<TrialGame, undefined> {
  const { game, settings } = trial;
  const pair = lineUp(game, [{ player: bot.name }, { player: SPARRING_PARTNER }], { outside: [bot] });
  const processes = new BotProcesses(game, { bots: [bot] }, trial.timeMs);
  let started = false;
  try {
    for (let index = 0; index < games; index++) {
      const seed = seedAt(trial.seed, 0, index);
      const board = trial.board ?? drawBoard(game, settings, seed);
      const seats = index % 2 === 0 ? pair : pair.toReversed();
      const setup = { settings, board, seats, seed, maxTurns: game.takesTurnLimit ? MOST_TURNS : null };
      const refusal = checkSetup(game, setup);
      if (refusal !== undefined) throw new WrongCall(refusal);
      let [decisions, slowestMs] = [0, 0];
      let fault: Exchange | undefined;
      const { places } = await processes.play(new Match(game, setup), {}, (exchange) => {
        if (exchange.fault === null) decisions++;
        else fault = exchange;
        if (started) slowestMs = Math.max(slowestMs, exchange.tookMs);
        started = exchange.fault === null;
      });
      yield { decisions, slowestMs, place: places[index % 2], fault };
    }
  } finally {
    await processes.close();
  }
}
