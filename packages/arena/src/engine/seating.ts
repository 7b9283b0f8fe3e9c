// Built-in bots in the engine's matches.
import type { SolverCache, SolverTables } from '@parlor/ai';
import {
  type Bot,
  chooseName,
  counted,
  grouped,
  letHear,
  type Match,
  type Stream,
  takeReply,
  type Terms,
} from '@parlor/core';
import { Failure, WrongCall } from '@parlor/platform';
import type { GameDefinition } from '../game-definition.ts';
import { botRefusal, makeBot, tablesFor } from '../lineup.ts';
import { required } from '../options.ts';

/** In one game, in answer to one request. */
const MOST_BOT_STEPS = 10_000_000;
const STEPS_A_PULSE = 32;

/** By seat: a built-in bot's name, or null for a seat of the caller's. */
export type Players = readonly (string | null)[];

export interface Lineup {
  readonly players: Players;
  readonly tables: SolverTables;
}

export const NO_BOTS: Lineup = { players: [], tables: {} };

/** A promise only if a solver's table is needed. No seat has the right to cheat. */
export function lineupOf(
  game: GameDefinition,
  terms: Terms,
  typed: Players,
  solvers: Pick<SolverCache, 'load'>,
): Lineup | Promise<Lineup> {
  const seats = terms.rights.length;
  if (typed.length !== seats)
    throw new WrongCall(
      `The match has ${counted(seats, 'seat')}: name as many players, not ${typed.length}.`,
    );
  const names = game.bots.flatMap(({ name, cheats }) => (cheats ? [] : name));
  const players = typed.map((player) =>
    player === null ? null : required(chooseName('bot', player, names)),
  );
  const bots = players.flatMap((player) => (player === null ? [] : { player }));
  const [refusal] = bots.flatMap(({ player }) => botRefusal(game, player, terms) ?? []);
  if (refusal !== undefined) throw new WrongCall(refusal);
  const specs = tablesFor(game, terms.settings, bots);
  return specs.length === 0
    ? { players, tables: {} }
    : solvers.load(specs).then((tables) => ({ players, tables }));
}

/** A match with its bots, who hear its events from the moment that they sit down. */
export class SeatedMatch {
  private static steps = 0;
  private readonly bots: readonly (Bot | undefined)[];

  constructor(
    game: GameDefinition,
    readonly match: Match,
    readonly lineup: Lineup,
    /** The bots' own. */
    readonly luck: Stream,
    /** It stems from a view, which may show a position that the rules were never meant for. */
    readonly imagined: boolean,
  ) {
    this.bots = lineup.players.map((player, seat) =>
      player === null ? undefined : makeBot(game, player, match.terms, seat, lineup.tables),
    );
    this.bots.forEach((bot, seat) => bot && letHear(match, seat, bot));
  }

  /** Until the caller is to decide, or the game is over. */
  letBotsMove(pulse: () => void): void {
    const { match, bots, luck } = this;
    for (let steps = 1, seat = match.actor; seat !== undefined; steps++, seat = match.actor) {
      const bot = bots[seat];
      if (bot === undefined) return;
      if (++SeatedMatch.steps % STEPS_A_PULSE === 0) pulse();
      if (steps > MOST_BOT_STEPS)
        throw new Failure(
          `The bots did not end a game within the limit of ${grouped(MOST_BOT_STEPS)} steps.`,
        );
      takeReply(match, { action: bot.decide(match.view(seat), luck) });
    }
  }
}
