import { botRefusal, distinctNames, type GameDefinition, isOutside } from '@parlor/arena';
import {
  accept,
  type GameRecord,
  Match,
  PERSON,
  quoted,
  refuse,
  type Result,
  type Seating,
  termsOf,
} from '@parlor/core';
import { retakeAll } from '../client/steps.ts';

/**
 * The first steps of a record that has passed `replay`, as a game that a person can go on with. Among bots alone he
 * takes the seat that is to decide. A record keeps no command, so the usual opponent plays for an outside bot.
 */
export function continuation(game: GameDefinition, record: GameRecord, step: number): Result<GameRecord> {
  if (step > record.steps.length) return refuse(`The game has only ${record.steps.length} steps.`);
  const steps = record.steps.slice(0, step);
  const match = new Match(game, record, { keepSteps: false });
  retakeAll(match, steps);
  const { actor } = match;
  if (actor === undefined) return refuse('The game is over there. Play on from an earlier step.');

  const botsAlone = !record.seats.some(({ rights }) => rights.person);
  if (botsAlone && record.seats[actor].rights.cheat)
    return refuse("Nobody can take a cheater's seat. Play on from another player's move.");
  const [usual] = game.usualOpponents;
  const seatings = record.seats.map((seating, seat): Seating => {
    if (botsAlone && seat === actor)
      return { name: 'Player 1', player: PERSON, rights: { ...seating.rights, person: true } };
    return isOutside(game, seating) ? { ...seating, name: usual, player: usual } : seating;
  });
  const names = distinctNames(seatings.map(({ name }) => name));
  const seats = seatings.map((seating, seat) => ({ ...seating, name: names[seat] }));
  const continued = { ...record, seats, steps, outcome: null };
  for (const { player } of seats) {
    const refusal = botRefusal(game, player, termsOf(continued));
    if (refusal !== undefined) return refuse(`The bot ${quoted(player)} cannot play here. ${refusal}`);
  }
  // Replay with the new seats, since the rules can differ for a person and a bot.
  const again = new Match(game, continued, { keepSteps: false });
  const goesOn = steps.every((taken) => again.retake(taken) === undefined) && again.actor !== undefined;
  return goesOn
    ? accept(continued)
    : refuse('With a person in that seat, the game would have gone otherwise.');
}
