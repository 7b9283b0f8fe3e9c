import { listed, type Seat } from '@parlor/core';
import { armiesInWords, type RiskEvent } from '@parlor/core/risk';
import { concatMap, distinctUntilChanged, map, type Observable, scan, startWith } from 'rxjs';
import type { RiskCast, RiskFeed } from './feed.ts';
import { firstFew } from './tell.ts';

interface Tally {
  readonly territories: readonly { readonly name: string; readonly to: Seat }[];
  readonly continents: readonly string[];
  readonly armies: number;
}

/** What a seat lost since its last move. */
export interface Setbacks extends Tally {
  /** The sum in one line; null if nothing was lost. */
  readonly line: string | null;
}

const NOTHING: Tally = { territories: [], continents: [], armies: 0 };

function tallied(tally: Tally, event: RiskEvent, seat: Seat): Tally {
  const { territories, continents, armies } = tally;
  if (event.type === 'thrown' && event.defender === seat && event.defenderLoses > 0) {
    return { ...tally, armies: armies + event.defenderLoses };
  }
  if (event.type === 'conquered' && event.defender === seat) {
    return { ...tally, territories: [...territories, { name: event.to, to: event.seat }] };
  }
  if (event.type === 'continent-lost' && event.seat === seat) {
    return { ...tally, continents: [...continents, event.continent] };
  }
  if (event.type !== 'seized') return tally;
  const own = event.seizures.filter(({ defender }) => defender === seat);
  if (own.length === 0) return tally;
  return {
    territories: [...territories, ...own.map(({ territory }) => ({ name: territory, to: event.seat }))],
    continents,
    armies: own.reduce((total, seizure) => total + seizure.armies, armies),
  };
}

function summed({ territories, continents, armies }: Tally, seat: Seat, { names }: RiskCast): string | null {
  if (armies === 0) return null;
  if (territories.length === 0) return `${names[seat]} lost ${armiesInWords(armies)}, but no territory.`;
  const lost = firstFew(territories.map(({ name }) => name));
  const takers = listed([...new Set(territories.map(({ to }) => names[to]))]);
  const hold = continents.length === 0 ? '' : ` and the hold on ${firstFew(continents)}`;
  return `${names[seat]} lost ${lost} to ${takers}: ${armiesInWords(armies)}${hold}.`;
}

/** Grows while the others move, stays through the seat's own move, and is cleared when that ends. */
export function setbacksOf(feed: RiskFeed, seat: Seat): Observable<Setbacks> {
  return feed.updates.pipe(
    concatMap(({ events }) => events),
    scan(
      ({ tally, moving }, event) => {
        if (event.type !== 'phase-started') return { tally: tallied(tally, event, seat), moving };
        return { tally: moving && event.seat !== seat ? NOTHING : tally, moving: event.seat === seat };
      },
      { tally: NOTHING, moving: false },
    ),
    map(({ tally }) => tally),
    startWith(NOTHING),
    distinctUntilChanged(),
    map((tally) => ({ ...tally, line: summed(tally, seat, feed) })),
  );
}
