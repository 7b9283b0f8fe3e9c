import type { Random, Terms } from '@parlor/core';
import { isHigher, mia, type MiaTypes, type MiaView, sampleMia } from '@parlor/core/mia';
import { searchBot } from '../search/index.ts';
import { sceptic } from './sceptic.ts';

/**
 * The rules' own sample ignores what was said, so a search on it would check every high claim. This one
 * expects a player who looked to tell the truth when his roll was high enough.
 */
function sample(view: MiaView, terms: Terms<MiaTypes>, random: Random): MiaTypes['state'] {
  const { phase, announcements } = view;
  const latest = phase === 'check-or-roll' ? announcements.at(-1) : undefined;
  const state = sampleMia(view, terms, random);
  if (!latest?.looked || view.roll !== null || state.roll === null) return state;
  const hadToLie = !isHigher(state.roll, announcements.at(-2)?.value ?? null);
  return hadToLie || random.below(4) === 0 ? state : { ...state, roll: latest.value };
}

export const search = searchBot({ ...mia, sample }, (terms, tables) => ({
  // To its playouts a lie that `sceptic` would check is as lost as too low a claim, but a person may believe it.
  shortlist: (view) =>
    mia
      .choices(view, terms)
      .flatMap(({ action }) =>
        'announce' in action && !isHigher(action.announce, view.standing) ? [] : [action],
      ),
  policy: sceptic.create(terms, 0, tables).decide,
  isFarEnough: ({ round }, start) => round.number > start.round.number,
}));
