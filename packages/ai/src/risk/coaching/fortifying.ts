import type { RiskAction } from '@parlor/core/risk';
import { marchesOf, postsByPlace } from '../planning/marches.ts';
import { END_MOVE, send } from '../strategy.ts';
import type { Candidate, Study } from './study.ts';
import { postInWords } from './wording.ts';

const MOST_MARCHES = 3;

/** The best comes first. */
export function fortifications(study: Study, also: RiskAction | undefined): Candidate[] {
  const { field, view, commander } = study;
  const { posts } = commander;
  const byPlace = postsByPlace(field, posts);
  const marching = (from: number, to: number, armies: number): Candidate => {
    const [source, target] = [byPlace[from] ?? posts.at(from), byPlace[to] ?? posts.at(to)];
    const gain = posts.gainOfSending(source, target, armies);
    let reason = postInWords(study, target);
    if (gain > 0 && !target.isFront)
      reason = source.rate < 0 ? "steps out of the cheater's reach" : 'walks idle armies toward a front';
    if (gain < 0 && source.guards >= 0)
      reason = `weakens the guard of ${study.terms.board.continents[source.guards].name}`;
    return { action: send(view, from, to, armies), gain, reason };
  };
  const marches = marchesOf(field, posts).slice(0, MOST_MARCHES);
  const reason =
    marches.length === 0
      ? 'your armies stand where they are needed'
      : `armies on ${study.nameOf(marches[0].from)} could do more elsewhere`;
  const candidates = [
    ...marches.map(({ from, to, armies }) => marching(from, to, armies)),
    { action: END_MOVE, gain: 0, reason },
  ];
  if (also?.type !== 'fortify') return candidates;
  return [...candidates, marching(study.placeOf(also.from), study.placeOf(also.to), also.armies)];
}
