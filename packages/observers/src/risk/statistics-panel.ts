import type { Seat } from '@parlor/core';
import type { RiskView } from '@parlor/core/risk';
import { BehaviorSubject, distinctUntilChanged, filter, map, type Observable, switchMap } from 'rxjs';
import { decorated, statisticsView } from './decorators.ts';
import type { RiskFeed } from './feed.ts';
import type { DecoratorName, Statistics, StatisticsView } from './statistics.ts';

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
