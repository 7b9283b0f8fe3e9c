import { replaced } from '../arrays.ts';
import type { Chance } from '../chance.ts';
import type { Emit, Seat } from '../game.ts';
import type { MiaAction } from './actions.ts';
import { penalise } from './rounds.ts';
import type { Announcement, MiaState, MiaTypes } from './types.ts';
import { isHigher, MIA, type Value, valueOfDice } from './values.ts';

/** Each announcement passes the cup on. */
export const seatOnTurn = ({ round: { order }, announcements }: MiaState): Seat =>
  order[announcements.length % order.length];

export const latestAnnouncement = ({ announcements }: MiaState): Announcement | undefined =>
  announcements.length === 0 ? undefined : announcements[announcements.length - 1];

function roll(state: MiaState, chance: Chance, emit?: Emit<MiaTypes>): MiaState {
  const { round, announcements } = state;
  const seat = seatOnTurn(state);
  const dice = chance.turn(seat, state.rollCounts[seat]);
  const roll = valueOfDice(dice.below(6) + 1, dice.below(6) + 1);
  const rollCounts = replaced(state.rollCounts, seat, state.rollCounts[seat] + 1);
  emit?.({ type: 'rolled', seat, roll });
  return { round, phase: 'look-or-announce', announcements, roll, rollCounts };
}

function look(state: MiaState, emit?: Emit<MiaTypes>): MiaState {
  const { round, announcements, roll, rollCounts } = state;
  emit?.({ type: 'looked', seat: seatOnTurn(state), roll });
  return { round, phase: 'announce', announcements, roll, rollCounts };
}

/** The host lifts the cup. Returns whether the roll is as high as was announced. */
function show({ roll }: MiaState, { seat, value }: Announcement, emit?: Emit<MiaTypes>): boolean {
  if (roll === null) throw new Error('An announcement has a roll under it.');
  emit?.({ type: 'shown', seat, roll, announced: value });
  return !isHigher(value, roll);
}

function announce(state: MiaState, value: Value, chance: Chance, emit?: Emit<MiaTypes>): MiaState {
  const { round, roll, rollCounts } = state;
  const seat = seatOnTurn(state);
  const announcement = { seat, value, looked: state.phase === 'announce' };
  const announcements = [...state.announcements, announcement];
  const after: MiaState = { round, phase: 'check-or-roll', announcements, roll, rollCounts };
  emit?.({ type: 'announced', seat, value, looked: announcement.looked });
  if (!isHigher(value, latestAnnouncement(state)?.value ?? null)) {
    return penalise(after, [seat], 'too-low', chance, emit);
  }
  if (value !== MIA) return after;
  if (!show(after, announcement, emit)) return penalise(after, [seat], 'false-mia', chance, emit);
  const others = round.order.filter((other) => other !== seat);
  return penalise(after, others, 'mia', chance, emit);
}

function checkRoll(state: MiaState, chance: Chance, emit?: Emit<MiaTypes>): MiaState {
  const seat = seatOnTurn(state);
  const doubted = state.announcements[state.announcements.length - 1];
  emit?.({ type: 'checked', seat, announcer: doubted.seat });
  return show(state, doubted, emit)
    ? penalise(state, [seat], 'checked-wrongly', chance, emit)
    : penalise(state, [doubted.seat], 'caught-lying', chance, emit);
}

export function apply(state: MiaState, action: MiaAction, chance: Chance, emit?: Emit<MiaTypes>): MiaState {
  if ('announce' in action) return announce(state, action.announce, chance, emit);
  if ('roll' in action) return roll(state, chance, emit);
  return 'look' in action ? look(state, emit) : checkRoll(state, chance, emit);
}
