import { sum } from './arrays.ts';
import { SeededChance } from './chance.ts';
import type { Choice, Emit, Game, GameTypes, Rights, Seat, Terms, Viewer } from './game.ts';
import { type Luck, streamOf } from './keyed-stream.ts';
import type { Outcome } from './outcome.ts';
import { Purpose, type Random, Stream } from './random.ts';
import { accept, refuse, type Result } from './result.ts';

/** Who sits in a seat. */
export interface Seating {
  /** As shown: "Ada", "random#2". */
  readonly name: string;
  /** What plays the seat: `PERSON`, or a bot's name. */
  readonly player: string;
  readonly rights: Rights;
}

export const PERSON = 'you';

/** All that fixes a match but the players' decisions. */
export interface MatchSetup<T extends GameTypes = GameTypes> {
  readonly settings: T['settings'];
  readonly board: T['board'];
  readonly maxTurns: number | null;
  /** In the order of play. */
  readonly seats: readonly Seating[];
  readonly seed: number;
  /** For luck that no player can work out. The seed then draws only the board and the order of play. */
  readonly key?: string;
  /** Of a match that is taken up again. Left out, the game's latest. */
  readonly rulesVersion?: number;
}

export interface Forfeit {
  readonly seat: Seat;
  readonly fault: string;
  /** Of its own will, and perhaps out of turn. */
  readonly resigned?: true;
}

export const resignation = (seat: Seat): Forfeit => ({ seat, fault: 'It resigned.', resigned: true });

/** A seat's action, or the reason that it forfeited. */
export type Step<T extends GameTypes = GameTypes> =
  { readonly seat: Seat; readonly action: T['action'] } | Forfeit;

interface MatchOptions<T extends GameTypes> {
  /** In place of the game's own set-up. */
  readonly start?: { readonly state: T['state']; readonly chance?: SeededChance };
  /** Turn it off where no record will be made: the steps are all that grows as a match goes on. */
  readonly keepSteps?: boolean;
  /** Only the first so many are kept. */
  readonly mostSteps?: number;
}

export function termsOf<T extends GameTypes>(setup: MatchSetup<T>): Terms<T> {
  const { settings, board, maxTurns, rulesVersion, seats } = setup;
  const rights = seats.map((seating) => seating.rights);
  return { settings, board, maxTurns, ...(rulesVersion !== undefined && { rulesVersion }), rights };
}

/** The board of a match for which no map was chosen. */
export function drawBoard<T extends GameTypes>(
  game: Game<T>,
  settings: T['settings'],
  seed: number,
): T['board'] {
  return game.defaultBoard(settings, new Stream(seed, Purpose.board));
}

export const decisionLuck = (luck: Luck, seat: Seat, decision: number): Stream =>
  streamOf(luck, Purpose.decision, seat).at(decision);

/** Why the game cannot be played with this set-up, or undefined. */
export function checkSetup<T extends GameTypes>(game: Game<T>, setup: MatchSetup<T>): string | undefined {
  const [least, most] = game.seats;
  const count = setup.seats.length;
  if (count < least || count > most) {
    return `${game.title} takes ${least === most ? least : `${least} to ${most}`} players, not ${count}.`;
  }
  if (setup.maxTurns !== null && !game.takesTurnLimit) return `${game.title} has no limit on turns to set.`;
  return game.checkTerms?.(termsOf(setup));
}

/**
 * The referee of one match: the only code that advances it. It checks every action, whoever made it,
 * and hands out views, never the state. The set-up must have passed `checkSetup`.
 */
export class Match<T extends GameTypes = GameTypes> {
  readonly terms: Terms<T>;
  private readonly luck: Luck;
  private readonly chance: SeededChance;
  private taken: Step<T>[] | undefined;
  private readonly mostSteps: number;
  private forfeited: Forfeit[] = [];
  private stepsBySeat: number[];
  private readonly playerLuck: (Stream | undefined)[] = [];
  private listeners: readonly (() => void)[] = [];
  private events: T['event'][] = [];
  private state: T['state'];
  private toDecide: Seat | undefined;
  private readonly collect: Emit<GameTypes> = (event) => this.events.push(event);

  constructor(
    readonly game: Game<T>,
    readonly setup: MatchSetup<T>,
    { keepSteps = true, mostSteps = Infinity, start }: MatchOptions<T> = {},
  ) {
    this.mostSteps = mostSteps;
    this.taken = keepSteps ? [] : undefined;
    this.terms = termsOf(setup);
    this.luck = setup.key ?? setup.seed;
    this.chance = start?.chance ?? new SeededChance(this.luck);
    this.stepsBySeat = setup.seats.map(() => 0);
    this.state = start ? start.state : game.setup(this.terms, this.chance, this.collect);
    this.toDecide = game.actor(this.state);
  }

  /** A match that the holder of the view could be in. Its secrets and dice come from the set-up's seed. */
  static fromView<T extends GameTypes>(
    game: Game<T>,
    setup: MatchSetup<T>,
    view: T['view'],
    options?: Omit<MatchOptions<T>, 'start'>,
  ): Result<Match<T>> {
    if (game.sample === undefined)
      return refuse(`${game.title} has secrets, and no sample to draw them with.`);
    const terms = termsOf(setup);
    const misfit = refuse(
      'The view does not fit these seats, these settings or this map, or is at odds with itself. Give those of the game that it is from.',
    );
    if (game.fitsTerms?.(view, terms) === false) return misfit;
    const state = game.sample(view, terms, new Stream(setup.seed, Purpose.sample));
    if (game.scoresSoFar && game.scoresSoFar(state).length !== setup.seats.length) return misfit;
    if ((game.actor(state) ?? 0) >= setup.seats.length) return misfit;
    return accept(new Match(game, setup, { ...options, start: { state } }));
  }

  /** A match of its own from the same position. Its dice to come are those of the seed, or else the same. */
  fork(seed?: number): Match<T> {
    const chance = seed === undefined ? this.chance.copy() : new SeededChance(seed);
    const fork = new Match(this.game, this.setup, {
      mostSteps: this.mostSteps,
      start: { state: this.state, chance },
    });
    fork.taken = this.taken?.slice();
    fork.forfeited = this.forfeited.slice();
    fork.stepsBySeat = this.stepsBySeat.slice();
    return fork;
  }

  /** Who decides next; undefined when the match is over. */
  get actor(): Seat | undefined {
    return this.toDecide;
  }

  get steps(): readonly Step<T>[] {
    if (this.taken === undefined) throw new Error('This match was told not to keep its steps.');
    return this.taken;
  }

  get stepCount(): number {
    return sum(this.stepsBySeat);
  }

  /** Whether the rules have drawn on chance so far. */
  get usedLuck(): boolean {
    return this.chance.used;
  }

  /** In the order in which they happened. */
  get forfeits(): readonly Forfeit[] {
    return this.forfeited;
  }

  /** Undefined until the match is over. */
  get outcome(): Outcome | undefined {
    return this.actor === undefined ? this.game.outcome(this.state) : undefined;
  }

  view(viewer: Viewer): T['view'] {
    return this.game.view(this.state, viewer);
  }

  /** What the actor may do. */
  choices(): readonly Choice<T['action']>[] {
    const { actor } = this;
    return actor === undefined ? [] : this.game.choices(this.view(actor), this.terms);
  }

  /** The events of the set-up or the latest step. A step that nobody listened to has none. */
  latestEvents(viewer: Viewer): T['event'][] {
    const seen: T['event'][] = [];
    for (const event of this.events) {
      const shown = this.game.viewEvent(event, viewer);
      if (shown !== undefined) seen.push(shown);
    }
    return seen;
  }

  /** Calls the listener after each step. Returns the function that stops this. */
  listen(listener: () => void): () => void {
    this.listeners = [...this.listeners, listener];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  /** A generator for a seat's next decision. It tells nothing of the match's dice. */
  luckOf(seat: Seat): Random {
    return (this.playerLuck[seat] ??= decisionLuck(this.luck, seat, 0)).at(this.stepsBySeat[seat]);
  }

  /** From this, `decisionLuck` makes the same generator on another thread. It is not for a player's eyes. */
  luckKey(seat: Seat): Parameters<typeof decisionLuck> {
    return [this.luck, seat, this.stepsBySeat[seat]];
  }

  /** Why the actor may not take this action, or undefined. */
  check(action: T['action']): string | undefined {
    return this.actor === undefined ? 'The game is over.' : this.game.check(this.state, action);
  }

  /** Takes the actor's action, or changes nothing and returns why it is illegal. */
  play(action: T['action']): string | undefined {
    const seat = this.actor;
    const refusal = this.check(action);
    if (seat === undefined || refusal !== undefined) return refusal;
    this.state = this.game.apply(this.state, action, this.chance, this.startStep());
    if (this.taken && this.taken.length < this.mostSteps) this.taken.push({ seat, action });
    this.endStep(seat);
    return undefined;
  }

  /** The actor gives up the match. The other seats play on where the game allows it. */
  forfeit(reason: string): void {
    const seat = this.actor;
    if (seat === undefined) throw new Error('A finished match cannot be forfeited.');
    this.state = this.game.fault(this.state, this.chance, this.startStep());
    this.endForfeit({ seat, fault: reason });
  }

  /** Why the seat cannot resign, or undefined. */
  checkResignation(seat: Seat): string | undefined {
    const { game, actor } = this;
    if (actor === undefined) return 'The game is over.';
    if (seat >= this.stepsBySeat.length) return `There is no seat ${seat}.`;
    if (this.forfeited.some((forfeit) => forfeit.seat === seat) || game.isOut?.(this.state, seat))
      return 'That seat is out of the game already.';
    return game.resign || seat === actor ? undefined : `In ${game.title}, resign when it is your turn.`;
  }

  /** The seat gives up, whoever is to decide. Or nothing changes, and the reason is returned. */
  resign(seat: Seat): string | undefined {
    const refusal = this.checkResignation(seat);
    if (refusal !== undefined) return refusal;
    const { game, state, chance } = this;
    const emit = this.startStep();
    this.state = game.resign ? game.resign(state, seat, chance, emit) : game.fault(state, chance, emit);
    this.endForfeit(resignation(seat));
    return undefined;
  }

  /** Takes a recorded step again, or returns why it cannot be taken. */
  retake(step: Step<T>): string | undefined {
    const { actor } = this;
    if (actor === undefined) return 'The game is over.';
    if ('resigned' in step) return this.resign(step.seat);
    if (step.seat !== actor) return `Seat ${actor} is to decide, not seat ${step.seat}.`;
    if ('action' in step) return this.play(step.action);
    this.forfeit(step.fault);
    return undefined;
  }

  private startStep(): Emit<T> | undefined {
    if (this.events.length > 0) this.events = [];
    return this.listeners.length > 0 ? this.collect : undefined;
  }

  private endForfeit(step: Forfeit): void {
    this.forfeited.push(step);
    if (this.taken && this.taken.length < this.mostSteps) this.taken.push(step);
    this.endStep(step.seat);
  }

  private endStep(seat: Seat): void {
    this.toDecide = this.game.actor(this.state);
    this.stepsBySeat[seat]++;
    if (this.listeners.length > 0) for (const listener of this.listeners) listener();
  }
}
