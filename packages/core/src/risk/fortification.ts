import type { ActionOf } from './actions.ts';
import type { Draft } from './draft.ts';
import { placeNamed } from './position.ts';
import { endMove } from './turns.ts';

export function fortify(draft: Draft, { from, to, armies }: ActionOf<'fortify'>): void {
  draft.addArmies(placeNamed(draft.atlas, from), -armies);
  const added = draft.addArmies(placeNamed(draft.atlas, to), armies);
  draft.emit?.({ type: 'fortified', seat: draft.state.mover, from, to, armies: added, lost: armies - added });
  endMove(draft);
}
