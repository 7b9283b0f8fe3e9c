import { givenDice, range, sum, type Terms } from '@parlor/core';
import {
  isHigher,
  mia,
  type MiaSettings,
  type MiaTypes,
  type MiaView,
  rankOf,
  VALUES,
} from '@parlor/core/mia';
import type { Coach, Evaluation, Happening } from '../coach.ts';
import { luckOf, noLuck } from '../review/luck.ts';
import { withSign } from '../wording.ts';
import { standingClaim } from './claim.ts';
import { withLaterRounds } from './later-rounds.ts';
import { adviceOn } from './options.ts';
import { CHANCE_OF, floorAbove, RANKS } from './ranks.ts';
import { type Solution, solutionIn, worthOfClaim } from './solution.ts';

const showSize = (size: number): string => size.toFixed(2);

export const showValue = (value: number): string => withSign(value, showSize);

/** Each seat's points less the average of the others'. One who forfeited counts as behind all who did not. */
function leadsOf({ points, out }: MiaView): number[] {
  const forfeits = out.filter(({ forfeited }) => forfeited).map(({ seat }) => seat);
  const last = Math.min(...points.filter((_, seat) => !forfeits.includes(seat))) - 1;
  const ranked = points.map((own, seat) => (forfeits.includes(seat) ? Math.min(own, last) : own));
  const total = sum(ranked);
  return ranked.map((own) => own - (total - own) / (points.length - 1));
}

const hasForfeit = ({ out }: MiaView): boolean => out.some(({ forfeited }) => forfeited);

const solutionAt = ({ round, order, points }: MiaView, settings: MiaSettings): Solution =>
  solutionIn(settings, round, order.length, points.length);

/** What the round is worth to the actor and to each player after him, knowing what lies under the cup. */
function roundValues(
  solution: Solution,
  { order, phase, announcements, standing, roll }: MiaView,
): readonly number[] {
  const worth = (place: number, claim: number, check: number): number =>
    worthOfClaim(solution, place % order.length, claim, Number(rankOf(roll) < claim), check);
  const places = range(order.length);
  if (phase === 'check-or-roll') {
    const claim = standingClaim(announcements);
    if (claim === undefined) return solution.stages[0].values;
    return places.map((place) => worth(place + 1, claim.rank, solution.style.checks(claim)));
  }
  const floor = floorAbove(standing);
  const { announce, check, blindClaim, blindCheck } = solution.stages[floor];
  if (phase === 'look-or-announce' && blindClaim !== undefined) {
    return places.map((place) => worth(place, blindClaim, blindCheck[blindClaim]));
  }
  const chances = announce[rankOf(roll)];
  const made = RANKS.filter((claim) => chances[claim] > 0);
  return places.map((place) => sum(made.map((claim) => chances[claim] * worth(place, claim, check[claim]))));
}

function standingIn(view: MiaView, settings: MiaSettings): Evaluation {
  const { actor, order } = view;
  const leads = leadsOf(view);
  if (actor === null) return { exact: true, values: leads };
  const first = order.indexOf(actor);
  const round = roundValues(solutionAt(view, settings), view).map((value, place) =>
    withLaterRounds(value, order[(first + place) % order.length], view, settings),
  );
  const values = leads.map((lead, seat) => {
    const index = order.indexOf(seat);
    // The leads must sum to zero, so the seats that are out share what the others lose in this round.
    if (index < 0) return lead - sum(round) / (leads.length - order.length);
    return lead + round[(index - first + order.length) % order.length];
  });
  return { exact: order.length === 2 && !hasForfeit(view), values };
}

/** Where the order is drawn, nobody knows yet who will start. */
function openingOf(terms: Terms<MiaTypes>): Evaluation {
  if (terms.settings.order === 'drawn') return { exact: true, values: terms.rights.map(() => 0) };
  return standingIn(mia.view(mia.setup(terms, givenDice([])), 'host'), terms.settings);
}

/**
 * Only a roll and the draw of an order are luck. Whether a bluff is called is up to the players, so even with exact
 * values it is left unexplained.
 */
function luckIn({ terms, events, after }: Happening<MiaTypes>): number[] {
  const valuesAt = (view: MiaView): readonly number[] => standingIn(view, terms.settings).values;
  if (events.some(({ type }) => type === 'rolled')) {
    const rolls = VALUES.map((roll, rank) => ({
      chance: CHANCE_OF[rank],
      values: valuesAt({ ...after, roll }),
    }));
    return luckOf(valuesAt(after), rolls);
  }
  if (terms.settings.order === 'fixed' || !events.some(({ type }) => type === 'round-started'))
    return noLuck(terms);
  // A seat's value depends on its own place alone, and it takes each place once as the start goes round.
  const starts = after.order.map((actor, _, { length }) => ({
    chance: 1 / length,
    values: valuesAt({ ...after, actor }),
  }));
  return luckOf(valuesAt(after), starts);
}

/**
 * Its values are the lead so far plus the value of the round in play. In a drawn order, later rounds favour nobody
 * still in. In a fixed one they favour the loser of this one, and that is counted too.
 */
export const miaCoach: Coach<MiaTypes> = {
  scale: {
    name: 'lead after the round',
    show: showValue,
    showChange: showSize,
    showCost: (cost) => `${cost.toFixed(3)} points`,
    blunder: 0.5,
    contested: true,
  },
  budget: 1000,
  slipOf: (played, best) => {
    if ('check' in played) return 'checking instead of rolling';
    if ('roll' in played) return 'rolling instead of checking';
    if ('look' in played) return 'looking instead of announcing blind';
    if (!('announce' in best)) return 'announcing without a look';
    return isHigher(played.announce, best.announce) ? 'announcing too high' : 'announcing too low';
  },
  blindSpot:
    'Each move is valued alone, so a bot that is easy to read, or reads nobody, can cost little and still lose.',
  tables: () => [],
  advise: ({ terms: { settings }, seat, view }, _tables, alsoValue) => {
    const { exact, options } = adviceOn(solutionAt(view, settings), view, alsoValue);
    const lead = leadsOf(view)[seat];
    return {
      exact: exact && !hasForfeit(view),
      options: options.map((option) => ({
        ...option,
        value: lead + withLaterRounds(option.value, seat, view, settings),
      })),
    };
  },
  opening: openingOf,
  standing: ({ settings }, view) => standingIn(view, settings),
  luck: luckIn,
};
