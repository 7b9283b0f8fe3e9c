import {
  armiesInWords,
  bonusTerritory,
  type Card,
  mayExchange,
  mustExchange,
  type RiskAction,
  setValue,
  TERRITORY_BONUS,
} from '@parlor/core/risk';
import type { Deployment } from '../planning/campaign.ts';
import { meritOf, rankedSets } from '../planning/sets.ts';
import { firstPlacement } from '../planning/table-play.ts';
import type { Candidate, Study } from './study.ts';
import { campaignInWords, goalInWords, postInWords } from './wording.ts';

const ALTERNATIVES = 3;

/** The placement is worth what the armies do where they stand, and the best campaign that is open after it. */
function placing(study: Study, { place, armies }: Deployment): Candidate {
  const { field, view, commander } = study;
  const { posts, scout } = commander;
  const action: RiskAction = { type: 'place', territory: study.nameOf(place), armies };
  const post = posts.at(place);
  const standing = posts.gainAt(post, armies);
  if (view.phase === 'opening') return { action, gain: standing, reason: postInWords(study, post) };
  return study.suppose(() => {
    field.add(place, armies);
    if (field.moverHasWon)
      return { action, gain: standing + 2 * study.winnings(), reason: `wins: you ${goalInWords(study)}` };
    const left = view.toPlace - armies;
    const campaign = scout.best(left);
    const rest = left > 0 ? posts.station(posts.own(), left) : undefined;
    const restGain = rest ? (posts.gainAt(posts.at(rest.place), rest.armies) * left) / rest.armies : 0;
    const fights = campaign?.assaults.some(({ from }) => from === place) || campaign?.assaults.length === 0;
    return {
      action,
      gain: standing + restGain + (campaign?.gain ?? 0),
      reason: campaign && fights ? campaignInWords(study, campaign) : postInWords(study, post),
    };
  });
}

function placements(study: Study, also: RiskAction | undefined): Candidate[] {
  const { commander, view } = study;
  const { posts, scout } = commander;
  const isOpening = view.phase === 'opening';
  const armies = isOpening ? 1 : view.toPlace;
  const first = isOpening
    ? { place: commander.open(), armies }
    : study.suppose(() => firstPlacement(commander.reinforce(armies)));
  const bases = isOpening ? [] : scout.all(armies).flatMap(({ assaults }) => assaults.at(0)?.from ?? []);
  const stands = posts.own().sort((one, other) => posts.gainAt(other, armies) - posts.gainAt(one, armies));
  const places = new Set([...bases, ...stands.map(({ place }) => place)]);
  places.delete(first.place);
  const deployments = [first, ...[...places].slice(0, ALTERNATIVES).map((place) => ({ place, armies }))];
  if (also?.type === 'place') deployments.push({ place: study.placeOf(also.territory), armies: also.armies });
  return deployments.map((deployment) => placing(study, deployment));
}

function exchangeInWords(study: Study, cards: readonly Card[], gain: number): string {
  const { view, terms, commander } = study;
  const value = setValue(cards, terms.settings, view.setsExchanged);
  const armies = armiesInWords(value);
  if (gain < 0) return `${armies} now, but sets rise and this one can wait`;
  const campaign = commander.scout.best(view.toPlace + value);
  if (campaign && campaign.deployments.length > 0) return `${armies}: ${campaignInWords(study, campaign)}`;
  const bonus = bonusTerritory(view, terms.board, cards);
  return `${armies} now${bonus === null ? '' : `, and ${TERRITORY_BONUS} more on ${bonus}`}`;
}

/** For the opening too. `hard`'s choice comes first. */
export function reinforcements(study: Study, also: RiskAction | undefined): Candidate[] {
  const { view, terms, commander } = study;
  const forced = mustExchange(view);
  const placed = forced ? [] : placements(study, also);
  const sets = mayExchange(view) ? rankedSets(view, terms) : [];
  if (sets.length === 0) return placed;
  const value = setValue(sets[0], terms.settings, view.setsExchanged);
  const gain = forced ? 0 : commander.exchangeGain(view.toPlace, value);
  const shown = [...sets.slice(0, ALTERNATIVES), ...(also?.type === 'exchange' ? [also.cards] : [])];
  const exchanges = shown.map((cards): Candidate => ({
    action: { type: 'exchange', cards },
    gain: (placed.at(0)?.gain ?? 0) + gain + meritOf(view, terms, cards) - meritOf(view, terms, sets[0]),
    reason: exchangeInWords(study, cards, gain),
  }));
  return gain > 0 ? [...exchanges, ...placed] : [...placed, ...exchanges];
}
