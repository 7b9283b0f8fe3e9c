import type { Seat } from '@parlor/core';
import type { EventOf, RiskEvent, RiskTypes } from '@parlor/core/risk';
import type { Feed } from '@parlor/observers';
import {
  type DecoratorName,
  type DominationBar,
  dominationView,
  type PhaseView,
  phaseView,
  type Setbacks,
  setbacksOf,
  type Statistics,
  statisticsView,
} from '@parlor/observers/risk';
import { useMemo, useSyncExternalStore } from 'react';
import { combineLatest, of, scan } from 'rxjs';

/** The throws that one territory has made at another, one after the other. */
export interface Tally {
  readonly last: EventOf<'thrown'>;
  readonly throws: number;
  readonly attackerLost: number;
  readonly defenderLost: number;
}

export interface Views {
  readonly phase: PhaseView;
  readonly bars: readonly DominationBar[];
  readonly statistics: Statistics;
  readonly tally: Tally | undefined;
  readonly setbacks: Setbacks | undefined;
}

function tallied(tally: Tally | undefined, event: RiskEvent): Tally | undefined {
  if (event.type !== 'thrown') return event.type === 'phase-started' ? undefined : tally;
  const before = tally?.last.from === event.from && tally.last.to === event.to ? tally : undefined;
  return {
    last: event,
    throws: (before?.throws ?? 0) + 1,
    attackerLost: (before?.attackerLost ?? 0) + event.attackerLoses,
    defenderLost: (before?.defenderLost ?? 0) + event.defenderLoses,
  };
}

/** What the observers show. `seat` is the one whose losses are told. */
export function useObservers(
  feed: Feed<RiskTypes>,
  decorators: readonly DecoratorName[],
  seat: Seat | undefined,
): Views | undefined {
  const store = useMemo(() => {
    const views = combineLatest({
      phase: phaseView(feed),
      bars: dominationView(feed),
      statistics: statisticsView(feed, decorators).updates,
      tally: feed.updates.pipe(
        scan((tally: Tally | undefined, { events }) => events.reduce(tallied, tally), undefined),
      ),
      setbacks: seat === undefined ? of(undefined) : setbacksOf(feed, seat),
    });
    let latest: Views | undefined;
    // A feed tells the present at once, so the first render need not wait for an effect.
    views.subscribe((value) => (latest = value)).unsubscribe();
    return {
      read: () => latest,
      subscribe: (changed: () => void) => {
        const subscription = views.subscribe((value) => {
          latest = value;
          changed();
        });
        return () => subscription.unsubscribe();
      },
    };
  }, [feed, decorators, seat]);
  return useSyncExternalStore(store.subscribe, store.read);
}
