import type { ActionOf } from './actions.ts';
import { setValue, splitHand } from './cards.ts';
import type { Draft } from './draft.ts';
import { passOpening } from './opening.ts';
import { bonusTerritory, placeNamed } from './position.ts';
import { startPhase, winByGoal } from './turns.ts';

export const TERRITORY_BONUS = 2;

export function place(draft: Draft, { territory, armies }: ActionOf<'place'>): void {
  const { mover, phase } = draft.state;
  const opening = phase === 'opening';
  const added = draft.addArmies(placeNamed(draft.atlas, territory), armies);
  const player = draft.editPlayer(mover);
  player.toPlace -= armies;
  draft.emit?.({ type: 'placed', seat: mover, territory, armies: added, lost: armies - added, opening });
  if (opening) passOpening(draft);
  else if (!winByGoal(draft) && player.toPlace === 0) startPhase(draft, 'attack');
}

export function exchange(draft: Draft, { cards }: ActionOf<'exchange'>): void {
  const { state } = draft;
  const { mover, terms, reinforcements } = state;
  const { taken, kept } = splitHand(state.hands[mover], cards);
  const armies = setValue(taken, terms.settings, state.setsExchanged++);
  draft.setHand(mover, kept);
  draft.editPlayer(mover).toPlace += armies;
  state.discards = state.discards.concat(taken);
  state.reinforcements = { ...reinforcements, cards: reinforcements.cards + armies };

  const territory = bonusTerritory(state, terms.board, taken);
  const bonus =
    territory === null
      ? null
      : { territory, armies: draft.addArmies(placeNamed(draft.atlas, territory), TERRITORY_BONUS) };
  state.bonusGiven ||= bonus !== null;
  draft.emit?.({ type: 'exchanged', seat: mover, cards: taken, armies, bonus });
  winByGoal(draft);
}
