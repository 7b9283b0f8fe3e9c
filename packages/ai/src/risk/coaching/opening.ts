import { counted } from '@parlor/core';
import type { RiskAction } from '@parlor/core/risk';
import { capitalSites, claims, freeIn, type Site } from '../planning/opening.ts';
import type { Candidate, Study } from './study.ts';

const MOST_SITES = 4;

function claimInWords({ field, terms, commander }: Study, place: number): string {
  const continent = field.atlas.continentOf[place];
  const { name, value } = terms.board.continents[continent];
  const size = field.atlas.members[continent].length;
  const [own, free] = [field.landsOf(field.mover, continent), freeIn(commander.outlook, continent)];
  const title = `${name} (+${value} a move)`;
  if (own + 1 === size) return `completes ${title}`;
  const rival = field.playing.findIndex((_, seat) => field.landsOf(seat, continent) + free === size);
  if (own === 0 && free < size && rival >= 0) return `keeps a rival from having ${title} to himself`;
  return `gives you ${own + 1} of the ${size} in ${title}, with ${free - 1} still free`;
}

function capitalInWords({ field }: Study, place: number): string {
  const { owner, armies, mover, atlas } = field;
  const foes = atlas.entrances[place].filter((other) => owner[other] !== mover).map((other) => armies[other]);
  const guard = counted(armies[place], 'army', 'armies');
  return `nobody wins by capitals without it; ${guard} on it, and ${foes.length === 0 ? 'no rival' : `at most ${Math.max(...foes)}`} next to it`;
}

/** For the phases `claim` and `capital`. The best comes first. */
export function sites(study: Study, also: RiskAction | undefined): Candidate[] {
  const type = study.view.phase === 'claim' ? 'claim' : 'capital';
  const [ranked, inWords] = type === 'claim' ? [claims, claimInWords] : [capitalSites, capitalInWords];
  const isShown = ({ place }: Site, rank: number): boolean =>
    rank < MOST_SITES || (also?.type === type && also.territory === study.nameOf(place));
  return ranked(study.commander.outlook)
    .filter(isShown)
    .map(({ place, gain }) => ({
      action: { type, territory: study.nameOf(place) },
      gain,
      reason: inWords(study, place),
    }));
}
