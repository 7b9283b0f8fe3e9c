import { replaced } from '../arrays.ts';
import type { Seat } from '../game.ts';
import type { Draft } from './draft.ts';
import { replaceMissions } from './missions.ts';
import { limitBotsAlone } from './turns.ts';
import { type Holding, NOBODY } from './types.ts';

/** Who owns all of these places. */
export function holderOf(territories: readonly Holding[], places: readonly number[]): Seat | null {
  if (places.length === 0) return null;
  const { owner } = territories[places[0]];
  return owner !== NOBODY && places.every((place) => territories[place].owner === owner) ? owner : null;
}

/** Call it after a territory of the continent has changed hands. */
export function settleContinent({ state, atlas, emit }: Draft, index: number): void {
  const { name, owner: former } = state.continents[index];
  const owner = holderOf(state.territories, atlas.members[index]);
  if (owner === former) return;
  state.continents = replaced(state.continents, index, { name, owner });
  if (former !== null) emit?.({ type: 'continent-lost', seat: former, continent: name });
  if (owner !== null) emit?.({ type: 'continent-gained', seat: owner, continent: name });
}

/** The mover has taken the loser's last territory, and so gets his cards; a cheater discards them. */
export function eliminate(draft: Draft, loser: Seat): void {
  const { state, emit } = draft;
  const { mover, hands, players } = state;
  if (players[loser].status === 'playing') {
    draft.editPlayer(loser).status = 'eliminated';
    state.fellAt = replaced(state.fellAt, loser, state.turn * players.length + mover);
    limitBotsAlone(draft);
  }
  emit?.({ type: 'eliminated', seat: loser, by: mover });
  replaceMissions(draft, loser, mover);

  const cards = hands[loser];
  if (cards.length === 0) return;
  draft.setHand(loser, []);
  if (state.terms.rights[mover].cheat) {
    state.discards = state.discards.concat(cards);
    emit?.({ type: 'cards-discarded', seat: loser, count: cards.length });
  } else {
    draft.setHand(mover, hands[mover].concat(cards));
    emit?.({ type: 'cards-captured', seat: mover, loser, count: cards.length, cards });
  }
}
