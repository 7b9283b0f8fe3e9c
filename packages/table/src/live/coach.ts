import { isDeepStrictEqual } from 'node:util';
import { type Advice, coachFor, type Option, type Scale, verdictOn } from '@parlor/ai';
import { coachOf, type GameDefinition } from '@parlor/arena';
import { adviceFor, signed } from '@parlor/arena/coaching';
import { type OrderedMove, percent, type SettingValues } from '@parlor/core';
import { Failure } from '@parlor/platform';
import type { Coaching, ValuedMove } from '../protocol/messages.ts';
import type { TableDependencies } from './plan.ts';
import type { Round } from './round.ts';

const MOST_OPTIONS = 5;

export function valued(option: Option<unknown>, best: Option<unknown>, scale: Scale): ValuedMove {
  const { action, label, reason, value, probability, plan } = option;
  const change = signed(value - best.value, scale);
  const shortfall = option === best ? '' : change === signed(0, scale) ? 'as good' : change;
  const note = probability ? `play ${percent(probability)}` : shortfall;
  return { action, label, reason, value: scale.show(value), note, ...(plan && { plan }) };
}

/** How the coach reaches its table. */
interface CoachEvents {
  /** Runs a change in its turn, and tells the clients. */
  readonly act: (change: () => void) => void;
  /** The tutor has no objection. */
  readonly onPass: (move: OrderedMove) => void;
  readonly onWarn: () => void;
}

/** Hints and the tutor, for the decision at hand. They work on other threads, and an answer that comes late is dropped. */
export class TableCoach {
  /** For the eyes of the one who decides. */
  says: Coaching | null = null;
  /** The move that the tutor is checking, or has warned of. */
  pending: OrderedMove | undefined;
  private request: object | undefined;

  constructor(
    private readonly dependencies: TableDependencies,
    private readonly events: CoachEvents,
  ) {}

  dismiss(): void {
    this.says = null;
    this.pending = this.request = undefined;
  }

  /** Whether the coach is showing the value of this action, so that the tutor has nothing to add. */
  hasValued(action: unknown): boolean {
    const { says } = this;
    const shown = says?.type === 'hint' ? says.options : says?.type === 'warning' ? [says.best] : [];
    return shown.some((move) => isDeepStrictEqual(move.action, action));
  }

  /** Starts on the solver's tables, so that the wait passes while the player thinks. A failure shows at first use. */
  prepare(game: GameDefinition, settings: SettingValues): void {
    this.dependencies.tables.load(coachOf(game).tables(settings)).catch(() => undefined);
  }

  hint(round: Round): void {
    const { scale } = coachFor(coachOf(round.game), round.match.terms.rights.length);
    const onAdvice = ({ options, exact }: Advice<unknown>): void => {
      const shown = options.slice(0, MOST_OPTIONS).map((option) => valued(option, options[0], scale));
      this.says = { type: 'hint', scale: scale.name, exact, options: shown };
    };
    this.ask(round, undefined, onAdvice, (reason) => (this.says = { type: 'failed', reason }));
  }

  /** Lets a legal move through, unless it is a blunder. So does a coach that fails. */
  check(round: Round, move: OrderedMove): void {
    const { scale } = coachFor(coachOf(round.game), round.match.terms.rights.length);
    const pass = (): void => this.events.onPass(move);
    const onAdvice = (advice: Advice<unknown>): void => {
      const { grade, played, best, cost, exact } = verdictOn(move.action, advice, scale);
      if (grade !== 'blunder') return pass();
      const moves = { played: valued(played, best, scale), best: valued(best, best, scale) };
      this.says = { type: 'warning', scale: scale.name, exact, ...moves, cost: signed(-cost, scale) };
      this.events.onWarn();
    };
    this.ask(round, move, onAdvice, pass);
  }

  private ask(
    { game, match }: Round,
    move: OrderedMove | undefined,
    onAdvice: (advice: Advice<unknown>) => void,
    onFailure: (reason: string) => void,
  ): void {
    const { pool, tables } = this.dependencies;
    const type = move ? 'checking' : 'thinking';
    const request = (this.request = {});
    this.says = { type };
    this.pending = move;
    const ifCurrent = (change: () => void): void =>
      this.events.act(() => this.request === request && change());
    const onProgress = (title: string, share: number): void =>
      ifCurrent(() => {
        // In whole percents, as each change is a message.
        this.says =
          share < 1 ? { type, progress: { title, share: Math.floor(share * 100) / 100 } } : { type };
      });
    adviceFor(game, match, { pool, tables, onProgress }, move?.action).then(
      (advice) => ifCurrent(() => onAdvice(advice)),
      (error: unknown) =>
        ifCurrent(() => {
          if (!(error instanceof Failure)) throw error;
          onFailure(error.message);
        }),
    );
  }
}
