import type { Seat } from '@parlor/core';
import { map, type Observable } from 'rxjs';
import { type RiskFeed, viewsOn } from './feed.ts';

export interface DominationBar {
  readonly seat: Seat;
  readonly name: string;
  readonly territories: number;
  /** Of the map's territories, from 0 to 1. */
  readonly share: number;
  /** The share, rounded. It is 0 only with no territory, and 100 only with all. */
  readonly percent: number;
}

const BAR_WIDTH = 20;

const percentOf = (share: number): number =>
  share === 0 || share === 1 ? share * 100 : Math.min(99, Math.max(1, Math.round(share * 100)));

/** The world domination view: a bar a seat, at once and whenever the map changes hands. */
export function dominationView(feed: RiskFeed): Observable<DominationBar[]> {
  return viewsOn(feed, ['claimed', 'conquered', 'seized']).pipe(
    map((view) =>
      view.players.map(({ territories }, seat) => {
        const share = territories / view.territories.length;
        return { seat, name: feed.names[seat], territories, share, percent: percentOf(share) };
      }),
    ),
  );
}

/** The bar graph as plain text. Names come last, so that the bars line up whatever their width. */
export const dominationLines = (bars: readonly DominationBar[]): string[] =>
  bars.map(({ name, share, percent }) => {
    const bar = '█'.repeat(Math.ceil(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '·');
    return `${bar} ${String(percent).padStart(3)}% ${name}`;
  });
