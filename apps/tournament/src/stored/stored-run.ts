import { type Batch, type BatchResult, readResult, type Run } from '@parlor/arena/runs';
import type { Database } from '@parlor/persistence';
import { finishRun, loadBatch, type RunLock, saveBatch } from '@parlor/persistence/runs';
import { Failure } from '@parlor/platform';

/** More than any run has. The blocks of a sweep's nth cell are numbered from n times this. */
const BLOCKS_FOR_A_CELL = 2 ** 30;

const placed = (batch: Batch, cell: number): Batch => ({
  ...batch,
  firstBlock: cell * BLOCKS_FOR_A_CELL + batch.firstBlock,
});

/** A run or a sweep that this process has locked, and stores as it goes. If the database fails, the games go on without it. */
export class StoredRun {
  private failed = false;
  private finished = false;
  private begun = false;

  constructor(
    private readonly database: Database,
    private readonly lock: RunLock,
    private readonly id: string,
    private readonly warn: (message: string) => void,
    private readonly resumed = false,
  ) {}

  /** Whether there are stored games to go on from, and work left. */
  get halfway(): boolean {
    return (this.begun || this.resumed) && !this.finished;
  }

  /** In a sweep, `run` is that of the cell at this place. */
  earlier(run: Run, batch: Batch, cell = 0): BatchResult | undefined {
    return this.attempt(() => {
      if (!this.resumed) return undefined;
      const stored = loadBatch(this.database, this.id, placed(batch, cell));
      const result = stored === undefined ? undefined : readResult(run, batch, stored);
      return result?.ok ? result.value : undefined;
    });
  }

  /** `played` counts all the games up to the end of this batch. */
  save(
    batch: Batch,
    { outcomes, faults, cells, fingerprints, samples }: BatchResult,
    played: number,
    cell = 0,
  ): void {
    this.attempt(() => {
      saveBatch(
        this.database,
        this.id,
        placed(batch, cell),
        { outcomes, faults, cells, fingerprints, samples },
        played,
      );
      this.begun = true;
    });
  }

  finish(): void {
    this.attempt(() => finishRun(this.database, this.id));
    this.finished = true;
  }

  close(): void {
    this.database.close();
    if (this.finished && !this.failed) this.lock.retire();
    else this.lock.release();
  }

  private attempt<Value>(work: () => Value): Value | undefined {
    try {
      return this.failed ? undefined : work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.failed = true;
      this.warn(`The run goes on, but no more of it is stored. ${error.message}`);
      return undefined;
    }
  }
}
