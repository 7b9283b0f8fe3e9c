import { eliminate, settleContinent } from './conquest.ts';
import type { Draft } from './draft.ts';
import { atlasOf } from './map/index.ts';
import { isFront, placesOf } from './position.ts';
import { declareWinner, onePlayerLeft, passMove, startPhase, winByGoal } from './turns.ts';

function double(draft: Draft, where: 'all' | 'fronts'): void {
  const { state } = draft;
  // A territory with an enemy neighbour is a front even if the border is one-way.
  const atlas = atlasOf(state.terms.board);
  let armies = 0;
  for (const place of placesOf(state, state.mover)) {
    if (where === 'all' || isFront(state, atlas, place)) {
      armies += draft.addArmies(place, state.territories[place].armies);
    }
  }
  draft.emit?.({ type: 'doubled', seat: state.mover, where, armies });
}

export function doubleAll(draft: Draft): void {
  double(draft, 'all');
  if (!winByGoal(draft)) startPhase(draft, 'attack');
}

export function doubleFronts(draft: Draft): void {
  double(draft, 'fronts');
  if (!winByGoal(draft)) passMove(draft);
}

/** Takes every territory that the cheater's could attack, which is the whole of its attack. */
export function seize(draft: Draft): void {
  const { state, atlas } = draft;
  const { mover, territories: before } = state;
  const places: number[] = [];
  before.forEach(({ owner }, place) => {
    if (owner !== mover && atlas.entrances[place].some((other) => before[other].owner === mover)) {
      places.push(place);
    }
  });
  for (const place of places) draft.transfer(place, mover);
  draft.emit?.({
    type: 'seized',
    seat: mover,
    seizures: places
      .map((place) => before[place])
      .map(({ name, owner, armies }) => ({ territory: name, defender: owner, armies })),
  });
  for (const continent of new Set(places.map((place) => atlas.continentOf[place]))) {
    settleContinent(draft, continent);
  }
  for (const loser of new Set(places.map((place) => before[place].owner))) {
    if (state.players[loser].territories === 0) eliminate(draft, loser);
  }
  if (onePlayerLeft(state)) declareWinner(draft);
  else if (!winByGoal(draft)) startPhase(draft, 'fortify');
}
