import {
  armiesInWords,
  type Card,
  mayExchange,
  mustExchange,
  type RiskAction,
  setValue,
  splitHand,
} from '@parlor/core/risk';
import { isMastered } from '../ladder.ts';
import { openings } from '../master/postings.ts';
import type { Plan } from '../master/strategist.ts';
import type { Deployment } from '../planning/campaign.ts';
import { meritOf, rankedSets } from '../planning/sets.ts';
import { byTerritory } from '../planning/table-play.ts';
import { explained } from './routes.ts';
import { asAsked, type Candidate, type Study, unlike } from './study.ts';
import { postInWords } from './wording.ts';

const MOST_SETS = 2;

const placing = (study: Study, { place, armies }: Deployment): RiskAction => ({
  type: 'place',
  territory: study.nameOf(place),
  armies,
});

/** Where an opening army goes. Before capitals are named `master` opens as `hard` does. */
export function openingPosts(study: Study, asked: readonly RiskAction[]): Candidate[] {
  const { terms, strategist, field, commander } = study;
  const at = (place: number, worth: Pick<Candidate, 'value' | 'gain'>): Candidate => ({
    action: placing(study, { place, armies: 1 }),
    ...worth,
    explain: () => ({ reason: postInWords(study, place) }),
  });
  if (terms.settings.goal === 'capitals' || !isMastered(terms)) {
    const { posts } = commander;
    return posts.own().map((post) => at(post.place, { gain: posts.gainAt(post, 1) }));
  }
  const found = openings(strategist, field).map(({ deployments, value }) =>
    at(deployments[0].place, { value }),
  );
  const others = asked.flatMap((action) => {
    if (action.type !== 'place' || study.view.toPlace === 1) return [];
    const after = study.copy();
    after.add(study.placeOf(action.territory), 1);
    return at(study.placeOf(action.territory), { value: openings(strategist, after)[0].value });
  });
  return [...found, ...others.map(asAsked)];
}

function placements(study: Study, asked: readonly RiskAction[]): Candidate[] {
  const { field, view } = study;
  const beginning = (plan: Plan, first = byTerritory(plan.deployments)[0]): Candidate => ({
    action: placing(study, first),
    value: plan.value,
    explain: () => explained(study, study.copy(), plan),
  });
  const found = study.plans(field, view.toPlace).map((plan) => beginning(plan));
  const others = unlike(found[0], asked).flatMap((action) => {
    if (action.type !== 'place') return [];
    const first = { place: study.placeOf(action.territory), armies: action.armies };
    const after = study.copy();
    after.add(first.place, first.armies);
    const [plan] = study.plans(after, view.toPlace - first.armies);
    return beginning({ ...plan, deployments: [first, ...plan.deployments] }, first);
  });
  return [...found, ...others.map(asAsked)];
}

/** A set that is not the best is worth the same plan, less what it brings in armies. */
function exchanges(study: Study, asked: readonly RiskAction[]): Candidate[] {
  const { strategist, field, view, terms } = study;
  const sets = mayExchange(view) ? rankedSets(view, terms) : [];
  const worth = (cards: readonly Card[]): number => setValue(cards, terms.settings, view.setsExchanged);
  const planAfter = (cards: readonly Card[]): Plan =>
    strategist.plansAfterExchange(field, view.toPlace, worth(cards))[0];
  if (sets.length === 0) return [];
  const plan = planAfter(sets[0]);
  const hand = view.hands[view.mover] ?? [];
  const named = asked.flatMap((action) =>
    action.type === 'exchange' ? [splitHand(hand, action.cards).taken] : [],
  );
  return [...sets.slice(0, MOST_SETS), ...named].map((cards) => ({
    action: { type: 'exchange', cards },
    value: plan.value,
    gain: meritOf(view, terms, cards) - meritOf(view, terms, sets[0]),
    explain: () => {
      const own = worth(cards) === worth(sets[0]) ? plan : planAfter(cards);
      const told = explained(study, study.copy(), own, { exchange: cards.map((card) => hand.indexOf(card)) });
      return { ...told, reason: `${armiesInWords(worth(cards))}: ${told.reason}` };
    },
  }));
}

export const reinforcements = (study: Study, asked: readonly RiskAction[]): Candidate[] => [
  ...(mustExchange(study.view) ? [] : placements(study, asked)),
  ...exchanges(study, asked),
];
