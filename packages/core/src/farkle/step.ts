import { joined, replaced } from '../arrays.ts';
import type { Chance } from '../chance.ts';
import type { Emit, Seat } from '../game.ts';
import { winnerOf } from '../outcome.ts';
import { throwDice } from '../random.ts';
import { isPenaltyDue, nextSeat, outcomeOf, penaltyAtStake } from './position.ts';
import { type Scoring, scoringOf } from './scoring.ts';
import { DICE, type FarkleSettings } from './settings.ts';
import type { Dice, Ending, FarkleAction, FarkleState, FarkleTypes, FarkleView } from './types.ts';

const NO_DICE: Dice = [];

/** One step in the making. It changes its own copy of the view, and runs on until someone has a choice. */
export class FarkleStep {
  private readonly settings: FarkleSettings;
  private readonly scoring: Scoring;
  private readonly view: { -readonly [Key in keyof FarkleView]: FarkleView[Key] };

  constructor(
    { settings, view }: FarkleState,
    /** Undefined with real dice: the step then stops before each throw, with no roll. */
    private readonly chance: Chance | undefined,
    private readonly emit?: Emit<FarkleTypes>,
  ) {
    this.settings = settings;
    this.scoring = scoringOf(settings);
    // Spelled out, since V8 is several times slower to spread an object that was itself spread.
    this.view = {
      turn: view.turn,
      lastTurn: view.lastTurn,
      mover: view.mover,
      roll: view.roll,
      setAside: view.setAside,
      turnTotal: view.turnTotal,
      scores: view.scores,
      farkles: view.farkles,
      opened: view.opened,
      forfeited: view.forfeited,
      finalRoundBy: view.finalRoundBy,
      ending: view.ending,
    };
  }

  open(): FarkleState {
    this.startTurn(0);
    return this.throwOn(DICE) ? this.state() : this.passDice();
  }

  take({ keep: dice, then }: FarkleAction): FarkleState {
    const { view } = this;
    const keep = this.scoring.keepOf(view.roll, dice);
    if (keep === undefined) throw new Error(`${dice.join()} cannot be kept from ${view.roll.join()}.`);
    const { points, diceLeft } = keep;
    const turnTotal = (view.turnTotal += points);
    this.emit?.({ type: 'kept', seat: view.mover, keep: keep.dice, points, turnTotal, diceLeft, then });
    if (then === 'bank') return this.bank();
    view.setAside = diceLeft === DICE ? NO_DICE : joined(view.setAside, keep.dice);
    return this.throwOn(diceLeft) ? this.state() : this.passDice();
  }

  /** A throw of real dice. */
  enter(roll: Dice): FarkleState {
    return this.land(roll) ? this.state() : this.passDice();
  }

  /** Ends a turn of real dice by its points alone. 0 is a farkle. */
  write(points: number): FarkleState {
    if (points === 0) {
      this.farkle();
      return this.passDice();
    }
    this.view.turnTotal = points;
    return this.bank();
  }

  forfeit(seat: Seat): FarkleState {
    const { view } = this;
    view.forfeited = [...view.forfeited, seat];
    this.emit?.({ type: 'forfeited', seat });
    const ends = view.scores.length - view.forfeited.length < 2;
    if (ends || seat === view.mover) view.turnTotal = 0;
    if (seat === view.finalRoundBy) view.finalRoundBy = this.nextAtTarget(seat);
    if (ends) return this.end('forfeit');
    return seat === view.mover ? this.passDice() : this.state();
  }

  /** When the one who began the final round leaves, it is as if he had never reached the target. */
  private nextAtTarget(after: Seat): Seat | null {
    const { scores, forfeited } = this.view;
    const later = scores.map((_, ahead) => (after + ahead) % scores.length);
    return later.find((seat) => scores[seat] >= this.settings.target && !forfeited.includes(seat)) ?? null;
  }

  private state(): FarkleState {
    return { settings: this.settings, view: this.view };
  }

  private startTurn(seat: Seat): void {
    const { view } = this;
    view.mover = seat;
    view.turnTotal = 0;
    view.setAside = NO_DICE;
    this.emit?.({ type: 'turn-started', seat, turn: view.turn });
  }

  /** False after a farkle. */
  private throwOn(count: number): boolean {
    const { view, chance } = this;
    if (chance) return this.land(throwDice(count, chance.turn(view.mover, view.turn)));
    view.roll = NO_DICE;
    return true;
  }

  private land(roll: Dice): boolean {
    const { view, scoring } = this;
    view.roll = roll;
    this.emit?.({ type: 'thrown', seat: view.mover, roll });
    const scores = scoring.keepsOf(roll).length > 0;
    if (!scores) this.farkle();
    else if (scoring.wins(roll)) this.end('six-of-a-kind');
    return scores;
  }

  private farkle(): void {
    const { view, settings } = this;
    const seat = view.mover;
    const penalty = penaltyAtStake(view, settings);
    const inARow = view.farkles[seat] + 1;
    const score = view.scores[seat] - penalty;
    view.farkles = replaced(view.farkles, seat, isPenaltyDue(inARow, settings) ? 0 : inARow);
    if (penalty > 0) view.scores = replaced(view.scores, seat, score);
    this.emit?.({ type: 'farkled', seat, lost: view.turnTotal, inARow, penalty, score });
    view.turnTotal = 0;
  }

  private bank(): FarkleState {
    const { view, settings } = this;
    const seat = view.mover;
    const score = view.scores[seat] + view.turnTotal;
    view.scores = replaced(view.scores, seat, score);
    if (view.farkles[seat] > 0) view.farkles = replaced(view.farkles, seat, 0);
    if (view.opened?.[seat] === false) view.opened = replaced(view.opened, seat, true);
    this.emit?.({ type: 'banked', seat, points: view.turnTotal, score });
    view.turnTotal = 0;
    if (score >= settings.target && view.finalRoundBy === null) {
      if (settings['final-round'] === 'off' || nextSeat(view) === seat) return this.end('target');
      view.finalRoundBy = seat;
      this.emit?.({ type: 'final-round', seat, score });
    }
    return this.passDice();
  }

  /** Passes the dice on until a first throw scores or the game ends. A final round outlasts the limit. */
  private passDice(): FarkleState {
    const { view } = this;
    do {
      const seat = nextSeat(view);
      if (seat === view.finalRoundBy) return this.end('target');
      if (seat <= view.mover) {
        if (view.turn >= view.lastTurn && view.finalRoundBy === null) return this.end('limit');
        view.turn++;
      }
      this.startTurn(seat);
    } while (!this.throwOn(DICE));
    return this.state();
  }

  private end(ending: Ending): FarkleState {
    this.view.ending = ending;
    this.emit?.({ type: 'ended', ending, winner: winnerOf(outcomeOf(this.view)) ?? null });
    return this.state();
  }
}
