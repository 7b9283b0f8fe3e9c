import type { RiskEvent, RiskTypes, RiskView } from '@parlor/core/risk';
import { filter, map, type Observable } from 'rxjs';
import type { MatchInfo, Feed } from '../feed.ts';

export type RiskFeed = Feed<RiskTypes>;
export type RiskCast = MatchInfo<RiskTypes>;

/** The view as it stands at once, and then after each step with an event of one of these types. */
export function viewsOn(feed: RiskFeed, types: readonly RiskEvent['type'][]): Observable<RiskView> {
  return feed.updates.pipe(
    filter(({ events }, index) => index === 0 || events.some(({ type }) => types.includes(type))),
    map(({ view }) => view),
  );
}
