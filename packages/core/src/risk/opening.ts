import { replaced } from '../arrays.ts';
import type { Seat } from '../game.ts';
import { shuffled } from '../random.ts';
import type { ActionOf } from './actions.ts';
import { settleContinent } from './conquest.ts';
import type { Draft } from './draft.ts';
import { dealMissions } from './missions.ts';
import { placeNamed, placesOf } from './position.ts';
import { isPlaying, startTurn } from './turns.ts';
import { NOBODY, type RiskPlayer } from './types.ts';

const hasArmiesInHand = ({ toPlace }: RiskPlayer): boolean => toPlace > 0;

/** Gives the move to the next such seat round the table, if there is one. */
function passTo({ state }: Draft, isDue: (player: RiskPlayer, seat: Seat) => boolean): boolean {
  for (let ahead = 1; ahead <= state.players.length; ahead++) {
    const seat = (state.mover + ahead) % state.players.length;
    if (isDue(state.players[seat], seat)) {
      state.mover = seat;
      return true;
    }
  }
  return false;
}

/** The territories that get an army more than the others are drawn by lot. */
function spread(draft: Draft, seat: Seat): void {
  const { toPlace: armies } = draft.state.players[seat];
  if (armies === 0) return;
  shuffled(placesOf(draft.state, seat), draft.chance.deal).forEach((place, index, { length }) =>
    draft.addArmies(place, Math.ceil((armies - index) / length)),
  );
  draft.editPlayer(seat).toPlace = 0;
  draft.emit?.({ type: 'spread', seat, armies });
}

/** Every territory has an owner. Missions come only now, so that nobody can claim his way to one. */
export function finishDeal(draft: Draft): void {
  const { state } = draft;
  const { goal, armies } = state.terms.settings;
  state.phase = 'opening';
  if (goal === 'missions') dealMissions(draft);
  if (armies === 'spread') state.players.forEach((_, seat) => spread(draft, seat));
  if (!hasArmiesInHand(state.players[state.mover])) passOpening(draft);
}

/** On to the next decision before the first turn: a claim, an army to place or a capital. Else that turn starts. */
export function passOpening(draft: Draft): void {
  const { state } = draft;
  if (state.phase === 'claim') {
    passTo(draft, isPlaying);
    if (state.territories.every(({ owner }) => owner !== NOBODY)) finishDeal(draft);
    return;
  }
  if (passTo(draft, hasArmiesInHand)) return;
  const next = state.players.findIndex(
    (player, seat) => isPlaying(player) && state.capitals?.[seat] === null,
  );
  if (next < 0) return startTurn(draft);
  state.phase = 'capital';
  state.mover = next;
}

export function claim(draft: Draft, { territory }: ActionOf<'claim'>): void {
  const { state, atlas } = draft;
  const place = placeNamed(atlas, territory);
  draft.settle(place, state.mover);
  draft.emit?.({ type: 'claimed', seat: state.mover, territory });
  settleContinent(draft, atlas.continentOf[place]);
  passOpening(draft);
}

export function nameCapital(draft: Draft, { territory }: ActionOf<'capital'>): void {
  const { state } = draft;
  state.capitals = replaced(state.capitals ?? [], state.mover, territory);
  draft.emit?.({ type: 'capital-named', seat: state.mover, territory });
  passOpening(draft);
}
