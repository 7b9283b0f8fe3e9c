import type { RiskTypes } from '@parlor/core/risk';
import { concatMap, connect, merge, type Observable, type OperatorFunction, pairwise, startWith } from 'rxjs';
import type { Commentary } from '../commentary.ts';
import { statisticsView } from './decorators.ts';
import type { RiskFeed } from './feed.ts';
import { epilogue } from './goals.ts';
import { isOpening, type PhaseView, phaseView } from './phase-view.ts';
import { DECORATOR_NAMES, type Statistics, statisticsLines } from './statistics.ts';
import { tell } from './tell.ts';

/** Printed lines cannot be redrawn, so each update prints only what the one before did not. */
function changes<Model>(lines: (now: Model, before?: Model) => string[]): OperatorFunction<Model, string> {
  return (models) =>
    models.pipe(
      startWith(undefined),
      pairwise(),
      concatMap(([before, now]) => (now === undefined ? [] : lines(now, before))),
    );
}

function phaseChanges({ phase, header, news }: PhaseView, before?: PhaseView): string[] {
  // A header for each opening army would bury the game.
  if (isOpening(phase)) return news === null ? [] : [news];
  return [...(header === before?.header ? [] : [header]), ...(news === null ? [] : [`  ${news}`])];
}

function statisticsChanges(now: Statistics, before?: Statistics): string[] {
  if (now.turn === 0) return [];
  const lines = statisticsLines(now);
  if (now.turn !== before?.turn) return lines;
  const printed = statisticsLines(before);
  return lines.filter((line) => !printed.includes(line)).map((line) => `  ${line}`);
}

function watch(feed: RiskFeed): Observable<string> {
  return feed.updates.pipe(
    // One event at a time keeps the two views' lines in the order in which things happened.
    concatMap(({ events, view }, index) =>
      index === 0 ? [{ events, view }] : events.map((event) => ({ events: [event], view })),
    ),
    connect((updates) => {
      const shared = { ...feed, updates };
      return merge(
        phaseView(shared).pipe(changes(phaseChanges)),
        statisticsView(shared, DECORATOR_NAMES).updates.pipe(changes(statisticsChanges)),
        updates.pipe(
          concatMap(({ events, view }) => (events.at(-1)?.type === 'ended' ? epilogue(view, feed) : [])),
          // Only the missions: the log has already said how the game was won.
          concatMap(({ seat, text }) =>
            seat === undefined ? [] : [`  ${feed.names[seat]}'s mission. ${text}`],
          ),
        ),
      );
    }),
  );
}

export const riskCommentary: Commentary<RiskTypes> = { tell, watch };
