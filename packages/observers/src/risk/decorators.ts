import { counted, type Seat } from '@parlor/core';
import type { RiskView } from '@parlor/core/risk';
import {
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  type Observable,
  switchMap,
} from 'rxjs';
import { dominationView } from './domination.ts';
import { type RiskFeed, viewsOn } from './feed.ts';
import {
  type DecoratorName,
  type ShownHand,
  type Statistics,
  type StatisticsSection,
  type StatisticsView,
  TurnStatistics,
} from './statistics.ts';

/** Wraps a statistics view, decorated or not, and adds a section that updates by its own rule. */
class Decorator implements StatisticsView {
  readonly updates: Observable<Statistics>;
  readonly decorators: readonly DecoratorName[];

  constructor(
    private readonly inner: StatisticsView,
    private readonly name: DecoratorName,
    private readonly section: Observable<StatisticsSection>,
  ) {
    this.decorators = [...inner.decorators, name];
    this.updates = combineLatest([inner.updates, section]).pipe(
      map(([{ turn, sections }, own]) => ({ turn, sections: [...sections, own] })),
    );
  }

  without(name: DecoratorName): StatisticsView {
    return name === this.name ? this.inner : new Decorator(this.inner.without(name), this.name, this.section);
  }
}

function domination(feed: RiskFeed): Observable<StatisticsSection> {
  return dominationView(feed).pipe(
    map((bars) => ({
      name: 'domination',
      bars,
      line: `Domination: ${bars.map(({ name, percent }) => `${name} ${percent}%`).join(', ')}`,
    })),
  );
}

function handInWords({ count, cards }: ShownHand): string {
  if (count === 0) return 'none';
  return cards === null ? counted(count, 'card') : cards.map(({ kind }) => kind).join(' ');
}

function hands(feed: RiskFeed): Observable<StatisticsSection> {
  return viewsOn(feed, ['drew', 'exchanged', 'cards-captured', 'cards-discarded']).pipe(
    map((view) => {
      const shown = view.hands.map((cards, seat) => ({ seat, count: view.players[seat].cards, cards }));
      const words = shown.map((hand) => `${feed.names[hand.seat]} ${handInWords(hand)}`);
      return { name: 'hands', hands: shown, line: `Hands: ${words.join(', ')}` };
    }),
  );
}

function continents(feed: RiskFeed): Observable<StatisticsSection> {
  return viewsOn(feed, ['continent-gained', 'continent-lost']).pipe(
    map((view) => {
      const shown = feed.terms.board.continents.map(({ name, value }, index) => ({
        name,
        value,
        owner: view.continents[index].owner,
      }));
      const held = shown.flatMap(({ name, owner }) =>
        owner === null ? [] : `${name} (${feed.names[owner]})`,
      );
      return { name: 'continents', continents: shown, line: `Continents: ${held.join(', ') || 'none held'}` };
    }),
  );
}

const SECTIONS = { domination, hands, continents };

/** Wraps the view in a decorator, unless it has that one already. Hands shows cards to a 'host' feed only. */
export function decorated(view: StatisticsView, name: DecoratorName, feed: RiskFeed): StatisticsView {
  return view.decorators.includes(name) ? view : new Decorator(view, name, SECTIONS[name](feed));
}

/** The statistics view in these decorators, the first innermost. */
export const statisticsView = (feed: RiskFeed, names: readonly DecoratorName[] = []): StatisticsView =>
  names.reduce<StatisticsView>((view, name) => decorated(view, name, feed), new TurnStatistics(feed));

/** A moment at which to ask the user whether to add or remove decorators. */
interface DecoratorOffer {
  readonly turn: number;
  /** The person whose move begins; null when only bots play. */
  readonly seat: Seat | null;
}

function offerAt({ turn, mover, players }: RiskView, { terms }: RiskFeed): DecoratorOffer | undefined {
  if (terms.rights[mover].person) return { turn, seat: mover };
  const personPlays = players.some(({ status }, seat) => status === 'playing' && terms.rights[seat].person);
  const opensTurn = players.findIndex(({ status }) => status === 'playing') === mover;
  return !personPlays && opensTurn ? { turn, seat: null } : undefined;
}

/** The statistics view as a user changes it during a game. Give it a 'host' feed, for the Hands decorator. */
export class StatisticsPanel {
  /** Follows the stack as it changes. */
  readonly updates: Observable<Statistics>;
  /** Before each person's move, or each turn when only bots play, until `stopAsking`. */
  readonly offers: Observable<DecoratorOffer>;
  private readonly stack: BehaviorSubject<StatisticsView>;
  private asking = true;

  constructor(
    private readonly feed: RiskFeed,
    decorators: readonly DecoratorName[] = [],
  ) {
    this.stack = new BehaviorSubject(statisticsView(feed, decorators));
    this.updates = this.stack.pipe(switchMap(({ updates }) => updates));
    this.offers = feed.updates.pipe(
      map(({ view }) => view),
      filter(({ phase, battle }) => phase === 'reinforce' && battle === null),
      distinctUntilChanged((one, next) => one.turn === next.turn && one.mover === next.mover),
      map((view) => (this.asking ? offerAt(view, feed) : undefined)),
      filter((offer) => offer !== undefined),
    );
  }

  get decorators(): readonly DecoratorName[] {
    return this.stack.value.decorators;
  }

  /** Adds the decorator on the outside, or takes it out. It works after `stopAsking` too. */
  toggle(name: DecoratorName): void {
    const view = this.stack.value;
    this.stack.next(view.decorators.includes(name) ? view.without(name) : decorated(view, name, this.feed));
  }

  /** "Don't ask again." */
  stopAsking(): void {
    this.asking = false;
  }
}
