import { defend, occupy } from './battle.ts';
import { mostDefendDice } from './dice.ts';
import type { Draft } from './draft.ts';
import { holdingNamed, moveInRange, pendingBattle } from './position.ts';
import { declareWinner, limitBotsAlone, onePlayerLeft, passMove, passOpening } from './turns.ts';

/** The actor's armies on the map stay as passive defenders. Those in its hand are lost. */
export function forfeit(draft: Draft): void {
  const { state } = draft;
  const { phase, terms } = state;
  const seat = phase === 'defend' ? pendingBattle(state).defender : state.mover;
  if (phase === 'move-in') occupy(draft, moveInRange(state, terms)[0]);
  const player = draft.editPlayer(seat);
  player.status = 'forfeited';
  player.toPlace = 0;
  draft.emit?.({ type: 'forfeited', seat });
  limitBotsAlone(draft);

  if (onePlayerLeft(state)) declareWinner(draft);
  else if (phase === 'opening') passOpening(draft);
  else if (phase !== 'defend') passMove(draft);
  else defend(draft, mostDefendDice(holdingNamed(state, terms.board, pendingBattle(state).to).armies));
}
