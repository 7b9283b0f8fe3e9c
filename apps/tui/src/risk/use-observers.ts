import { useObserved } from '@parlor/boards/hooks';
import type { Seat } from '@parlor/core';
import type { RiskTypes } from '@parlor/core/risk';
import {
  DECORATOR_NAMES,
  type DecoratorName,
  type DominationBar,
  dominationView,
  type PhaseView,
  phaseView,
  type Setbacks,
  setbacksOf,
  type Statistics,
  StatisticsPanel,
} from '@parlor/observers/risk';
import { useLayoutEffect, useMemo, useState } from 'react';
import { combineLatest } from 'rxjs';
import * as z from 'zod';
import { usePreference } from '../stage/index.ts';
import type { ShownTable } from '../table/index.ts';

const decoratorsSchema = z.array(z.enum(DECORATOR_NAMES)).catch(['continents']);
const askSchema = z.boolean().catch(true);

/** The user's choice of decorators, and the offer to change it. */
export interface Decorating {
  readonly chosen: readonly DecoratorName[];
  readonly toggle: (name: DecoratorName) => void;
  /** To a person as his move begins; or to whoever watches bots, which wait until it is closed. */
  readonly offered: 'person' | 'watcher' | undefined;
  readonly closeOffer: () => void;
  readonly asking: boolean;
  readonly setAsking: (asking: boolean) => void;
}

export interface Views {
  readonly phase: PhaseView;
  readonly bars: readonly DominationBar[];
  readonly statistics: Statistics;
  /** One a seat. */
  readonly setbacks: readonly Setbacks[];
}

/** What the observers show. The views are there from the second render, before the first frame. */
export function useObservers({
  feed,
  held,
  hold,
  openCards,
}: ShownTable<RiskTypes>): [Views | undefined, Decorating] {
  const [usual, setUsual] = usePreference('risk.decorators', decoratorsSchema);
  const [asking, setAsking] = usePreference('risk.offer-decorators', askSchema);
  const [{ panel, source }, setPanel] = useState(() => ({
    panel: new StatisticsPanel(feed, usual),
    source: feed,
  }));
  // An undo brings another feed, and in a replay each step has its own.
  if (source !== feed) setPanel({ panel: new StatisticsPanel(feed, panel.decorators), source: feed });
  const [offer, setOffer] = useState<{ readonly release?: () => void }>();
  const views = useObserved(
    useMemo(
      () =>
        combineLatest({
          phase: phaseView(feed),
          bars: dominationView(feed),
          statistics: panel.updates,
          setbacks: combineLatest(feed.names.map((_, seat: Seat) => setbacksOf(feed, seat))),
        }),
      [feed, panel],
    ),
  );
  const seats = held.map(({ seat }) => seat).join();
  useLayoutEffect(() => {
    if (!asking) return undefined;
    // A resumed or replayed game first tells its past, whose offers are over.
    let live = false;
    const subscription = panel.offers.subscribe(({ seat }) => {
      const isOurs = seat === null || seats.split(',').includes(String(seat));
      // Held at once, since bots would play on until the next render.
      if (live && isOurs) setOffer(seat === null ? { release: hold() } : {});
    });
    live = true;
    return () => subscription.unsubscribe();
  }, [panel, asking, hold, seats]);
  useLayoutEffect(() => offer?.release, [offer]);

  const change = (name: DecoratorName): void => {
    panel.toggle(name);
    // Open cards are one table's choice, and are not carried to the next.
    setUsual(panel.decorators.filter((decorator) => decorator !== 'hands'));
  };
  const toggle = (name: DecoratorName): void =>
    name === 'hands' ? openCards(!panel.decorators.includes(name), () => change(name)) : change(name);
  const closeOffer = (): void => setOffer(undefined);
  return [
    views,
    {
      chosen: panel.decorators,
      toggle,
      offered: offer && (offer.release ? 'watcher' : 'person'),
      closeOffer,
      asking,
      setAsking,
    },
  ];
}
