import type { Block, Fingerprint, Run, Schedule } from '../runs/index.ts';

export const MOST_DISTINCT_GAMES = 1000;
/** A group that has played so many different games on a map has luck enough. Fewer in a whole run give no verdict. */
export const FEW_GAMES = 32;
/** A run has nothing more to show after so many games, and so many rounds, that were all repeats. */
const STALE_GAMES = 64;
const STALE_ROUNDS = 16;

/**
 * Tells new games from repeats. Where neither the rules nor the bots use luck, every seed gives the same game,
 * and playing it again is no further evidence.
 */
export class Variety {
  /** Games in blocks that only repeated earlier ones. */
  repeated = 0;
  private readonly distinct = new Set<number>();
  /** For each map and group that might yet run out of new games: those that it has played, with who sat where. */
  private readonly watched = new Map<number, Set<string>>();
  private staleBlocks = 0;
  private firstRoundOver = false;

  constructor(
    private readonly run: Run,
    private readonly schedule: Schedule,
  ) {}

  get distinctGames(): number {
    return Math.min(this.distinct.size, MOST_DISTINCT_GAMES);
  }

  /** Once false, it stays so: later fingerprints change nothing. */
  get wantsFingerprints(): boolean {
    return !this.firstRoundOver || this.watched.size > 0 || this.distinct.size < MOST_DISTINCT_GAMES;
  }

  get tooFew(): boolean {
    return this.repeated > 0 && this.distinct.size < FEW_GAMES;
  }

  get exhausted(): boolean {
    const { staleBlocks, run, schedule } = this;
    // In a gauntlet, entries that use no luck say nothing of those still to come.
    return (
      !run.opponents &&
      staleBlocks * run.seats >= STALE_GAMES &&
      staleBlocks >= STALE_ROUNDS * schedule.blocksInRound
    );
  }

  /** Whether the block is new evidence. `seated` gives a rotation's players. */
  addBlock(block: Block, games: readonly Fingerprint[], seated: (rotation: number) => string): boolean {
    const slot = block.map * this.schedule.groups + block.group;
    if (block.round === 0) this.watched.set(slot, new Set());
    this.firstRoundOver ||= slot === this.schedule.blocksInRound - 1;
    if (this.distinct.size < MOST_DISTINCT_GAMES) for (const { hash } of games) this.distinct.add(hash);
    const played = this.watched.get(slot);
    const before = played?.size;
    games.forEach(({ hash }, rotation) => played?.add(`${hash} ${seated(rotation)}`));
    const lucky = games.some(({ luck }) => luck);
    const fresh = lucky || played === undefined || played.size !== before;
    if (lucky || (played && played.size >= FEW_GAMES)) this.watched.delete(slot);
    if (!fresh) this.repeated += games.length;
    this.staleBlocks = fresh ? 0 : this.staleBlocks + 1;
    return fresh;
  }
}
