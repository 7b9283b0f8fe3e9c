import type { FarkleSettings } from '@parlor/core/farkle';
import type { Chase } from './chase.ts';
import { inSteps, leastWith } from './steps.ts';
import type { Stakes } from './turn-solver.ts';

/** The two-player game, from a table of the chance to win at the start of a turn. Scores are in steps. */
export class Duel {
  readonly target: number;
  private readonly hasFinalRound: boolean;

  constructor(
    private readonly settings: FarkleSettings,
    private readonly table: Float64Array,
    private readonly chase: Chase,
  ) {
    this.target = inSteps(settings.target);
    this.hasFinalRound = settings['final-round'] === 'on';
  }

  /** For the player who is about to throw six dice. Both scores are short of the target. */
  chance(mine: number, theirs: number): number {
    return this.table[mine * this.target + theirs];
  }

  /** For the player who has just ended his turn with this score. */
  afterTurn(mine: number, theirs: number): number {
    if (mine < this.target) return 1 - this.chance(theirs, mine);
    if (!this.hasFinalRound) return 1;
    return 1 - this.chase.ofReaching(Math.max(mine + 1 - theirs, leastWith(theirs, this.settings)));
  }

  /** `penalty` is what a farkle takes from the banked score. */
  stakes(mine: number, theirs: number, penalty = 0, least = leastWith(mine, this.settings)): Stakes {
    return {
      least,
      farkle: this.afterTurn(mine - penalty, theirs),
      bank: (total) => this.afterTurn(mine + total, theirs),
      enough: this.target - mine + (this.hasFinalRound ? this.chase.safeLead : 0),
    };
  }
}
