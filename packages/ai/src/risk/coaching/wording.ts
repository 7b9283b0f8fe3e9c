import { counted, diceInWords, hedgedPercent } from '@parlor/core';
import { armiesInWords, type RiskAction } from '@parlor/core/risk';
import type { Campaign } from '../planning/campaign.ts';
import type { Post } from '../planning/posts.ts';
import type { Study } from './study.ts';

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

/** "82% to take all of Africa (+3 a move)". */
export function campaignInWords(
  study: Study,
  { aim: { kind, subject }, chance, assaults }: Campaign,
): string {
  const { continents } = study.terms.board;
  const odds = hedgedPercent(chance);
  const battles = assaults.length > 1 ? ` in ${assaults.length} battles` : '';
  switch (kind) {
    case 'win':
      return `${odds} to win the game${battles}`;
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

/** What armies that come to a post do there. */
export function postInWords(
  { field, terms, commander }: Study,
  { place, isFront, rate, guards }: Post,
): string {
  const { continents } = terms.board;
  const { neighbours, continentOf } = field.atlas;
  if (!isFront) return 'armies inland can neither attack nor guard';
  if (rate < 0) return 'armies beside a cheater are seized with the land';
  if (guards >= 0)
    return `guards a way into ${continents[guards].name} (+${continents[guards].value} a move)`;
  const [wanted] = neighbours[place]
    .filter((other) => field.owner[other] !== field.mover)
    .map((other) => continentOf[other])
    .sort((one, other) => commander.outlook.appeal(other) - commander.outlook.appeal(one));
  const size = field.atlas.members[wanted].length;
  return `faces ${continents[wanted].name}, where you hold ${field.landsOf(field.mover, wanted)} of ${size}`;
}
