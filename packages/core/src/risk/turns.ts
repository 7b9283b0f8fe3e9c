import type { Seat } from '../game.ts';
import { type Outcome, placesBy } from '../outcome.ts';
import { shuffled } from '../random.ts';
import type { ActionOf } from './actions.ts';
import type { Draft } from './draft.ts';
import { goalOf, meetsGoal } from './goals.ts';
import { incomeOf, placeNamed } from './position.ts';
import type { Reinforcements, RiskPlayer, RiskState } from './types.ts';

/** With no limit on turns, bots left to themselves get this many. */
export const BOT_TURNS = 500;

export const NO_REINFORCEMENTS: Reinforcements = { territories: 0, continents: 0, cards: 0 };

export const isPlaying = ({ status }: RiskPlayer): boolean => status === 'playing';

/** Whether the mover has met a goal short of the whole map. The opening is nobody's move. */
export function goalIsMet(state: RiskState): boolean {
  const { terms, mover } = state;
  if (terms.settings.goal === 'world' || state.turn === 0 || state.phase === 'over') return false;
  const goal = goalOf(state, terms, mover);
  return goal !== undefined && meetsGoal(state, terms, mover, goal);
}

/** Ends the game if the mover has met his goal, and says whether it did. Call it after any gain of his. */
export function winByGoal(draft: Draft): boolean {
  const { state } = draft;
  const { goal } = state.terms.settings;
  if (goal === 'world' || !goalIsMet(state)) return false;
  state.wonBy = goal;
  endGame(draft, state.mover);
  return true;
}

export function startPhase({ state, emit }: Draft, phase: 'reinforce' | 'attack' | 'fortify'): void {
  state.phase = phase;
  emit?.({ type: 'phase-started', seat: state.mover, phase });
}

function startMove(draft: Draft, seat: Seat): void {
  const { state } = draft;
  state.mover = seat;
  state.battle = null;
  state.throws = 0;
  state.conquered = false;
  state.bonusGiven = false;
  if (winByGoal(draft)) return;
  startPhase(draft, 'reinforce');
  const { armies, forTerritories, continents } = incomeOf(state, state.terms, seat);
  state.reinforcements = { territories: forTerritories, continents: armies - forTerritories, cards: 0 };
  if (armies === 0) return;
  draft.editPlayer(seat).toPlace = armies;
  draft.emit?.({ type: 'income', seat, armies, forTerritories, continents });
}

function endGame({ state, emit }: Draft, winner: Seat | null): void {
  state.phase = 'over';
  const { turn: turns, wonBy, missions } = state;
  emit?.({ type: 'ended', winner, turns, ...(wonBy && { wonBy }), ...(missions && { missions }) });
}

export function startTurn(draft: Draft): void {
  const { state } = draft;
  if (state.lastTurn !== null && state.turn >= state.lastTurn) return endGame(draft, null);
  state.turn++;
  draft.emit?.({ type: 'turn-started', turn: state.turn });
  startMove(draft, state.players.findIndex(isPlaying));
}

export function passMove(draft: Draft): void {
  const { players, mover } = draft.state;
  for (let seat = mover + 1; seat < players.length; seat++) {
    if (isPlaying(players[seat])) return startMove(draft, seat);
  }
  startTurn(draft);
}

function drawCard(draft: Draft): void {
  const { state } = draft;
  if (state.deck.length === 0) {
    state.deck = shuffled(state.discards, draft.chance.deal);
    state.discards = [];
  }
  if (state.deck.length === 0) return;
  const card = state.deck[0];
  state.deck = state.deck.slice(1);
  draft.setHand(state.mover, [...state.hands[state.mover], card]);
  draft.emit?.({ type: 'drew', seat: state.mover, card });
}

export function endMove(draft: Draft): void {
  if (draft.state.conquered) drawCard(draft);
  passMove(draft);
}

export const onePlayerLeft = ({ players }: RiskState): boolean =>
  players.findIndex(isPlaying) === players.findLastIndex(isPlaying);

export const declareWinner = (draft: Draft): void => endGame(draft, draft.state.players.findIndex(isPlaying));

/** Starts the count to a draw once the last person is out. */
export function limitBotsAlone({ state }: Draft): void {
  const personPlays = state.players.some(
    (player, seat) => isPlaying(player) && state.terms.rights[seat].person,
  );
  if (!personPlays) state.lastTurn ??= state.turn + BOT_TURNS;
}

/**
 * Those still playing share first place, unless one has met his goal: the others then rank by their territories.
 * The eliminated follow, by how long they lasted.
 */
export function outcome(state: RiskState): Outcome {
  const { players, fellAt, turn, wonBy, mover } = state;
  const afterAllFalls = (turn + 1) * players.length;
  const merit = ({ status, territories }: RiskPlayer, seat: Seat): number => {
    if (status === 'forfeited') return -Infinity;
    return fellAt[seat] ?? (wonBy === undefined || seat === mover ? Infinity : afterAllFalls + territories);
  };
  return {
    places: placesBy(players.map(merit)),
    scores: players.map(({ territories }) => territories),
    turns: turn,
    cutOff: wonBy === undefined && !onePlayerLeft(state),
  };
}

export function fortify(draft: Draft, { from, to, armies }: ActionOf<'fortify'>): void {
  draft.addArmies(placeNamed(draft.atlas, from), -armies);
  const added = draft.addArmies(placeNamed(draft.atlas, to), armies);
  draft.emit?.({ type: 'fortified', seat: draft.state.mover, from, to, armies: added, lost: armies - added });
  if (!winByGoal(draft)) endMove(draft);
}
