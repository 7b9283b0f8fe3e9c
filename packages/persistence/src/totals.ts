import * as z from 'zod';

/** Of ranked games. */
export interface Totals {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** Wins in a hundred games; null before the first game. */
  readonly winPercentage: number | null;
}

export const countsRow = z.object({ wins: z.int(), losses: z.int(), draws: z.int() });

export function totalsFrom({ wins, losses, draws }: z.infer<typeof countsRow>): Totals {
  const games = wins + losses + draws;
  return { games, wins, losses, draws, winPercentage: games === 0 ? null : (100 * wins) / games };
}
