import { isDeepStrictEqual } from 'node:util';
import { isUnforced, type Option, type Puzzler, type SolverTables, verdictOn } from '@parlor/ai';
import {
  decisionLuck,
  drawBoard,
  type GameRecord,
  Match,
  type MatchSetup,
  pick,
  Purpose,
  range,
  recordOf,
  type Seat,
  seedAt,
  type SettingValues,
  shuffled,
  Stream,
} from '@parlor/core';
import { coachOf, type GameDefinition } from '../game-definition.ts';
import { lineUp, makeBot } from '../lineup.ts';

export const HARDEST = 5;

/** After each so many games, a puzzle may be one step further from what was wanted. */
const GAMES_A_CONCESSION = 8;
/** The search gives up once it has played both so many games and so many steps: a short game shows little. */
const GAMES_SEARCHED = 200;
const STEPS_SEARCHED = 20_000;
/** Of one game. A game file's may go on and on. */
const MOST_STEPS = 1000;
const MOST_TRIED = 40;
/** A bot may draw lots between moves, so the natural one must miss in each of so many tries. */
const TRIES = 8;

export interface Puzzle {
  /** The game that it is from, up to the decision. The seat that is to decide is called "Player". */
  readonly record: GameRecord;
  /** As `advise` takes it. */
  readonly position: unknown;
  readonly best: Option<unknown>;
  /** A simple bot's move. */
  readonly natural: Option<unknown>;
  /** What the second-best move costs, on the coach's scale. */
  readonly gap: number;
  /** The fault of the natural move: "banking too early". */
  readonly kind: string | null;
  /** An estimate, from 1 to `HARDEST`. */
  readonly difficulty: number;
}

export interface PuzzleRequest {
  readonly settings: SettingValues;
  readonly seed: number;
  /** The nearest that can be found will do. */
  readonly difficulty: number;
  /** Positions that must not come again, as JSON. */
  readonly seen?: ReadonlySet<string>;
  /** Another kind is preferred. */
  readonly lastKind?: string | null;
}

interface Decision {
  readonly step: number;
  readonly seat: Seat;
  readonly view: unknown;
  readonly position: unknown;
}

/** One game between the puzzler's players, and what can be made of its decisions. */
class PlayedGame {
  readonly decisions: Decision[] = [];
  readonly steps: number = 0;
  private readonly match: Match;

  constructor(
    private readonly game: GameDefinition,
    private readonly puzzler: Puzzler,
    private readonly tables: SolverTables,
    settings: SettingValues,
    seed: number,
  ) {
    const seats = lineUp(game, new Array(puzzler.seats).fill({ player: puzzler.players[0] }));
    const setup: MatchSetup = {
      settings,
      board: drawBoard(game, settings, seed),
      maxTurns: null,
      seats,
      seed,
    };
    const match = (this.match = new Match(game, setup));
    const lots = new Stream(seed, Purpose.order);
    for (; match.actor !== undefined && this.steps < MOST_STEPS; this.steps++) {
      const { actor: seat } = match;
      const view = match.view(seat);
      const decision = { step: this.steps, seat, view, position: puzzler.positionOf(view) };
      if (decision.position !== undefined && isUnforced(match)) this.decisions.push(decision);
      // A game file's own bot may be faulty.
      if (match.play(this.moveOf(pick(puzzler.players, lots), decision)) !== undefined) break;
    }
    this.decisions = shuffled(this.decisions, lots).slice(0, MOST_TRIED);
  }

  /** The decision as a puzzle, if it is one and `suits`. Bots cost less than the coach, so they are asked first. */
  puzzleAt(
    decision: Decision,
    naturalBots: readonly string[],
    suits: (difficulty: number, kind: string | null) => boolean,
  ): Puzzle | undefined {
    const { game, puzzler, match, tables } = this;
    const { seat, view, position } = decision;
    const coach = coachOf(game);
    const right = this.moveOf('master', decision);
    const fools = (bot: string, attempt = 0): boolean =>
      !isDeepStrictEqual(this.moveOf(bot, decision, attempt), right);
    const naturalBot = naturalBots.find((bot) => range(TRIES).every((attempt) => fools(bot, attempt)));
    if (naturalBot === undefined) return undefined;
    const move = this.moveOf(naturalBot, decision);
    const kind = coach.slipOf?.(move, right, view) ?? null;
    const { ladder } = puzzler;
    const fooled = Math.max(
      0,
      ladder.findLastIndex((bot) => fools(bot)),
    );
    const base = ladder.length === 1 ? 2 : 1 + Math.floor(((HARDEST - 2) * fooled) / (ladder.length - 1));
    if (!suits(base, kind) && !suits(base + 1, kind)) return undefined;

    const advice = coach.advise({ terms: match.terms, seat, view }, tables, move);
    const [best, second] = advice.options;
    const gap = best.value - second.value;
    // A move that wins narrowly is harder to see, but one of only two can be guessed.
    const most = advice.options.length > 2 ? HARDEST : HARDEST - 1;
    const difficulty = Math.min(most, base + Number(gap < 2 * puzzler.gap));
    if (!advice.exact || gap < puzzler.gap || !suits(difficulty, kind)) return undefined;
    const { played: natural, cost } = verdictOn(move, advice, coach.scale);
    if (cost === 0) return undefined;
    return { record: this.recordBefore(decision), position, best, natural, gap, kind, difficulty };
  }

  private moveOf(bot: string, { step, seat, view }: Decision, attempt = 0): unknown {
    const { terms, setup } = this.match;
    const luck = decisionLuck(setup.seed, seat, step * TRIES + attempt);
    return makeBot(this.game, bot, terms, seat, this.tables).decide(view, luck);
  }

  private recordBefore({ step, seat }: Decision): GameRecord {
    const record = recordOf(this.match);
    const seats = record.seats.map((seating, other) => ({
      ...seating,
      name: other === seat ? 'Player' : 'Rival',
    }));
    return { ...record, seats, outcome: null, steps: record.steps.slice(0, step) };
  }
}

/** Plays seeded games until one has a puzzle. The same request always gives the same one, or none. */
export function findPuzzle(
  game: GameDefinition,
  puzzler: Puzzler,
  { settings, seed, difficulty: wanted, seen, lastKind = null }: PuzzleRequest,
  tables: SolverTables,
): Puzzle | undefined {
  const { natural: simple, lastResort } = puzzler;
  for (const natural of lastResort === undefined ? [simple] : [simple, [lastResort]]) {
    for (let number = 0, steps = 0; number < GAMES_SEARCHED || steps < STEPS_SEARCHED; number++) {
      const suits = (difficulty: number, kind: string | null): boolean =>
        Math.abs(difficulty - wanted) + Number(kind !== null && kind === lastKind) <=
        number / GAMES_A_CONCESSION;
      const played = new PlayedGame(game, puzzler, tables, settings, seedAt(seed, 0, number));
      for (const decision of played.decisions) {
        if (seen?.has(JSON.stringify(decision.position))) continue;
        const puzzle = played.puzzleAt(decision, natural, suits);
        if (puzzle) return puzzle;
      }
      steps += Math.max(1, played.steps);
    }
  }
  return undefined;
}
