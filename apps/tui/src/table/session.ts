import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type AwaitedPlayer,
  Match,
  type Player,
  playStep,
  type Reply,
  type Seat,
  seatPlayers,
  type Viewer,
} from '@parlor/core';
import { type Feed, type LogLine, logOf } from '@parlor/observers';
import { BehaviorSubject } from 'rxjs';
import type { Autosave, Trouble } from './autosave.ts';
import { Pacer } from './pacer.ts';
import { feedWithPast, retakeAll } from './past.ts';
import type { Showing, StandingOrder, Table, TableKind } from './table-kind.ts';

export const LOG_LENGTH = 200;
/** Steps without a pause still let keys and frames through this often. */
const LONGEST_RUN_MS = 60;

interface Moment {
  readonly table: Table;
  /** The person who must take the keyboard before his secret is shown. */
  readonly coveredFor: Seat | undefined;
  readonly skipping: boolean;
  readonly canUndo: boolean;
  /** What went wrong with saving, until the player has been told. */
  readonly trouble: Trouble | undefined;
}

interface Asked {
  readonly seat: Seat;
  readonly answer: (reply: Reply) => void;
}

/** Runs one match at a table: asks people, paces bots and keeps secrets covered. It starts where the autosave's steps end. */
export class Session {
  readonly match: Match;
  readonly moments: BehaviorSubject<Moment>;
  readonly pacer = new Pacer();
  private readonly players: readonly Player[];
  private readonly people: readonly Seat[];
  /** What all who sit at the keyboard may see. */
  private readonly audience: Viewer;
  private readonly feed: Feed;
  private readonly openFeed: Feed;
  private log: readonly LogLine[] = [];
  private asked: Asked | undefined;
  private uncovered: Seat | undefined;
  private showing: Showing | undefined;
  private standingOrder: StandingOrder | undefined;
  /** The step under way was put to a person, and not answered by a standing order at once. */
  private decided = false;
  private stopped = false;

  constructor(
    readonly autosave: Autosave,
    private readonly kind: TableKind,
    botAt: (match: Match, seat: Seat) => Player,
  ) {
    const { game, setup } = autosave;
    this.match = new Match(game, setup);
    this.people = setup.seats.flatMap(({ rights }, seat) => (rights.person ? [seat] : []));
    this.audience = this.people.length === 1 ? this.people[0] : 'public';
    this.players = setup.seats.map(({ rights }, seat) =>
      rights.person ? this.person(seat) : botAt(this.match, seat),
    );
    seatPlayers(this.match, this.players);
    // Before any panel listens, so that a step is stored before it is shown.
    // A bot that was still thinking when the session stopped must not add its step.
    this.match.listen(() => this.stopped || autosave.keep(this.match, this.decided));
    retakeAll(this.match, autosave.steps);
    this.feed = feedWithPast(this.match, this.audience);
    this.openFeed = feedWithPast(this.match, 'host');
    logOf(game.commentary, this.feed).subscribe((line) => {
      this.log = [...this.log.slice(1 - LOG_LENGTH), line];
    });
    this.moments = new BehaviorSubject(this.moment());
  }

  /** Plays until the match ends or the signal says stop. */
  async run(signal: AbortSignal): Promise<void> {
    const { match, pacer } = this;
    if (this.autosave.trouble?.final) return;
    signal.addEventListener('abort', () => (this.stopped = true));
    let rested = performance.now();
    for (let seat = match.actor; seat !== undefined; seat = match.actor) {
      // Steps without a pause may not have been shown yet.
      if (pacer.held) this.publish();
      await pacer.released();
      if (this.stopped) return;
      this.decided = false;
      const before = match.view(this.audience);
      await playStep(match, seat, this.players[seat]);
      if (this.autosave.trouble?.final) break;
      const events = match.latestEvents(this.audience);
      const milliseconds = pacer.lengthOf(this.kind.beats(events, this.isPerson(seat)));
      if (milliseconds > 0) {
        this.showing = { seat, before, events, milliseconds };
        this.publish();
        await pacer.wait(milliseconds, signal);
        this.showing = undefined;
      } else if (performance.now() - rested > LONGEST_RUN_MS && !this.isPerson(match.actor)) {
        this.publish();
        await nextTurn();
        rested = performance.now();
      }
    }
    this.publish();
  }

  /** Runs ahead without pauses until a person is asked, or back to the pace. */
  toggleSkipping(): void {
    this.pacer.skip(!this.pacer.skipping);
    this.publish();
  }

  /** For a hint or any other help: the game will be kept but not ranked. */
  markAssisted(): void {
    this.autosave.markAssisted();
    this.publish();
  }

  /** Goes back to the person's last decision. This session stops; a new one on the same autosave plays on. */
  undo(): void {
    this.stopped = true;
    this.asked = undefined;
    this.autosave.undo();
  }

  dismissTrouble(): void {
    this.autosave.trouble = undefined;
    this.publish();
  }

  uncover(): void {
    this.uncovered = this.asked?.seat;
    this.publish();
  }

  private isPerson(seat: Seat | undefined): boolean {
    return seat !== undefined && this.people.includes(seat);
  }

  private hasSecret(seat: Seat): boolean {
    return this.kind.hasSecret?.(this.match.view(seat), seat) ?? false;
  }

  private person(seat: Seat): AwaitedPlayer {
    return {
      awaited: true,
      decide: () =>
        new Promise((answer) => {
          this.asked = { seat, answer };
          if (this.followOrder()) return;
          this.decided = true;
          // Others may look again once a secret is gone, so the next one is covered anew.
          if (this.uncovered !== seat || !this.hasSecret(seat)) this.uncovered = undefined;
          this.pacer.skip(false);
          this.publish();
        }),
    };
  }

  private followOrder(): boolean {
    if (this.asked === undefined) return false;
    const action = this.standingOrder?.(this.match.view(this.asked.seat), this.asked.seat);
    return action !== undefined && this.play(action) === undefined;
  }

  private readonly play: Table['play'] = (action, onPlayed) => {
    const { asked } = this;
    if (asked === undefined) return 'It is not your turn.';
    const refusal = this.match.check(action);
    if (refusal !== undefined) return refusal;
    this.asked = undefined;
    onPlayed?.();
    asked.answer({ action });
    return undefined;
  };

  private readonly setStandingOrder = (order: StandingOrder | undefined): void => {
    this.standingOrder = order;
    this.followOrder();
  };

  private publish(): void {
    this.moments.next(this.moment());
  }

  private moment(): Moment {
    const { match, feed, openFeed, log, showing, play, setStandingOrder } = this;
    const seat = this.asked?.seat;
    const open = seat !== undefined && seat === this.uncovered;
    const covered = seat !== undefined && !open && this.people.length > 1 && this.hasSecret(seat);
    const viewer = open ? seat : this.audience;
    const table: Table = {
      names: feed.names,
      terms: match.terms,
      viewer,
      view: match.view(viewer),
      steps: match.steps.length,
      actor: match.actor,
      question: seat === undefined || covered ? undefined : { seat, choices: match.choices() },
      showing,
      outcome: showing ? undefined : match.outcome,
      log,
      feed,
      openFeed,
      play,
      setStandingOrder,
      hold: this.pacer.hold,
    };
    return {
      table,
      coveredFor: covered ? seat : undefined,
      skipping: this.pacer.skipping,
      canUndo: this.people.length === 1 && match.actor !== undefined && this.autosave.hasDecision,
      trouble: this.autosave.trouble,
    };
  }
}
