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
import { useObserved, usePreference } from '../stage/index.ts';
import type { Table } from '../table/index.ts';

const decoratorsSchema = z.array(z.enum(DECORATOR_NAMES)).catch(['continents']);
const askSchema = z.boolean().catch(true);

/** The user's choice of decorators, and the offer to change it. */
export interface Decorating {
  readonly chosen: readonly DecoratorName[];
  readonly toggle: (name: DecoratorName) => void;
  /** Play waits until the offer is closed. */
  readonly offered: boolean;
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
export function useObservers({ feed, openFeed, hold }: Table<RiskTypes>): [Views | undefined, Decorating] {
  const [usual, setUsual] = usePreference('risk.decorators', decoratorsSchema);
  const [asking, setAsking] = usePreference('risk.offer-decorators', askSchema);
  const [{ panel, source }, setPanel] = useState(() => ({
    panel: new StatisticsPanel(openFeed, usual),
    source: openFeed,
  }));
  // In a replay each step has a feed of its own.
  if (source !== openFeed)
    setPanel({ panel: new StatisticsPanel(openFeed, panel.decorators), source: openFeed });
  const [offer, setOffer] = useState<{ readonly release: () => void }>();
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
  useLayoutEffect(() => {
    if (!asking) return undefined;
    // A resumed or replayed game first tells its past, whose offers are over.
    let live = false;
    const subscription = panel.offers.subscribe(() => {
      // Held at once, since bots would play on until the next render.
      if (live) setOffer({ release: hold() });
    });
    live = true;
    return () => subscription.unsubscribe();
  }, [panel, asking, hold]);
  useLayoutEffect(() => offer?.release, [offer]);

  const toggle = (name: DecoratorName): void => {
    panel.toggle(name);
    // Open cards are one table's choice, and are not carried to the next.
    setUsual(panel.decorators.filter((decorator) => decorator !== 'hands'));
  };
  const closeOffer = (): void => setOffer(undefined);
  return [
    views,
    { chosen: panel.decorators, toggle, offered: offer !== undefined, closeOffer, asking, setAsking },
  ];
}
