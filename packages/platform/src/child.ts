import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { getSystemErrorMap } from 'node:util';
import { parseArgsStringToArgv } from 'string-argv';
import { guardGroup, HAS_GROUPS } from './guard.ts';
import { MEGABYTE } from './files.ts';

export const LONGEST_LINE = MEGABYTE;
const MOST_UNREAD = 4 * MEGABYTE;
/** Characters of standard error that are kept: the latest. */
const LONGEST_LOG = 8192;
const NEWLINE = 10;
const SPACE = 32;
const SHORTAGES = ['EMFILE', 'ENFILE', 'EAGAIN', 'ENOMEM'];

export interface ChildCommand {
  /** The program and its arguments. */
  readonly words: readonly string[];
  /** Where it runs. By default, where we do. */
  readonly folder?: string;
  /** Added to our own environment. */
  readonly env?: Readonly<Record<string, string>>;
}

/** Splits at spaces outside quotes. No shell is involved, and a backslash is an ordinary character. */
export const commandWords = (command: string): string[] => parseArgsStringToArgv(command);

let fileLimit: number | undefined;

/** How many files this process may have open. Infinity where no shell tells. */
export const openFileLimit = (): number =>
  (fileLimit ??= Number(spawnSync('sh', ['-c', 'ulimit -n'], { encoding: 'utf8' }).stdout) || Infinity);

/** What came of waiting for a line. `text` is as much of an unfinished line as there is. */
export type Heard =
  | { readonly kind: 'line' | 'overlong' | 'late'; readonly text: string }
  | { readonly kind: 'ended'; readonly text: string; readonly how: string };

/** A program that is talked to in lines. Whatever it does, memory stays bounded and none of it outlives us. */
export class Child {
  /** Why it could not be run at all. */
  unstarted: string | undefined;
  /** It could not be started for want of files, memory or processes, which is no fault of its own. */
  starved = false;
  /** Such as "exit code 1", once it has ended. */
  ending: string | undefined;
  /** Undefined if it could not be started. */
  private readonly process: ChildProcessWithoutNullStreams | undefined;
  private readonly closed: Promise<void>;
  private killGroup: (() => void) | undefined;
  private drained = false;
  private output: Buffer = Buffer.alloc(0);
  private log = '';
  private wake: (() => void) | undefined;

  constructor(
    { words: [program, ...rest], folder, env }: ChildCommand,
    private readonly onLog?: (text: string) => void,
  ) {
    const fail = (error: unknown): void => {
      const {
        errno = 0,
        code = '',
        message,
      }: NodeJS.ErrnoException = error instanceof Error ? error : new Error(String(error));
      this.ending = this.unstarted = `${program}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`;
      this.starved = SHORTAGES.includes(code);
      this.drained = true;
      this.wake?.();
    };
    // Node throws some failures to start, and emits others. Out of files, it gives a process without pipes.
    let started: ChildProcessWithoutNullStreams;
    try {
      started = spawn(program, rest, {
        cwd: folder,
        env: env && { ...process.env, ...env },
        detached: HAS_GROUPS,
        windowsHide: true,
      });
    } catch (error) {
      fail(error);
      this.closed = Promise.resolve();
      return;
    }
    const { pid, stdin, stdout, stderr } = started;
    if (pid === undefined) {
      this.closed = new Promise((resolve) => started.on('error', (error) => resolve(fail(error))));
      return;
    }
    this.process = started.on('error', fail);
    this.killGroup = guardGroup(pid);
    started.on('exit', (code, signal) => {
      this.ending = signal ? `signal ${signal}` : `exit code ${code}`;
      // Its own children would hold the pipes open.
      this.killAll();
    });
    this.closed = new Promise((resolve) =>
      started.on('close', () => {
        this.drained = true;
        this.wake?.();
        resolve();
      }),
    );
    // A program that has stopped reading shows itself by not answering.
    stdin.on('error', () => undefined);
    stdout.on('data', (chunk: Buffer) => {
      this.output = this.output.length === 0 ? chunk : Buffer.concat([this.output, chunk]);
      if (this.output.length > LONGEST_LINE) stdout.pause();
      this.wake?.();
    });
    stderr.setEncoding('utf8').on('data', (text: string) => this.addToLog(text));
  }

  /** It has left so much of its input unread that no more should be sent. */
  get clogged(): boolean {
    return (this.process?.stdin.writableLength ?? 0) > MOST_UNREAD;
  }

  send(line: string): void {
    this.process?.stdin.write(`${line}\n`);
  }

  /** The next line that is not blank. With no time given, it waits for ever. */
  nextLine(milliseconds?: number): Promise<Heard> {
    return new Promise((resolve) => {
      const settle = (heard: Heard | undefined): void => {
        if (heard === undefined || this.wake !== wake) return;
        this.wake = undefined;
        clearTimeout(timer);
        resolve(heard);
      };
      const wake = (): void => settle(this.take());
      // An answer that came in time while this thread was busy is read first.
      const giveUp = (): unknown => setImmediate(() => settle(this.silence()));
      const timer = milliseconds === undefined ? undefined : setTimeout(giveUp, milliseconds);
      this.wake = wake;
      wake();
    });
  }

  addToLog(text: string): void {
    this.log = (this.log + text).slice(-LONGEST_LOG);
    this.onLog?.(text);
  }

  /** What it has written to standard error since the last call. */
  takeLog(): string {
    const { log } = this;
    this.log = '';
    return log;
  }

  closeInput(): void {
    this.process?.stdin.end();
  }

  /** Gives it that long to end by itself, and then kills it with all that it started. */
  async stop(milliseconds = 0): Promise<void> {
    const timer = setTimeout(() => {
      this.killAll();
      setImmediate(() => this.process?.stdio.forEach((stream) => stream?.destroy()));
    }, milliseconds);
    await this.closed;
    clearTimeout(timer);
  }

  private killAll(): void {
    this.killGroup?.();
    this.killGroup = undefined;
  }

  private take(): Heard | undefined {
    let start = 0;
    while (start < this.output.length && this.output[start] <= SPACE) start++;
    const output = this.output.subarray(start);
    const end = output.indexOf(NEWLINE);
    const length = end < 0 ? output.length : end;
    this.output = output.subarray(end + 1);
    if (end >= 0 || length > LONGEST_LINE) {
      const text = output.toString('utf8', 0, length).trim();
      return { kind: length > LONGEST_LINE ? 'overlong' : 'line', text };
    }
    this.process?.stdout.resume();
    return this.drained ? this.silence() : undefined;
  }

  private silence(): Heard {
    const text = this.output.toString().trim();
    return this.ending === undefined ? { kind: 'late', text } : { kind: 'ended', text, how: this.ending };
  }
}
