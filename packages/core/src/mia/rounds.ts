import { range } from '../arrays.ts';
import type { Chance } from '../chance.ts';
import type { Emit, Seat, Terms } from '../game.ts';
import { type Outcome, placesBy } from '../outcome.ts';
import { shuffled } from '../random.ts';
import type { PenaltyReason } from './events.ts';
import type { Departure, MiaState, MiaTypes, Round } from './types.ts';

/** Round the table from this seat or, if it is out, from the next one that is not. */
const roundFrom = (first: Seat, playing: readonly Seat[]): Seat[] => [
  ...playing.filter((seat) => seat >= first),
  ...playing.filter((seat) => seat < first),
];

/** `first` counts only where the order is fixed. */
function startRound(
  { settings, number, playing, points, out }: Round,
  first: Seat,
  rollCounts: readonly number[],
  chance: Chance,
  emit?: Emit<MiaTypes>,
): MiaState {
  const order = settings.order === 'fixed' ? roundFrom(first, playing) : shuffled(playing, chance.deal);
  const round = { settings, number: number + 1, playing, order, points, out };
  emit?.({ type: 'round-started', round: round.number, order });
  return { round, phase: 'check-or-roll', announcements: [], roll: null, rollCounts };
}

export function setup(
  { settings, rights }: Terms<MiaTypes>,
  chance: Chance,
  emit?: Emit<MiaTypes>,
): MiaState {
  const playing = range(rights.length);
  const points = playing.map(() => (settings.rounds === null ? settings.points : 0));
  const rollCounts = playing.map(() => 0);
  return startRound(
    { settings, number: 0, playing, order: playing, points, out: [] },
    0,
    rollCounts,
    chance,
    emit,
  );
}

/** The round with its penalty paid, and without those who thereby leave the game. */
function settled(round: Round, losers: readonly Seat[], forfeited: boolean, emit?: Emit<MiaTypes>): Round {
  const { settings, number, order } = round;
  const elimination = settings.rounds === null;
  const points = round.points.slice();
  let { playing, out } = round;
  for (const seat of losers) {
    points[seat] = forfeited && elimination ? 0 : points[seat] - 1;
    if (!forfeited && !(elimination && points[seat] === 0)) continue;
    const departure: Departure = { seat, round: number, forfeited };
    playing = playing.filter((other) => other !== seat);
    out = [...out, departure];
    emit?.({ type: 'dropped-out', ...departure });
  }
  return { settings, number, playing, order, points, out };
}

/** Ends the round with a penalty, gives the scores, and starts the next round if there is one. */
export function penalise(
  { round: played, announcements, rollCounts }: MiaState,
  losers: readonly Seat[],
  reason: PenaltyReason,
  chance: Chance,
  emit?: Emit<MiaTypes>,
): MiaState {
  emit?.({ type: 'penalised', seats: losers, reason });
  const round = settled(played, losers, reason === 'forfeit', emit);
  emit?.({ type: 'round-ended', round: round.number, points: round.points });
  if (round.playing.length > 1 && round.number !== round.settings.rounds) {
    const first = reason === 'mia' ? announcements[announcements.length - 1].seat + 1 : losers[0];
    return startRound(round, first, rollCounts, chance, emit);
  }
  const state: MiaState = { round, phase: 'over', announcements, roll: null, rollCounts };
  emit?.({
    type: 'game-ended',
    winners: outcome(state).places.flatMap((place, seat) => (place === 1 ? [seat] : [])),
  });
  return state;
}

/** Those still in rank by their points, above those who dropped out, who rank by how long they lasted. */
export function outcome({ round: { number, points, out } }: MiaState): Outcome {
  const merits = points.slice();
  for (const { seat, round, forfeited } of out) merits[seat] = forfeited ? -Infinity : round - number;
  return { places: placesBy(merits), scores: points, turns: number, cutOff: false };
}
