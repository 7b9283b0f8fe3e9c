import type { Choice, Game, GameTypes, Seat } from './game.ts';
import type { Match } from './match.ts';
import type { Outcome } from './outcome.ts';
import { pick, type Random } from './random.ts';

interface Deciding<T extends GameTypes, Answer> {
  /** `random` is the player's own generator for this one decision. */
  decide(view: T['view'], random: Random): Answer;
  /** Hears each event as its seat may see it. All that a player remembers must come from here. */
  observe?(event: T['event']): void;
}

/** A player that answers at once, so that matches between bots never wait on a promise. */
export interface Bot<T extends GameTypes = GameTypes> extends Deciding<T, T['action']> {
  readonly awaited?: false;
}

export type Reply<T extends GameTypes = GameTypes> =
  { readonly action: T['action'] } | { readonly fault: string };

/** A player that is waited for, such as a person. */
export interface AwaitedPlayer<T extends GameTypes = GameTypes> extends Deciding<T, Promise<Reply<T>>> {
  readonly awaited: true;
}

export type Player<T extends GameTypes = GameTypes> = Bot<T> | AwaitedPlayer<T>;

/** Lets a player hear the match's events from its start. Call it before any step. */
export function letHear<T extends GameTypes>(match: Match<T>, seat: Seat, { observe }: Player<T>): void {
  if (observe === undefined) return;
  const tell = (): void => match.latestEvents(seat).forEach((event) => observe(event));
  tell();
  match.listen(tell);
}

/** As `letHear`, for one player a seat. */
export function seatPlayers<T extends GameTypes>(match: Match<T>, players: readonly Player<T>[]): void {
  players.forEach((player, seat) => letHear(match, seat, player));
}

/** An illegal action forfeits. A person's is checked before it gets here, so that he can choose again. */
function take<T extends GameTypes>(match: Match<T>, action: T['action']): void {
  const refusal = match.play(action);
  if (refusal !== undefined) match.forfeit(`Illegal action: ${refusal}`);
}

export function takeReply<T extends GameTypes>(match: Match<T>, reply: Reply<T>): void {
  if ('action' in reply) take(match, reply.action);
  else match.forfeit(reply.fault);
}

/** Asks the actor for one decision, and takes it. */
export async function playStep<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
  player: Player<T>,
): Promise<void> {
  const view = match.view(seat);
  const random = match.luckOf(seat);
  const reply = player.awaited ? await player.decide(view, random) : { action: player.decide(view, random) };
  takeReply(match, reply);
}

/** The main loop: seats the bots, one a seat, and plays a new match to its end. */
export function playOut<T extends GameTypes>(match: Match<T>, bots: readonly Bot<T>[]): Outcome {
  seatPlayers(match, bots);
  for (let seat = match.actor; seat !== undefined; seat = match.actor) {
    take(match, bots[seat].decide(match.view(seat), match.luckOf(seat)));
  }
  const { outcome } = match;
  if (outcome === undefined) throw new Error('A match without an actor has an outcome.');
  return outcome;
}

/** One of the choices, each as likely, with any amount of its range. */
export function anyAction<T extends GameTypes>(
  game: Game<T>,
  choices: readonly Choice<T['action']>[],
  random: Random,
): T['action'] {
  const { action, range } = pick(choices, random);
  if (range === undefined || game.withAmount === undefined) return action;
  return game.withAmount(action, range[0] + random.below(range[1] - range[0] + 1));
}
