import { counted } from '@parlor/core';
import { claimMerits, NOBODY, placesOf, type RiskAction } from '@parlor/core/risk';
import { capitalWorth } from '../planning/capitals.ts';
import type { Candidate, Study } from './study.ts';

const MOST_SITES = 4;

/** In armies: what a point of a claim's merit is taken to be worth. */
const MERIT = 1.5;

function claimInWords({ field, terms }: Study, place: number): string {
  const continent = field.atlas.continentOf[place];
  const { name, value } = terms.board.continents[continent];
  const size = field.atlas.members[continent].length;
  const own = field.landsOf(field.mover, continent);
  const free = field.atlas.members[continent].filter((other) => field.owner[other] === NOBODY).length;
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

/** For the phases `claim` and `capital`. */
export function sites(study: Study, asked: readonly RiskAction[]): Candidate[] {
  const { view, terms, commander } = study;
  const type = view.phase === 'claim' ? 'claim' : 'capital';
  const meritOf = claimMerits(view, terms);
  const ranked =
    type === 'claim'
      ? placesOf(view, NOBODY).map((place) => ({ place, gain: MERIT * meritOf(place) }))
      : placesOf(view, view.mover).map((place) => ({ place, gain: capitalWorth(commander.outlook, place) }));
  return ranked
    .sort((one, other) => other.gain - one.gain)
    .filter(
      ({ place }, rank) =>
        rank < MOST_SITES ||
        asked.some((action) => action.type === type && action.territory === study.nameOf(place)),
    )
    .map(({ place, gain }) => ({
      action: { type, territory: study.nameOf(place) },
      gain,
      explain: () => ({ reason: (type === 'claim' ? claimInWords : capitalInWords)(study, place) }),
    }));
}
