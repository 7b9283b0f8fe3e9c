import type { Prospects } from './prospects.ts';
import { endingsOf, keyOfState, type SheetState, STATE_KEYS, turnsLeft } from './sheet-state.ts';
import { turnSolver } from './turn-solver.ts';

/** Each further turn for both players multiplies the work by about a hundred. */
export const DUEL_TURNS = 2;

/** The end of a game for two, solved exactly: both play for the chance to win, and a tie counts half. */
export class Duel {
  /** By the two sheets, and then by the mover's lead. */
  private readonly known = new Map<number, Map<number, number>>();

  constructor(private readonly prospects: Prospects) {}

  /** The chance of a player who has just ended his turn. */
  afterTurn(own: SheetState, rival: SheetState): number {
    if (turnsLeft(rival) === 0) return (1 + Math.sign(own.total - rival.total)) / 2;
    return 1 - this.beforeTurn(rival, own);
  }

  private beforeTurn(mover: SheetState, rival: SheetState): number {
    const { prospects } = this;
    const key = keyOfState(mover, prospects.settings) * STATE_KEYS + keyOfState(rival, prospects.settings);
    const lead = mover.total - rival.total;
    let byLead = this.known.get(key);
    if (byLead === undefined) this.known.set(key, (byLead = new Map<number, number>()));
    let chance = byLead.get(lead);
    if (chance === undefined) {
      const endings = endingsOf(mover, prospects, (filled) => this.afterTurn(filled, rival));
      const isDecided = endings.every((worth) => worth === endings[0]);
      // Rounding must not take it past 1.
      chance = isDecided ? endings[0] : Math.min(1, turnSolver().valueOfTurn(endings));
      byLead.set(lead, chance);
    }
    return chance;
  }
}
