import type { RiskView } from '@parlor/core/risk';

/**
 * Spares a bot that places army by army a scan of the map for each one. It tells whether the only change to
 * the bot's territories since its last decision is the army that it chose to place.
 */
export class PlacementMemo {
  private last: { readonly view: RiskView; readonly place: number } | undefined;

  note(view: RiskView, place: number): void {
    this.last = { view, place };
  }

  /** Where that army went, or undefined if anything else may have happened. */
  justPlaced({ turn, mover, players, territories, throws }: RiskView): number | undefined {
    if (this.last === undefined) return undefined;
    const { view: before, place } = this.last;
    const isNext =
      turn === before.turn &&
      throws === before.throws &&
      players[mover].armies === before.players[mover].armies + 1 &&
      territories[place].armies === before.territories[place].armies + 1;
    return isNext ? place : undefined;
  }
}
