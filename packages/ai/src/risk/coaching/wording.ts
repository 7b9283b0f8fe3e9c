import { counted, diceInWords, hedgedPercent } from '@parlor/core';
import { armiesInWords, type RiskAction, shareNeeded } from '@parlor/core/risk';
import type { Plan } from '../master/strategist.ts';
import type { Post } from '../planning/posts.ts';
import type { PlanOrder } from './routes.ts';
import type { Study } from './study.ts';

/** A longer route is cut short in words. The map shows all of it. */
const MOST_NAMED = { placements: 3, battles: 7 };

/** "7 on Brazil, 2 on Peru; Brazil → North Africa → Egypt; Peru → Venezuela". */
export function routeInWords(placements: PlanOrder['placements'], battles: PlanOrder['battles']): string {
  const more = (count: number, noun: string): string =>
    count > 0 ? ` and ${counted(count, `more ${noun}`)}` : '';
  const placed = placements
    .slice(0, MOST_NAMED.placements)
    .map(({ territory, armies }) => `${armies} on ${territory}`);
  const fought = battles
    .slice(0, MOST_NAMED.battles)
    .map(({ from, to }, index) =>
      index === 0 ? `${from} → ${to}` : from === battles[index - 1].to ? ` → ${to}` : `; ${from} → ${to}`,
    );
  return [
    placed.join(', ') + more(placements.length - placed.length, 'placement'),
    fought.join('') + more(battles.length - fought.length, 'battle'),
  ]
    .filter(Boolean)
    .join('; ');
}

export function labelOf(action: RiskAction): string {
  switch (action.type) {
    case 'exchange':
      return `exchange ${action.cards.map(({ territory }) => territory ?? 'a wild card').join(', ')}`;
    case 'claim':
      return `claim ${action.territory}`;
    case 'capital':
      return `make ${action.territory} the capital`;
    case 'place':
      return `place ${action.armies} on ${action.territory}`;
    case 'attack':
      return `attack ${action.to} from ${action.from}${action.dice < 3 ? ` with ${diceInWords(action.dice)}` : ''}`;
    case 'defend':
      return `defend with ${diceInWords(action.dice)}`;
    case 'move-in':
      return `move in ${armiesInWords(action.armies)}`;
    case 'fortify':
      return `move ${action.armies} from ${action.from} to ${action.to}`;
    case 'end-attack':
      return 'end the attack';
    case 'end-move':
      return 'end the move';
    case 'double-all':
      return 'double all armies';
    case 'seize':
      return 'seize every neighbour';
    case 'double-fronts':
      return 'double the fronts';
  }
}

/** What the mover does in meeting his goal: "hold all the capitals". */
export function goalInWords({ terms }: Study): string {
  const { goal } = terms.settings;
  if (goal === 'share') return `reach the share of ${shareNeeded(terms)} territories`;
  return goal === 'capitals' ? 'hold all the capitals' : 'complete your mission';
}

/** A rival's mission is only ever guessed at. */
const rivalInWords = ({ terms }: Study): string =>
  ({
    world: 'a rival',
    share: 'a rival who is near the share',
    capitals: 'a rival who could soon hold all the capitals',
    missions: 'a rival who may be near his mission',
  })[terms.settings.goal];

/** What taking the territory does for the mover's goal, as the end of a reason. */
function stepInWords({ terms, field, commander }: Study, place: number): string {
  const { pursuit } = commander.outlook;
  const quest = pursuit?.quest;
  if (pursuit === undefined || quest === undefined) return '';
  if (quest.kind === 'capitals') return pursuit.wants(place) ? ', and with it a capital' : '';
  if (quest.kind !== 'territories') return pursuit.wants(place) ? ', for your mission' : '';
  const goal = terms.settings.goal === 'share' ? 'the share' : 'your mission';
  return `; you have ${field.landsWith(field.mover, quest.armies)} of ${quest.count} for ${goal}`;
}

/** "82% to take all of Africa (+3 a move)". Of one that `follows` another, only the aim is told. */
export function campaignInWords(study: Study, campaign: Plan, follows = false): string {
  const last = campaign.assaults.at(-1);
  const isStep = !follows && last !== undefined && !['win', 'goal', 'block'].includes(campaign.aim.kind);
  return aimInWords(study, campaign) + (isStep ? stepInWords(study, last.to) : '');
}

function aimInWords(study: Study, { aim: { kind, subject }, chance, assaults }: Plan): string {
  const { continents } = study.terms.board;
  const odds = hedgedPercent(chance);
  const battles = assaults.length > 1 ? ` in ${assaults.length} battles` : '';
  switch (kind) {
    case 'win':
      return `${odds} to win the game${battles}`;
    case 'goal':
      if (assaults.length === 0) return `the new armies alone ${goalInWords(study)}`;
      return `${odds}${battles && ' (estimated)'} to ${goalInWords(study)}${battles} and win`;
    case 'block':
      return `${odds} to take ${study.nameOf(subject)} from ${rivalInWords(study)}`;
    case 'kill': {
      const { cards } = study.view.players[subject];
      return `${odds} to put a player out${battles}${cards > 0 ? ` and get ${counted(cards, 'card')}` : ''}`;
    }
    case 'continent':
      return `${odds} to take all of ${continents[subject].name} (+${continents[subject].value} a move)`;
    case 'break':
      return `${odds} to break a rival's ${continents[subject].name} (${continents[subject].value} a move)`;
    case 'card':
      return `${odds} to take ${study.nameOf(subject)} and earn a card`;
    case 'land':
      return `${odds} to take ${study.nameOf(subject)}`;
  }
}

/** What armies at a post do for the goals, if that is what counts most there. */
function dutyInWords(study: Study, { place }: Post): string | undefined {
  const { field, commander } = study;
  const { pursuit, weights } = commander.outlook;
  if (pursuit === undefined) return undefined;
  if (pursuit.reserve[place] > 1) return 'guards a capital: whoever holds them all wins';
  if (pursuit.hold[place] >= weights.front) return `stands in the way of ${rivalInWords(study)}`;
  if (pursuit.garrison > 0 && field.armies[place] < 2)
    return 'your mission needs two armies on each territory';
  const wanted = field.atlas.neighbours[place].find(
    (other) => field.owner[other] !== field.mover && pursuit.wants(other),
  );
  if (wanted === undefined) return undefined;
  return `faces ${study.nameOf(wanted)}, ${field.capitals.includes(wanted) ? 'a capital' : 'for your mission'}`;
}

/** What armies that come to a post do there. */
export function postInWords(study: Study, place: number): string {
  const { field, terms, commander } = study;
  const post = commander.posts.at(place);
  const { isFront, rate, guards } = post;
  const forGoal = rate < 0 ? undefined : dutyInWords(study, post);
  if (forGoal !== undefined) return forGoal;
  const { continents } = terms.board;
  const { neighbours, continentOf } = field.atlas;
  if (!isFront) return 'armies inland can neither attack nor guard';
  if (rate < 0) return 'armies beside a cheater are seized with the land';
  if (guards >= 0)
    return `guards a way into ${continents[guards].name} (+${continents[guards].value} a move)`;
  const wanted = neighbours[place]
    .filter((other) => field.owner[other] !== field.mover)
    .map((other) => continentOf[other])
    .sort((one, other) => commander.outlook.appeal(other) - commander.outlook.appeal(one))
    .at(0);
  if (wanted === undefined) return 'can be attacked, though it can attack nobody';
  const size = field.atlas.members[wanted].length;
  return `faces ${continents[wanted].name}, where you hold ${field.landsOf(field.mover, wanted)} of ${size}`;
}
