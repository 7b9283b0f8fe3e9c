import type { Seat } from '../game.ts';
import { defend, occupy } from './battle.ts';
import { mostDefendDice } from './dice.ts';
import type { Draft } from './draft.ts';
import { replaceMissions } from './missions.ts';
import { passOpening } from './opening.ts';
import { holdingNamed, moveInRange, pendingBattle } from './position.ts';
import { declareWinner, goalIsMet, limitBotsAlone, onePlayerLeft, passMove, winByGoal } from './turns.ts';

/** The seat's armies on the map stay as passive defenders. Those in its hand are lost. */
function leave(draft: Draft, seat: Seat): void {
  const player = draft.editPlayer(seat);
  player.status = 'forfeited';
  player.toPlace = 0;
  draft.emit?.({ type: 'forfeited', seat });
  if (!onePlayerLeft(draft.state)) replaceMissions(draft, seat);
  limitBotsAlone(draft);
}

/** No territory may be left empty. */
function moveInLeast(draft: Draft): void {
  const { state } = draft;
  if (state.phase === 'move-in') occupy(draft, moveInRange(state, state.terms)[0]);
}

/** Goes on without a seat that has left. An attack of its own that was not yet thrown is dropped. */
function playOn(draft: Draft, seat: Seat): void {
  const { state } = draft;
  if (onePlayerLeft(state)) declareWinner(draft);
  else if (seat === state.mover) (state.turn === 0 ? passOpening : passMove)(draft);
  else if (goalIsMet(state)) {
    // The mover's mission was to put this seat out, and the mission that replaces it is already met.
    moveInLeast(draft);
    winByGoal(draft);
  } else if (state.phase === 'defend' && seat === pendingBattle(state).defender)
    defend(draft, mostDefendDice(holdingNamed(state, state.terms.board, pendingBattle(state).to).armies));
}

export function forfeit(draft: Draft): void {
  const { state } = draft;
  const seat = state.phase === 'defend' ? pendingBattle(state).defender : state.mover;
  moveInLeast(draft);
  leave(draft, seat);
  playOn(draft, seat);
}

export function resign(draft: Draft, seat: Seat): void {
  leave(draft, seat);
  if (seat === draft.state.mover || onePlayerLeft(draft.state)) moveInLeast(draft);
  playOn(draft, seat);
}
