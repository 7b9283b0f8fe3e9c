import type { Seat } from '../game.ts';
import { type Outcome, placesBy } from '../outcome.ts';
import { shuffled } from '../random.ts';
import type { ActionOf } from './actions.ts';
import type { Draft } from './draft.ts';
import { incomeOf, placeNamed } from './position.ts';
import type { Reinforcements, RiskPlayer, RiskState } from './types.ts';

/** With no limit on turns, bots left to themselves get this many. */
export const BOT_TURNS = 500;

export const NO_REINFORCEMENTS: Reinforcements = { territories: 0, continents: 0, cards: 0 };

const isPlaying = ({ status }: RiskPlayer): boolean => status === 'playing';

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
  startPhase(draft, 'reinforce');
  const { armies, forTerritories, continents } = incomeOf(state, state.terms, seat);
  state.reinforcements = { territories: forTerritories, continents: armies - forTerritories, cards: 0 };
  if (armies === 0) return;
  draft.editPlayer(seat).toPlace = armies;
  draft.emit?.({ type: 'income', seat, armies, forTerritories, continents });
}

function endGame({ state, emit }: Draft, winner: Seat | null): void {
  state.phase = 'over';
  emit?.({ type: 'ended', winner, turns: state.turn });
}

function startTurn(draft: Draft): void {
  const { state } = draft;
  if (state.lastTurn !== null && state.turn >= state.lastTurn) return endGame(draft, null);
  state.turn++;
  draft.emit?.({ type: 'turn-started', turn: state.turn });
  startMove(draft, state.players.findIndex(isPlaying));
}

/** On to the next seat with opening armies in hand, or to the first turn. */
export function passOpening(draft: Draft): void {
  const { state } = draft;
  for (let ahead = 1; ahead <= state.players.length; ahead++) {
    const seat = (state.mover + ahead) % state.players.length;
    if (state.players[seat].toPlace > 0) {
      state.mover = seat;
      return;
    }
  }
  startTurn(draft);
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

/** Those still playing share first place. The eliminated rank by how long they lasted. */
export function outcome(state: RiskState): Outcome {
  const { players, fellAt, turn } = state;
  return {
    places: placesBy(
      players.map(({ status }, seat) => (status === 'forfeited' ? -Infinity : (fellAt[seat] ?? Infinity))),
    ),
    scores: players.map(({ territories }) => territories),
    turns: turn,
    cutOff: !onePlayerLeft(state),
  };
}

export function fortify(draft: Draft, { from, to, armies }: ActionOf<'fortify'>): void {
  draft.addArmies(placeNamed(draft.atlas, from), -armies);
  const added = draft.addArmies(placeNamed(draft.atlas, to), armies);
  draft.emit?.({ type: 'fortified', seat: draft.state.mover, from, to, armies: added, lost: armies - added });
  endMove(draft);
}
