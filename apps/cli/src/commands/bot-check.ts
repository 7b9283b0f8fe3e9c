import { type GameDefinition, seedOrTime } from '@parlor/arena';
import {
  exchangeLines,
  type OutsideBot,
  SPARRING_PARTNER,
  type TrialGame,
  trialGames,
  USUAL_TIME_MS,
} from '@parlor/arena/outside';
import { counted, sum } from '@parlor/core';
import { settingsFor } from '../game-options.ts';
import { print, printJson } from '../output.ts';
import { chosenBoard } from './play.ts';

export interface CheckOptions {
  readonly games: number;
  readonly map?: string;
  readonly set?: readonly string[];
  readonly seed?: number;
  readonly timeLimit?: number;
  readonly json?: boolean;
}

function gameLines({ decisions, place, fault }: TrialGame, number: number): string[] {
  if (fault === undefined) return [`Game ${number}: ${counted(decisions, 'decision')}, place ${place} of 2.`];
  return [`Game ${number}: a fault in step ${fault.step}. ${fault.fault}`, ...exchangeLines(fault)];
}

export async function checkBot(game: GameDefinition, bot: OutsideBot, options: CheckOptions): Promise<void> {
  const { json, timeLimit: timeMs = USUAL_TIME_MS } = options;
  const seed = seedOrTime(options.seed);
  const trial = {
    game,
    seed,
    timeMs,
    settings: settingsFor(game, options.set),
    board: await chosenBoard(game, options.map),
  };
  const games: TrialGame[] = [];
  for await (const played of trialGames(trial, bot, options.games)) {
    games.push(played);
    if (!json) print(gameLines(played, games.length));
    // A bot that says nothing at all would only make one wait for the same again.
    if (played.decisions === 0 && played.fault?.received === '') break;
  }
  const faults = games.flatMap(({ fault }, index) => (fault ? { game: index + 1, ...fault } : []));
  const decisions = sum(games.map((played) => played.decisions));
  const slowestMs = Math.max(...games.map((played) => played.slowestMs));
  if (faults.length > 0) process.exitCode = 1;
  if (json) return printJson({ game: game.name, seed, games: games.length, decisions, slowestMs, faults });
  const found = faults.length === 0 ? 'No fault' : counted(faults.length, 'fault');
  const pace = decisions > 1 ? ` The slowest decision took ${slowestMs} of ${timeMs} ms.` : '';
  print([`${found} in ${counted(games.length, 'game')} against ${SPARRING_PARTNER}, seed ${seed}.${pace}`]);
}
