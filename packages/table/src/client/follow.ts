import type { GameTypes } from '@parlor/core';
import type { Feed, LogLine, Update } from '@parlor/observers';
import { concat, defer, Subject } from 'rxjs';
import { type About, LOG_LENGTH, type Snapshot, type Status } from '../protocol/messages.ts';

/** How many steps a panel that is opened in mid-game is told of. */
export const LOOKBACK = 2000;

/** What a client knows of its table: the latest snapshot, with the parts that are sent only once. */
export interface Known<T extends GameTypes = GameTypes> extends Omit<
  Snapshot<T>,
  'type' | 'about' | 'past' | 'log'
> {
  readonly about: About<T>;
  /** The latest lines, oldest first. */
  readonly log: readonly LogLine[];
  /** For the observers. It tells a new subscriber the past first, and is replaced after an undo or a reconnect. */
  readonly feed: Feed<T>;
  /** The view one step ago, to animate from. Undefined when the latest snapshot was a jump. */
  readonly before: T['view'] | undefined;
}

/** Puts a table's messages together. Hand them over in order, at the pace at which they are to be shown. */
export class Follower<T extends GameTypes = GameTypes> {
  known: Known<T> | undefined;
  private updates: Update<T>[] = [];
  private news = new Subject<Update<T>>();

  take(message: Snapshot<T> | (Status<T> & { readonly type: 'status' })): Known<T> {
    const { known } = this;
    if (message.type === 'table') return this.takeSnapshot(message);
    if (known === undefined) throw new Error('A table sent its status before any snapshot.');
    return (this.known = { ...known, ...message });
  }

  private takeSnapshot({ past, ...snapshot }: Snapshot<T>): Known<T> {
    const about = snapshot.about ?? this.known?.about;
    if (about === undefined) throw new Error('A table did not say what game it plays.');
    const { view, events, players } = snapshot;
    const earlier = past ? undefined : this.known;
    if (earlier === undefined) {
      this.updates =
        view === null ? [] : (past?.steps ?? []).map((step) => ({ ...step, view: step.view ?? view }));
      this.news = new Subject();
    }
    const { updates, news } = this;
    const known = (this.known = {
      ...snapshot,
      about,
      log: [...(earlier?.log ?? past?.log ?? []), ...snapshot.log].slice(-LOG_LENGTH),
      feed: earlier?.feed ?? {
        names: players,
        terms: about.terms,
        updates: defer(() => concat(updates.slice(), news)),
      },
      before: earlier?.view ?? undefined,
    });
    if (view !== null) {
      if (updates.push({ events, view }) > 2 * LOOKBACK) updates.splice(0, LOOKBACK);
      news.next({ events, view });
    }
    return known;
  }
}
