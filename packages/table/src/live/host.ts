import { botRefusal, coachRefusal, type GameDefinition } from '@parlor/arena';
import {
  checkSetup,
  conform,
  ENTER_DICE_FIRST,
  IDLE_ORDER,
  type OrderedMove,
  PERSON,
  quoted,
  type Seat,
  termsOf,
} from '@parlor/core';
import type { Command, CommandOf } from '../protocol/commands.ts';
import { TableCoach } from './coach.ts';
import { noOpenCards, type TableDependencies } from './plan.ts';
import { type History, Round } from './round.ts';
import {
  isAssisted,
  isFree,
  rematchState,
  reseated,
  seatsOf,
  setupOf,
  type TableState,
  withHelp,
  withSeats,
} from './state.ts';

const NOT_STARTED = 'The game has not started.';
const OVER = 'The game is over.';
const NOT_YOURS = 'That is not your seat.';
const NOT_OWNER = "Only the table's owner may do that.";

/** Why a command is refused, or undefined when it was carried out. */
type Refusal = string | undefined;

/** The commands that need the table's rules, and not only a connection. */
export type HostCommand = Exclude<Command, { type: 'sit' | 'watch' | 'ping' | 'record' | 'debrief' }>;

interface UndoVote {
  readonly by: Seat;
  /** How many steps would be kept. */
  readonly steps: number;
  readonly waitingFor: readonly Seat[];
}

/** Decides who may do what at a table, and does it. Storing and telling the clients are left to `LiveTable`. */
export class Host {
  /** Undefined in the waiting room. */
  round: Round | undefined;
  readonly coach: TableCoach;
  vote: UndoVote | undefined;
  /** Rises whenever the game does not simply go on from what the clients last saw. */
  jumps = 0;

  constructor(
    readonly game: GameDefinition,
    public state: TableState,
    private readonly dependencies: TableDependencies,
    private readonly act: (change: () => void) => void,
    readonly isPresent: (member: string | undefined) => boolean,
    history?: History,
  ) {
    this.coach = new TableCoach(dependencies, {
      act,
      onPass: (move) => this.decide(move),
      onWarn: () => this.countHint(),
    });
    this.startIfReady(history);
  }

  /** The seat of the first who sat down, among those who are present. */
  get owner(): Seat | undefined {
    const { seats } = this.state;
    let owner: Seat | undefined;
    seats.forEach(({ member, place }, seat) => {
      if (this.isPresent(member) && (owner === undefined || place < seats[owner].place)) owner = seat;
    });
    return owner;
  }

  get noHints(): Refusal {
    const refusal = coachRefusal(this.game, termsOf(setupOf(this.state)));
    return refusal ?? (this.state.hints ? undefined : 'This table plays without hints.');
  }

  /** The bots that a seat can be given to. */
  get bots(): string[] {
    const terms = termsOf(setupOf(this.state));
    return this.game.bots.flatMap(({ name, cheats }) =>
      cheats || botRefusal(this.game, name, terms) ? [] : name,
    );
  }

  /** The person whom the table waits for. */
  get asked(): Seat | undefined {
    const actor = this.round?.match.actor;
    if (actor === undefined || this.botAt(actor) !== undefined) return undefined;
    return this.automaticMove(actor) ? undefined : actor;
  }

  /** The table's own next move: a standing order's, or to set a bot thinking. */
  nextMove(): (() => void) | undefined {
    const { round } = this;
    const actor = round?.match.actor;
    if (round === undefined || actor === undefined || round.thinking) return undefined;
    const bot = this.botAt(actor);
    if (bot === undefined) {
      const move = this.automaticMove(actor);
      return move && (() => round.play(move, false));
    }
    return () => {
      if (this.state.seats[actor].standIn && !this.state.assisted)
        this.state = { ...this.state, assisted: true };
      void round.think(actor, bot).then(this.act);
    };
  }

  /** Starts the game once every seat is taken, and a rematch once all who are present want it. */
  startIfReady(history?: History): void {
    const { state, round, dependencies } = this;
    if (round !== undefined) {
      const present = state.seats.filter(({ member }) => this.isPresent(member));
      if (present.length > 0 && present.every(({ wantsRematch }) => wantsRematch)) this.startRematch();
      return;
    }
    this.jumps++;
    if (!state.seats.some(isFree)) this.round = new Round(this.game, setupOf(state), dependencies, history);
  }

  carryOut(member: string | undefined, command: HostCommand): Refusal {
    const held = seatsOf(this.state, member);
    // One who watches bots alone has the table to himself.
    const alone = this.state.seats.every(({ rights }, seat) => !rights.person || held.includes(seat));
    if (held.length === 0 && !alone) return 'You are only watching.';
    if ('seat' in command && command.seat !== undefined && command.seat >= this.state.seats.length)
      return `There is no seat ${command.seat}.`;
    switch (command.type) {
      case 'free':
        return this.free(held, command.seat);
      case 'give':
        return this.give(held, command);
      case 'start':
        return this.startEarly(held);
      case 'prefer':
        return this.prefer(held, command);
      case 'open-cards':
        return alone ? this.openCards(command.open) : 'Cards are laid open when the table is set up.';
      case 'reclaim':
        if (held.some((seat) => seat === this.round?.match.actor)) this.round?.interrupt();
        this.state = withSeats(this.state, held, { standIn: undefined });
        return undefined;
      case 'rematch':
        if (this.round?.match.outcome === undefined) return 'The game is not over.';
        this.state = withSeats(this.state, held, { wantsRematch: true });
        if (alone) this.startRematch();
        else this.startIfReady();
        return undefined;
      default:
        if (this.round === undefined) return NOT_STARTED;
        return this.round.match.actor === undefined ? OVER : this.carryOutInPlay(this.round, held, command);
    }
  }

  private carryOutInPlay(round: Round, held: readonly Seat[], command: HostCommand): Refusal {
    switch (command.type) {
      case 'play':
      case 'order':
      case 'hint':
      case 'insist': {
        if (command.step !== round.match.steps.length) return 'The game has moved on since then.';
        const seat = this.asked;
        if (seat === undefined || !held.includes(seat)) return 'It is not your turn.';
        if (command.type === 'hint') return round.awaitsEntry ? ENTER_DICE_FIRST : this.hint(round);
        if (command.type !== 'insist') return this.propose(round, seat, command);
        return this.coach.pending ? this.decide(this.coach.pending) : 'No move is with the tutor.';
      }
      case 'dismiss':
        if (held.some((seat) => seat === round.match.actor)) this.coach.dismiss();
        return undefined;
      case 'cancel-order':
        if (!held.includes(command.seat)) return NOT_YOURS;
        round.orders.delete(command.seat);
        return undefined;
      case 'undo':
        return this.askToUndo(round, held);
      case 'answer-undo':
        return this.answerUndo(round, held, command.agree);
      case 'resign':
        return this.resign(round, held, command.seat);
      default:
        throw new Error(`${command.type} is no command of play.`);
    }
  }

  private botAt(seat: Seat): string | undefined {
    const { rights, player, standIn } = this.state.seats[seat];
    return rights.person ? standIn : player;
  }

  private automaticMove(actor: Seat): OrderedMove | undefined {
    return this.round?.automaticMove(actor, this.state.seats[actor].askToDefend ?? false);
  }

  private isOwner(held: readonly Seat[]): boolean {
    return held.some((seat) => seat === this.owner);
  }

  private free(held: readonly Seat[], seat: Seat): Refusal {
    if (this.round) return 'The game has started. You can resign.';
    if (!held.includes(seat) && !this.isOwner(held)) return NOT_OWNER;
    return this.reseat(seat, PERSON);
  }

  private give(held: readonly Seat[], { seat, bot }: CommandOf<'give'>): Refusal {
    if (!this.isOwner(held)) return NOT_OWNER;
    if (!this.bots.includes(bot)) return `There is no bot ${quoted(bot)} for this table.`;
    const { rights, member, name } = this.state.seats[seat];
    if (this.isPresent(member)) return `${name} is at the table.`;
    if (this.round === undefined) return this.reseat(seat, bot);
    if (!rights.person) return 'A bot has that seat already.';
    if (this.round.match.actor === undefined) return OVER;
    if (seat === this.round.match.actor) {
      this.coach.dismiss();
      this.round.interrupt();
    }
    this.round.orders.delete(seat);
    this.state = withSeats(this.state, [seat], { standIn: bot });
    return undefined;
  }

  private startEarly(held: readonly Seat[]): Refusal {
    if (this.round) return 'The game has started.';
    if (!this.isOwner(held)) return NOT_OWNER;
    return this.changeSeats({ ...this.state, seats: this.state.seats.filter((seat) => !isFree(seat)) });
  }

  private reseat(seat: Seat, player: string): Refusal {
    return this.changeSeats(reseated(this.game, this.state, seat, player));
  }

  private changeSeats(state: TableState): Refusal {
    const refusal = checkSetup(this.game, setupOf(state));
    if (refusal !== undefined) return refusal;
    this.state = state;
    this.startIfReady();
    return undefined;
  }

  private prefer(held: readonly Seat[], { seat, tutor, askToDefend }: CommandOf<'prefer'>): Refusal {
    if (seat !== undefined && !held.includes(seat)) return NOT_YOURS;
    if (tutor && this.noHints !== undefined) return this.noHints;
    if (tutor) this.coach.prepare(this.game, this.state.settings);
    this.state = withSeats(this.state, seat === undefined ? held : [seat], {
      ...(tutor !== undefined && { tutor }),
      ...(askToDefend !== undefined && { askToDefend }),
    });
    if (this.asked === undefined) this.coach.dismiss();
    return undefined;
  }

  private openCards(openCards: boolean): Refusal {
    const refusal = noOpenCards(this.game);
    if (refusal !== undefined) return refusal;
    if (openCards && this.round?.match.outcome) return OVER;
    this.state = { ...this.state, assisted: isAssisted(this.state), openCards };
    return undefined;
  }

  private propose(round: Round, seat: Seat, command: CommandOf<'play' | 'order'>): Refusal {
    let move: OrderedMove | undefined;
    if (command.type === 'order') move = round.follow(command.order, seat);
    else {
      const action = conform(this.game.action, command.action, 'action');
      if (!action.ok) return action.reason;
      move = { action: action.value, rest: undefined };
    }
    if (move === undefined) return IDLE_ORDER;
    const refusal = round.match.check(move.action);
    if (refusal !== undefined) return refusal;
    const isTutored = this.state.seats[seat].tutor && !round.awaitsEntry;
    if (!isTutored || this.coach.hasValued(move.action)) return this.decide(move);
    this.coach.check(round, move);
    return undefined;
  }

  private decide(move: OrderedMove): undefined {
    this.coach.dismiss();
    this.vote = undefined;
    this.round?.play(move, true);
  }

  private hint(round: Round): Refusal {
    const { says } = this.coach;
    if (this.noHints !== undefined || says?.type === 'thinking' || says?.type === 'hint') return this.noHints;
    this.countHint();
    this.coach.hint(round);
    return undefined;
  }

  private countHint(): void {
    const match = this.round?.match;
    if (match?.actor === undefined) return;
    const { hints = 0 } = this.state.seats[match.actor];
    this.state = withHelp(withSeats(this.state, [match.actor], { hints: hints + 1 }), [match.stepCount]);
  }

  private askToUndo(round: Round, held: readonly Seat[]): Refusal {
    const steps = round.lastDecisionOf(held);
    if (steps === undefined) return 'You have no decision to take back.';
    if (this.vote) return 'An undo has been asked for already.';
    const { forfeits } = round.match;
    const waitingFor = this.state.seats.flatMap(({ rights }, seat) =>
      rights.person && !forfeits.some((forfeit) => forfeit.seat === seat) ? [seat] : [],
    );
    this.vote = { by: round.match.steps[steps].seat, steps, waitingFor };
    return this.answerUndo(round, held, true);
  }

  private answerUndo(round: Round, held: readonly Seat[], agree: boolean): Refusal {
    const { vote } = this;
    if (vote === undefined) return 'Nobody has asked to undo.';
    const waitingFor = vote.waitingFor.filter((seat) => !held.includes(seat));
    this.vote = agree && waitingFor.length > 0 ? { ...vote, waitingFor } : undefined;
    if (!agree || waitingFor.length > 0) return undefined;
    this.coach.dismiss();
    this.state = withHelp(this.state, round.rewind(vote.steps));
    this.jumps++;
    return undefined;
  }

  private resign(round: Round, held: readonly Seat[], named: Seat | undefined): Refusal {
    if (named === undefined && held.length !== 1) return 'Say which seat resigns.';
    const seat = named ?? held[0];
    const isLostBot =
      !this.state.seats[seat].rights.person && this.game.sureLoser?.(round.match.view('public')) === seat;
    const refusal = held.includes(seat) || isLostBot ? round.resign(seat) : NOT_YOURS;
    if (refusal !== undefined) return refusal;
    this.coach.dismiss();
    this.vote = undefined;
    return undefined;
  }

  private startRematch(): void {
    const { game, dependencies, state } = this;
    this.round?.close().catch(dependencies.onError);
    this.round = this.vote = undefined;
    this.state = rematchState(game, state, state.key === undefined ? dependencies.newSeed?.() : undefined);
    this.startIfReady();
  }
}
