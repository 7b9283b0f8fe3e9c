import type { Seat } from '@parlor/core';
import {
  armiesInWords,
  type EventOf,
  mayExchange,
  mustExchange,
  type Reinforcements,
  type RiskEvent,
  type RiskView,
  setsIn,
} from '@parlor/core/risk';
import { concatMap, defer, type Observable } from 'rxjs';
import type { RiskCast, RiskFeed } from './feed.ts';
import { tell } from './tell.ts';

/** What has happened so far in one phase of one move. */
interface Story {
  /** Whose phase it is. When the game is over: the winner, or null for a draw. */
  readonly seat: Seat | null;
  /** Defending and moving in count as the attack. */
  readonly phase: 'claim' | 'opening' | 'capital' | 'reinforce' | 'attack' | 'fortify' | 'over';
  /** The phase's latest throw, for drawing its dice. */
  readonly lastThrow: EventOf<'thrown'> | null;
  /** The phase's last few events in words, the newest last. */
  readonly recent: readonly string[];
  /** The line that this update added to `recent`. */
  readonly news: string | null;
}

interface Placing {
  readonly toPlace: number;
  /** Null in the opening. */
  readonly reinforcements: Reinforcements | null;
  /** `may` only to a viewer who sees a set in the hand. */
  readonly exchange: 'must' | 'may' | null;
}

export interface PhaseView extends Story {
  /** Such as "Player 3: Attack phase". */
  readonly header: string;
  /** While armies are being placed. */
  readonly placing: Placing | null;
  /** All that goes under the header, as plain text. */
  readonly lines: readonly string[];
}

const RECENT_LINES = 4;

const TITLES = {
  claim: 'Claiming territories',
  opening: 'Opening placement',
  capital: 'Naming capitals',
  reinforce: 'Reinforcement phase',
  attack: 'Attack phase',
  fortify: 'Fortification phase',
};

const EXCHANGE_NOTICES = {
  must: 'Five or more cards: a set must be exchanged.',
  may: 'A set may be exchanged now, or kept for later.',
};

/** The phases before the first turn. No event tells of their start. */
export const isOpening = (phase: RiskView['phase']): phase is 'claim' | 'opening' | 'capital' =>
  phase === 'claim' || phase === 'opening' || phase === 'capital';

const begun = (seat: Seat | null, phase: Story['phase']): Story => ({
  seat,
  phase,
  lastThrow: null,
  recent: [],
  news: null,
});

function storyAt({ phase, mover, players, wonBy }: RiskView): Story {
  if (phase !== 'over') return begun(mover, phase === 'defend' || phase === 'move-in' ? 'attack' : phase);
  if (wonBy !== undefined) return begun(mover, 'over');
  const left = players.flatMap(({ status }, seat) => (status === 'playing' ? [seat] : []));
  return begun(left.length === 1 ? left[0] : null, 'over');
}

function advanced(story: Story, event: RiskEvent, view: RiskView, cast: RiskCast): Story {
  if (event.type === 'phase-started') return begun(event.seat, event.phase);
  const soFar = event.type === 'ended' ? begun(event.winner, 'over') : story;
  const news = tell(event, cast)?.text ?? null;
  return {
    seat: isOpening(view.phase) ? view.mover : soFar.seat,
    phase: isOpening(view.phase) ? view.phase : soFar.phase,
    lastThrow: event.type === 'thrown' ? event : soFar.lastThrow,
    recent: news === null ? soFar.recent : [...soFar.recent, news].slice(-RECENT_LINES),
    news,
  };
}

/** The view is from after the whole step, so it counts only while it is still in the story's phase. */
function placingIn({ seat, phase }: Story, view: RiskView): Placing | null {
  if (
    phase === 'claim' ||
    view.mover !== seat ||
    view.phase !== phase ||
    view.toPlace + Number(mustExchange(view)) === 0
  )
    return null;
  const may = mayExchange(view) && setsIn(view.hands[seat] ?? []).length > 0;
  return {
    toPlace: view.toPlace,
    reinforcements: phase === 'opening' ? null : view.reinforcements,
    exchange: mustExchange(view) ? 'must' : may ? 'may' : null,
  };
}

function placingLines({ toPlace, reinforcements, exchange }: Placing): string[] {
  const lines = [`${armiesInWords(toPlace)} to place`];
  if (reinforcements !== null) {
    const { territories, continents, cards } = reinforcements;
    const total = territories + continents + cards;
    lines.unshift(`Territories ${territories} + continents ${continents} + cards ${cards} = ${total}`);
  }
  return exchange === null ? lines : [...lines, EXCHANGE_NOTICES[exchange]];
}

function shown(story: Story, view: RiskView, { names }: RiskCast): PhaseView {
  const { seat, phase, recent } = story;
  const placing = placingIn(story, view);
  return {
    ...story,
    header: phase === 'over' || seat === null ? 'Game over' : `${names[seat]}: ${TITLES[phase]}`,
    placing,
    lines: placing === null ? recent : placingLines(placing),
  };
}

/** Gives the present phase at once, then updates on each event. Turn numbers are left to the statistics. */
export function phaseView(feed: RiskFeed): Observable<PhaseView> {
  return defer(() => {
    let story: Story | undefined;
    return feed.updates.pipe(
      concatMap(({ events, view }) => {
        const isFirst = story === undefined;
        const views = [shown((story ??= storyAt(view)), view, feed)];
        for (const event of events.filter(({ type }) => type !== 'turn-started')) {
          story = advanced(story, event, view, feed);
          views.push(shown(story, view, feed));
        }
        return views.slice(isFirst ? -1 : 1);
      }),
    );
  });
}
