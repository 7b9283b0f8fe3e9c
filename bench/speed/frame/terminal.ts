import { PassThrough, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

export type Rows = readonly string[];

/** Ink ends each frame with this: the terminal may now show it. */
const END_OF_FRAME = '\x1b[?2026l';
/** Longer than a frame's throttle, so that no timed frame waits for one. */
const REST_MS = 40;
const PATIENCE_MS = 30_000;

/** Takes the place of this process's standard input and output. */
export class FakeTerminal {
  /** When each frame was written. */
  readonly frameTimes: number[] = [];
  private readonly input = new PassThrough();

  constructor() {
    const nothing = (): void => undefined;
    const output = new Writable({
      decodeStrings: false,
      write: (chunk: string, _, done) => {
        if (chunk.endsWith(END_OF_FRAME)) this.frameTimes.push(performance.now());
        done();
      },
    });
    Object.defineProperties(process, {
      stdin: {
        value: Object.assign(this.input, { isTTY: true, setRawMode: nothing, ref: nothing, unref: nothing }),
      },
      stdout: { value: Object.assign(output, { isTTY: true, columns: 120, rows: 40 }) },
    });
  }

  type(bytes: string): void {
    this.input.write(bytes);
  }

  async until(happened: () => boolean): Promise<void> {
    const began = performance.now();
    while (!happened()) {
      if (performance.now() - began > PATIENCE_MS) throw new Error('The expected frame never came.');
      await sleep(REST_MS);
    }
  }

  /** The milliseconds from the cause to the last frame that it leads to. */
  async time(cause: () => void): Promise<number> {
    await sleep(REST_MS);
    const drawn = this.frameTimes.length;
    const began = performance.now();
    cause();
    await this.until(() => this.frameTimes.length > drawn);
    return Math.max(...this.frameTimes) - began;
  }
}
