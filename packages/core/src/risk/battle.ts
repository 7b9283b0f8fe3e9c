import type { ActionOf } from './actions.ts';
import { FULL_HAND } from './cards.ts';
import { eliminate, settleContinent } from './conquest.ts';
import { lossesOfSorted, mostDefendDice, throwSorted } from './dice.ts';
import type { Draft } from './draft.ts';
import { moveInRange, pendingBattle, placeNamed } from './position.ts';
import { declareWinner, goalIsMet, onePlayerLeft, startPhase, winByGoal } from './turns.ts';

/** The defender is asked only if he is still playing and has a choice of dice. */
export function attack(draft: Draft, { from, to, dice }: ActionOf<'attack'>): void {
  const { state } = draft;
  const { owner: defender, armies } = state.territories[placeNamed(draft.atlas, to)];
  state.battle = { from, to, defender, dice };
  draft.emit?.({ type: 'attacked', seat: state.mover, defender, from, to, dice });
  if (armies > 1 && state.players[defender].status === 'playing') state.phase = 'defend';
  else defend(draft, mostDefendDice(armies));
}

export function defend(draft: Draft, dice: number): void {
  const { state, atlas } = draft;
  const { from, to, defender, dice: attackerDice } = pendingBattle(state);
  const luck = draft.chance.turn(state.mover, state.turn);
  const attackDice = throwSorted(attackerDice, luck);
  const defendDice = throwSorted(dice, luck);
  const { attackerLoses, defenderLoses } = lossesOfSorted(attackDice, defendDice);
  const target = placeNamed(atlas, to);
  if (attackerLoses > 0) draft.addArmies(placeNamed(atlas, from), -attackerLoses);
  if (defenderLoses > 0) draft.addArmies(target, -defenderLoses);
  state.throws++;
  state.phase = 'attack';
  draft.emit?.({
    type: 'thrown',
    seat: state.mover,
    defender,
    from,
    to,
    attackDice,
    defendDice,
    attackerLoses,
    defenderLoses,
  });
  if (state.territories[target].armies === 0) conquer(draft, target);
}

/** The attacker is asked how many move in only if there is a choice and the game goes on. */
function conquer(draft: Draft, target: number): void {
  const { state } = draft;
  const { from, to, defender } = pendingBattle(state);
  draft.transfer(target, state.mover);
  state.conquered = true;
  draft.emit?.({ type: 'conquered', seat: state.mover, defender, from, to });
  settleContinent(draft, draft.atlas.continentOf[target]);

  const [least, most] = moveInRange(state, state.terms);
  if (state.players[defender].territories === 0) {
    eliminate(draft, defender);
    if (onePlayerLeft(state)) {
      occupy(draft, least);
      return declareWinner(draft);
    }
  }
  if (least === most || goalIsMet(state)) moveIn(draft, least);
  else state.phase = 'move-in';
}

export function occupy(draft: Draft, armies: number): void {
  const { from, to } = pendingBattle(draft.state);
  draft.addArmies(placeNamed(draft.atlas, from), -armies);
  draft.addArmies(placeNamed(draft.atlas, to), armies);
  draft.emit?.({ type: 'moved-in', seat: draft.state.mover, from, to, armies });
}

export function moveIn(draft: Draft, armies: number): void {
  const { state } = draft;
  occupy(draft, armies);
  if (winByGoal(draft)) return;
  // Only captured cards can overfill a hand in the middle of an attack.
  if (state.players[state.mover].cards > FULL_HAND) startPhase(draft, 'reinforce');
  else state.phase = 'attack';
}
