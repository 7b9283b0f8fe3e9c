import { counted, listed, listedBriefly, type Seat } from '@parlor/core';
import { armiesInWords, type Card, type EventOf, MOST_ARMIES, type RiskEvent } from '@parlor/core/risk';
import type { LogLine } from '../commentary.ts';
import type { RiskCast } from './feed.ts';
import { goalInWords } from './goals.ts';

/** "a, b, c and 9 others", so that a line stays a line on a large map. */
export const firstFew = (names: readonly string[]): string => listedBriefly(names, 4);

export const cardInWords = ({ kind, territory }: Card): string =>
  territory === null ? kind : `${territory} (${kind})`;

const overLimit = (lost: number): string =>
  lost > 0 ? `; ${lost} over the limit of ${MOST_ARMIES} are lost` : '';

function tellThrow(event: EventOf<'thrown'>, { names }: RiskCast): string {
  const { attackerLoses, defenderLoses } = event;
  const losses =
    attackerLoses === defenderLoses
      ? 'each loses 1'
      : `${names[attackerLoses > 0 ? event.seat : event.defender]} loses ${attackerLoses + defenderLoses}`;
  const dice = `${event.attackDice.join(' ')} against ${event.defendDice.join(' ')}`;
  return `attacks ${event.to} from ${event.from}: ${dice}, ${losses}`;
}

function tellIncome({ armies, forTerritories, continents }: EventOf<'income'>): string {
  if (continents.length === 0) return `gets ${armiesInWords(armies)}`;
  const held = firstFew(continents.map(({ name }) => name));
  return `gets ${armiesInWords(armies)}: ${forTerritories} for territories, ${armies - forTerritories} for ${held}`;
}

function tellExchange({ cards, armies, bonus }: EventOf<'exchanged'>): string {
  const extra =
    bonus !== null && bonus.armies > 0 ? `, and gets ${bonus.armies} more on ${bonus.territory}` : '';
  return `exchanges ${listed(cards.map(({ kind }) => kind))} for ${armiesInWords(armies)}${extra}`;
}

/** What the event's seat did, to follow its name. */
function deedOf(event: Extract<RiskEvent, { seat: number }>, cast: RiskCast): string | undefined {
  const { names } = cast;
  switch (event.type) {
    case 'phase-started':
    case 'attacked':
      return undefined;
    case 'income':
      return tellIncome(event);
    case 'exchanged':
      return tellExchange(event);
    case 'placed':
      if (event.opening) return undefined;
      return `places ${armiesInWords(event.armies)} on ${event.territory}${overLimit(event.lost)}`;
    case 'thrown':
      return tellThrow(event, cast);
    case 'conquered':
      return `takes ${event.to} from ${names[event.defender]}`;
    case 'moved-in':
      return `moves ${armiesInWords(event.armies)} into ${event.to}`;
    case 'continent-gained':
      return `now holds ${event.continent}`;
    case 'continent-lost':
      return `no longer holds ${event.continent}`;
    case 'eliminated':
      return `is eliminated by ${names[event.by]}`;
    case 'cards-captured':
      return `takes ${counted(event.count, 'card')} from ${names[event.loser]}`;
    case 'cards-discarded':
      return `leaves ${counted(event.count, 'card')} to the discard pile`;
    case 'fortified':
      return `sends ${armiesInWords(event.armies)} from ${event.from} to ${event.to}${overLimit(event.lost)}`;
    case 'drew':
      return event.card === null ? 'draws a card' : `draws a card: ${cardInWords(event.card)}`;
    case 'doubled':
      return `doubles its ${event.where === 'all' ? 'armies' : 'fronts'} and gains ${event.armies}`;
    case 'seized':
      return `seizes ${firstFew(event.seizures.map(({ territory }) => territory))}`;
    case 'claimed':
      return `claims ${event.territory}`;
    case 'spread':
      return `has ${armiesInWords(event.armies)} spread by the referee`;
    case 'capital-named':
      return `makes ${event.territory} a capital`;
    case 'mission-given':
      return undefined;
    case 'forfeited':
      return 'forfeits';
  }
}

function howWon({ wonBy, missions }: EventOf<'ended'>, winner: Seat, { names, terms }: RiskCast): string {
  if (wonBy === 'share') return `, with ${terms.settings.share}% of the map`;
  if (wonBy === 'capitals') return ', with all the capitals';
  const mission = wonBy && missions?.[winner];
  return mission ? `, by the mission to ${goalInWords(mission, names)}` : '';
}

export function tell(event: RiskEvent, cast: RiskCast): LogLine | undefined {
  if (event.type === 'dealt') {
    const land = event.territories.some((count) => count > 0) ? 'dealt' : 'claimed in turn';
    return { text: `The territories are ${land}. Each player starts with ${event.allowance} armies.` };
  }
  if (event.type === 'turn-started') return { text: `Turn ${event.turn}` };
  if (event.type === 'ended') {
    const { winner, turns } = event;
    if (winner === null) return { text: `The game is a draw after ${counted(turns, 'turn')}.` };
    const when = turns > 0 ? ` in turn ${turns}` : '';
    return { seat: winner, text: `${cast.names[winner]} wins${when}${howWon(event, winner, cast)}.` };
  }
  const deed = deedOf(event, cast);
  return deed === undefined ? undefined : { seat: event.seat, text: `${cast.names[event.seat]} ${deed}.` };
}
