import { percent, Purpose, Stream } from '@parlor/core';
import { risk, type RiskAction, type RiskTerms, type RiskTypes, type RiskView } from '@parlor/core/risk';
import type { Coach, MoveGrading, Option, Situation } from '../../coach.ts';
import { meanOfFalls } from '../../review/luck.ts';
import { inPercentagePoints } from '../../wording.ts';
import { hard, isMastered } from '../ladder.ts';
import { type March, marches } from '../master/postings.ts';
import { END_MOVE, send } from '../strategy.ts';
import { attacks, defences, occupations } from './attacking.ts';
import { dealsOf, luckIn } from './luck.ts';
import { sites } from './opening.ts';
import { openingPosts, reinforcements } from './reinforcing.ts';
import { chancesAt } from './standing.ts';
import { type Candidate, chanceOfLogOdds, Study } from './study.ts';
import { goalInWords, labelOf, postInWords } from './wording.ts';

const MOST_OPTIONS = 5;
/** A smaller cost would not show, and is none. */
const LEAST_COST = 0.0005;
/** A seat's odds grow as this power of its armies. */
const STEEPNESS = 2.5;

const SLIPS: Readonly<Record<Exclude<RiskAction['type'], 'exchange'>, string>> = {
  claim: 'which territory is claimed',
  capital: 'the choice of a capital',
  place: 'where armies are placed',
  attack: 'which attack is made',
  'end-attack': 'ending the attack too early',
  defend: 'the dice in defence',
  'move-in': 'how many armies move in',
  fortify: 'fortifying',
  'end-move': 'fortifying',
  'double-all': 'cheating',
  seize: 'cheating',
  'double-fronts': 'cheating',
};

function marchInWords(study: Study, { from, to, armies }: March): string {
  const after = study.copy();
  after.send(from, to, armies);
  if (after.moverHasWon) return `wins: you ${goalInWords(study)}`;
  const [source, target] = [from, to].map((place) => study.commander.posts.at(place));
  if (target.isFront) return postInWords(study, to);
  if (source.isFront)
    return source.rate < 0
      ? "steps out of the cheater's reach"
      : `draws armies back from ${study.nameOf(from)}`;
  return 'moves idle armies through your own land';
}

function fortifications(study: Study, asked: readonly RiskAction[]): Candidate[] {
  const { strategist, field, view, set } = study;
  const wanted = asked.flatMap((action) =>
    action.type === 'fortify'
      ? { from: study.placeOf(action.from), to: study.placeOf(action.to), armies: action.armies }
      : [],
  );
  const winning = field.hasQuests ? study.commander.lastGarrison() : undefined;
  const extra = [...wanted, ...(winning ? [winning] : [])];
  const valued = (extra.length > 0 ? extra : [undefined]).flatMap((also) =>
    marches(strategist, field, set, also),
  );
  const isAsked = (march?: March): boolean => wanted.some((other) => other === march);
  const [best] = valued.map(({ march }) => march).filter((march) => !isAsked(march));
  const staying = best
    ? `armies on ${study.nameOf(best.from)} could do more elsewhere`
    : 'your armies stand where they are needed';
  return valued.map(({ march, value }) => ({
    action: march ? send(view, march.from, march.to, march.armies) : END_MOVE,
    value,
    isAsked: isAsked(march),
    explain: () => ({ reason: march ? marchInWords(study, march) : staying }),
  }));
}

/** Cheating comes first among a cheater's choices, and gains about as many armies as it has. */
const cheats = ({ view, terms }: Study): Candidate[] =>
  risk.choices(view, terms).map(({ action }, index) => ({
    action,
    gain: index === 0 ? view.players[view.mover].armies : 0,
    explain: () => ({
      reason: index === 0 ? 'cheating needs no dice and costs nothing' : 'passes up free armies',
    }),
  }));

/** The actions that are `asked` for are among them. An action may come more than once. */
function candidatesIn(study: Study, asked: readonly RiskAction[]): Candidate[] {
  const { phase, mover } = study.view;
  const isFair = !study.terms.rights[mover].cheat;
  switch (phase) {
    case 'claim':
    case 'capital':
      return sites(study, asked);
    case 'opening':
      return openingPosts(study, asked);
    case 'reinforce':
      return isFair ? reinforcements(study, asked) : cheats(study);
    case 'attack':
      return isFair ? attacks(study, asked) : cheats(study);
    case 'defend':
      return defences(study);
    case 'move-in':
      return occupations(study, asked);
    case 'fortify':
      return isFair ? fortifications(study, asked) : cheats(study);
    case 'over':
      throw new Error('The coach was asked about a finished game.');
  }
}

/** What `master` does where it plays as `hard`. That then leads the options, whatever their values. */
function hardsChoice({ terms, seat, view }: Situation<RiskTypes>): RiskAction | undefined {
  const opensAsHard = view.phase === 'opening' && terms.settings.goal === 'capitals';
  if ((isMastered(terms) && !opensAsHard) || terms.rights[seat].cheat) return undefined;
  return hard.create(terms, seat, {}).decide(view, new Stream(0, Purpose.decision));
}

/** An exchange is the same in any order of its cards. */
const keyOf = (action: RiskAction): string =>
  action.type === 'exchange'
    ? action.cards
        .map(({ territory }) => territory)
        .sort()
        .join()
    : JSON.stringify(Object.entries(action).sort());

/**
 * In log-odds: the lead that is believed by half. The best of many forecasts is mostly one that the network overrates,
 * and a battle or a move-in is judged by the forecasts of all that could follow it.
 */
const DOUBT: Partial<Record<RiskView['phase'], number>> = {
  attack: 1,
  'move-in': 1,
  opening: 0.2,
  fortify: 0.2,
};

const believed = (lead: number, doubt = 0.01): number => (lead > 0 ? lead ** 2 / (lead + doubt) : 0);

/** What is left of a seat's chance after an option that falls short of the best one's merit. It never reaches 0. */
function chanceAfter(chance: number, merit: number, shortfall: number): number {
  const cost = chanceOfLogOdds(merit) - chanceOfLogOdds(merit - shortfall);
  return cost < LEAST_COST ? chance : chance * Math.exp(-cost / chance);
}

function optionsIn(situation: Situation<RiskTypes>, also: RiskAction | undefined): Option<RiskAction>[] {
  const { terms, seat, view } = situation;
  const study = new Study(terms, view);
  const lead = hardsChoice(situation);
  const asked = [lead, also].filter((action) => action !== undefined);
  const strength = view.players[seat].armies + view.players[seat].toPlace;
  const ranked = candidatesIn(study, asked)
    .map(({ value = 0.5, gain = 0, ...candidate }) => ({
      ...candidate,
      key: keyOf(candidate.action),
      // The last term keeps the order of values that are too near to a sure win or loss for log-odds.
      merit: study.meritOf(value) + (STEEPNESS * gain) / strength + 1e-6 * value,
    }))
    .sort((one, other) => other.merit - one.merit);
  const first =
    (lead && ranked.find(({ key }) => key === keyOf(lead))) ?? ranked.filter(({ isAsked }) => !isAsked)[0];
  const distinct = new Map([[first.key, first]]);
  for (const candidate of ranked) if (!distinct.has(candidate.key)) distinct.set(candidate.key, candidate);
  const chance = chancesAt(terms, view)[seat];
  // That an attack is worse than none needs no doubt, since it was not picked as the best of many.
  const idle = Math.min(
    first.merit,
    ranked.find(({ action }) => action.type === 'end-attack')?.merit ?? -Infinity,
  );
  return [...distinct.values()]
    .filter(({ key }, rank) => rank < MOST_OPTIONS || (also !== undefined && key === keyOf(also)))
    .map(({ action, merit, explain }) => {
      const shortfall =
        believed(first.merit - Math.max(merit, idle), DOUBT[view.phase]) + believed(idle - merit);
      const value = chanceAfter(chance, first.merit, shortfall);
      return { action, value, label: labelOf(action), ...explain() };
    });
}

/** A battle is judged at its first throw, as if it were fought to the end. A defence belongs to no move. */
function moveOf({ turn, battle }: RiskView, action: RiskAction): number | undefined {
  const goesOn = action.type === 'attack' && battle?.from === action.from && battle.to === action.to;
  return goesOn || action.type === 'defend' ? undefined : turn;
}

/** On the world map. A decision and a standing take longer on a larger one, though not quite in proportion. */
const LIMITS = { territories: 42, decisions: 700, standings: 2500 };

function limits({ board }: RiskTerms): ReturnType<MoveGrading['limits']> {
  const share = Math.min(1, LIMITS.territories / board.territories.length) ** 0.8;
  return { decisions: Math.ceil(share * LIMITS.decisions), standings: Math.ceil(share * LIMITS.standings) };
}

export const riskCoach: Coach<RiskTypes> = {
  scale: {
    name: 'chance to win',
    show: (chance) => percent(chance),
    showChange: (size) => percent(size, 1),
    showCost: inPercentagePoints,
    blunder: 0.06,
    contested: true,
  },
  budget: 50,
  moves: { moveOf, limits },
  slipOf: (played, best) => {
    if (played.type === 'attack' && best.type === 'end-attack') return 'attacking for too long';
    return played.type === 'exchange' || best.type === 'exchange'
      ? 'when and what to exchange'
      : SLIPS[played.type];
  },
  blindSpot:
    'In Risk a decision is a whole move. The coach judges as master does, and may undervalue a deeper plan.',
  tables: () => [],
  advise: (situation, _tables, alsoValue) => ({ exact: false, options: optionsIn(situation, alsoValue) }),
  opening: (terms) => ({ exact: false, values: meanOfFalls(dealsOf(terms, new Stream(0, Purpose.sample))) }),
  standing: (terms, view) => ({ exact: false, values: chancesAt(terms, view) }),
  luck: luckIn,
};
