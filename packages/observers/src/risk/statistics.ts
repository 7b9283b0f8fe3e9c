import type { Seat } from '@parlor/core';
import type { Card } from '@parlor/core/risk';
import { map, type Observable } from 'rxjs';
import type { DominationBar } from './domination.ts';
import { type RiskFeed, viewsOn } from './feed.ts';

export const DECORATOR_NAMES = ['domination', 'hands', 'continents'] as const;
export type DecoratorName = (typeof DECORATOR_NAMES)[number];

export interface ShownHand {
  readonly seat: Seat;
  readonly count: number;
  /** Null where the feed's viewer may not see them. */
  readonly cards: readonly Card[] | null;
}

export interface ShownContinent {
  readonly name: string;
  readonly value: number;
  readonly owner: Seat | null;
}

/** What one decorator adds: its facts, and the same as one line of plain text. */
export type StatisticsSection = { readonly line: string } & (
  | { readonly name: 'domination'; readonly bars: readonly DominationBar[] }
  | { readonly name: 'hands'; readonly hands: readonly ShownHand[] }
  | { readonly name: 'continents'; readonly continents: readonly ShownContinent[] }
);

export interface Statistics {
  /** 0 in the opening. */
  readonly turn: number;
  /** One a decorator, the innermost first. */
  readonly sections: readonly StatisticsSection[];
}

/** The plain statistics view, or a decorator round one. */
export interface StatisticsView {
  readonly updates: Observable<Statistics>;
  /** The innermost first. */
  readonly decorators: readonly DecoratorName[];
  /** The same stack with that decorator taken out, wherever it is. */
  without(name: DecoratorName): StatisticsView;
}

/** The undecorated view: the turn number, at once and when a turn starts. */
export class TurnStatistics implements StatisticsView {
  readonly updates: Observable<Statistics>;
  readonly decorators = [];

  constructor(feed: RiskFeed) {
    this.updates = viewsOn(feed, ['turn-started']).pipe(map(({ turn }) => ({ turn, sections: [] })));
  }

  without(): StatisticsView {
    return this;
  }
}

export const turnTitle = (turn: number): string => (turn === 0 ? 'Opening' : `Turn ${turn}`);

export const statisticsLines = ({ turn, sections }: Statistics): string[] => [
  turnTitle(turn),
  ...sections.map(({ line }) => line),
];
