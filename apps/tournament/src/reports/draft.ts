import { randomUUID } from 'node:crypto';
import { rmSync, type WriteStream } from 'node:fs';
import { access, constants, open, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { finished } from 'node:stream/promises';
import { unlessStopped } from '@parlor/arena';
import { Failure, makeFolder, systemFailure } from '@parlor/platform';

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
    await makeFolder(dirname(name));
    try {
      const old = await stat(name).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
      });
      if (old && !old.isFile()) throw new Failure(`Cannot write ${name}: it is not a plain file.`);
      if (old) await access(name, constants.W_OK);
      const place = old ? await realpath(name) : name;
      const path = join(dirname(place), `.parlor-${randomUUID()}.part`);
      const file = await open(path, 'wx', old?.mode);
      return new Draft(name, place, path, file.createWriteStream());
    } catch (error) {
      throw systemFailure(error, `write ${name}`);
    }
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
