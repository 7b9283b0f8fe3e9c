/** Starting a Python bot costs about as much as this many of its quick games. */
const GAMES_FOR_A_START = 10;
/** A short run still has work for several workers, and shows progress. */
const MOST_PART_OF_RUN = 1 / 8;

interface Extent {
  readonly players: number;
  readonly seats: number;
  readonly tables: number;
  readonly blocks: number;
}

/**
 * The blocks in the first batch of a run with outside bots. No process outlives its batch, or what a bot remembers
 * would depend on the workers. Many tables spread a batch over many bots, so it must be large to repay their starts.
 */
export const firstBatchFor = ({ players, seats, tables, blocks }: Extent): number =>
  Math.ceil(Math.min(tables, (GAMES_FOR_A_START * players) / seats, blocks * MOST_PART_OF_RUN));
