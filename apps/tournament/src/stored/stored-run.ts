import { type Batch, type BatchResult, readResult, type Run, type RunState } from '@parlor/arena/runs';
import type { Database } from '@parlor/persistence';
import { finishRun, loadBatch, type RunLock, saveBatch } from '@parlor/persistence/runs';
import { Failure } from '@parlor/platform';

/** A run that this process has locked, and stores as it goes. If the database fails, the games go on without it. */
export class StoredRun {
  private failed = false;
  private finished = false;
  private begun = false;

  constructor(
    private readonly database: Database,
    private readonly lock: RunLock,
    private readonly run: Run,
    private readonly warn: (message: string) => void,
    private readonly resumed = false,
  ) {}

  /** Whether there are stored games to go on from, and work left. */
  get halfway(): boolean {
    return (this.begun || this.resumed) && !this.finished;
  }

  readonly earlier = (batch: Batch): BatchResult | undefined =>
    this.attempt(() => {
      if (!this.resumed) return undefined;
      const stored = loadBatch(this.database, this.run.id, batch);
      const result = stored === undefined ? undefined : readResult(this.run, batch, stored);
      return result?.ok ? result.value : undefined;
    });

  readonly save = (
    batch: Batch,
    { outcomes, faults, cells, fingerprints, samples }: BatchResult,
    { games }: RunState<unknown>,
  ): void =>
    this.attempt(() => {
      saveBatch(this.database, this.run.id, batch, { outcomes, faults, cells, fingerprints, samples }, games);
      this.begun = true;
    });

  finish(): void {
    this.attempt(() => finishRun(this.database, this.run.id));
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
