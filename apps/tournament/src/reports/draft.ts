import { rmSync, type WriteStream } from 'node:fs';
import { rename } from 'node:fs/promises';
import { finished } from 'node:stream/promises';
import { unlessStopped } from '@parlor/arena';
import { openPartFile, systemFailure } from '@parlor/platform';

/** A file that is written beside its place, and takes that place only when it is whole. */
export class Draft {
  private readonly broken = new AbortController();

  private constructor(
    private readonly name: string,
    private readonly place: string,
    private readonly path: string,
    readonly output: WriteStream,
  ) {
    output.on('error', (error) => this.broken.abort(error));
  }

  /** Fails at once if the file could not be written in the end. */
  static async open(name: string): Promise<Draft> {
    const { handle, path, place } = await openPartFile(name);
    return new Draft(name, place, path, handle.createWriteStream());
  }

  /** Waits for work on the output. A writer may never notice that the disk is full, so this does. */
  async during(work: Promise<void>): Promise<void> {
    try {
      await unlessStopped(work, this.broken.signal);
      this.broken.signal.throwIfAborted();
    } catch (error) {
      throw systemFailure(error, `write ${this.name}`);
    }
  }

  /** Settles when the output has been ended, and all of it is written. */
  written(): Promise<void> {
    return this.during(finished(this.output));
  }

  publish(): Promise<void> {
    return this.during(rename(this.path, this.place));
  }

  /** Leaves a published file alone. It doesn't wait, so it can be called as the process exits. */
  discard(): void {
    this.output.destroy();
    rmSync(this.path, { force: true });
  }
}
