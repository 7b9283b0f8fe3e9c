import { availableParallelism } from 'node:os';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { accept, printable, quoted, refuse, type Result } from '@parlor/core';
import { Child, Failure, type Heard, LONGEST_LINE, MEGABYTE } from '@parlor/platform';
import pLimit from 'p-limit';
import { type OutsideBot, START_UP_MS } from './bots.ts';
import { isInstalled } from './runners.ts';

/** For a bot to end by itself once its input has closed. */
const FAREWELL_MS = 2000;
const LONGEST_CAUSE = 200;
/** Lines that a library may print as it loads. */
const MOST_BANNER_LINES = 1000;
/** Even a wrong one, so that its fault is told at once. */
const MEANT_AS_REPLY = /^\{.*\b(id|choice|action)\b/;

/** Parlor's own shortage must not cost a bot its game or its place. */
function refuseShortage({ starved, unstarted }: Child): void {
  if (starved)
    throw new Failure(`Cannot start ${unstarted}. Use fewer --workers, or raise the limit with ulimit.`);
}

function adviceOn({ words }: OutsideBot, unstarted: string): string {
  if (words.some((word) => /^(&&|\|\|?|;)$/.test(word)) || /^\w+=/.test(words[0]))
    return ` No shell runs the command. For variables, cd or pipes, write sh -c '…'.`;
  if (!unstarted.endsWith('no such file or directory')) return '';
  if (/^py(thon)?$/.test(words[0]) && isInstalled('python3')) return ' Here Python is called python3.';
  return " Name the bot's file or folder, or a program that is installed.";
}

/** The line of standard error that most likely says why a program ended. */
function causeIn(log: string): string {
  const lines = log.split('\n').filter((line) => line.trim() !== '');
  const line = lines.findLast((text) => /^\S*(error|exception)\b/i.test(text)) ?? lines.at(-1);
  return line === undefined ? '.' : `: ${printable(line).trim().slice(0, LONGEST_CAUSE)}`;
}

/**
 * Why a bot cannot be started, or undefined. One that starts and then fails in a game is not refused here.
 * It is sent no line: with its input closed, a sound bot ends at once.
 */
export async function checkStart(bot: OutsideBot): Promise<string | undefined> {
  const began = performance.now();
  const unfed = new Child(bot);
  unfed.closeInput();
  await unfed.stop(START_UP_MS);
  refuseShortage(unfed);
  if (unfed.unstarted !== undefined) return `${unfed.unstarted}.${adviceOn(bot, unfed.unstarted)}`;
  const took = performance.now() - began;
  if (unfed.ending === 'exit code 0' || took >= START_UP_MS) return undefined;
  // It may have failed only because its input was closed, so try again with the input left open.
  const waiting = new Child(bot);
  await waiting.stop(2 * took + FAREWELL_MS);
  if (waiting.ending !== unfed.ending) return undefined;
  return `it ended with ${waiting.ending}${causeIn(waiting.takeLog())}`;
}

/** Refuses the first bot that cannot start. They are tried a few at a time, since each holds open files. */
export async function requireStart(bots: readonly OutsideBot[]): Promise<void> {
  const causes = await pLimit(availableParallelism()).map(bots, checkStart);
  const failed = causes.findIndex((cause) => cause !== undefined);
  if (failed < 0) return;
  const { name, anonymous } = bots[failed];
  throw new Failure(`The bot ${name} cannot start${anonymous ? '.' : `: ${causes[failed]}`}`);
}

/** What a bot gave for one question. */
interface Answer {
  /** The line, or why there is none. */
  readonly line: Result<string>;
  /** What it printed, whole line or not. */
  readonly received: string;
}

/** An outside bot's process, which is started when a game needs it and again after a fault. */
export class Program {
  private child: Child | undefined;
  private answered = false;
  private lastBanner: string | undefined;
  private log = '';

  constructor(
    private readonly bot: OutsideBot,
    private readonly onLog?: (text: string) => void,
  ) {}

  begin(line: string): void {
    if (this.child === undefined) [this.child, this.answered] = [new Child(this.bot, this.onLog), false];
    this.tell(line);
  }

  tell(line: string): void {
    if (!this.child?.clogged) this.child?.send(line);
  }

  /** With no time given, it waits for ever, unless the bot has printed something else. */
  async ask(line: string, timeMs?: number): Promise<Answer> {
    const { child } = this;
    if (child === undefined) return { line: refuse('It was stopped.'), received: '' };
    if (child.clogged) return { line: refuse('It does not read its input.'), received: '' };
    child.send(line);
    const heard = await (this.answered ? child.nextLine(timeMs) : this.firstLine(child, timeMs));
    if (heard.kind !== 'line') {
      refuseShortage(child);
      this.log = child.takeLog();
      return { line: refuse(this.reasonFor(heard, child, timeMs)), received: heard.text };
    }
    this.answered = true;
    return { line: accept(heard.text), received: heard.text };
  }

  /** Its standard error since the last call. */
  async takeLog(): Promise<string> {
    // Standard error has a pipe of its own, whose data may arrive just after the reply.
    await letOthersRun();
    const log = this.log + (this.child?.takeLog() ?? '');
    this.log = '';
    return log;
  }

  /** Closes its input, and lets it finish. */
  async close(): Promise<void> {
    this.child?.closeInput();
    await this.stop(FAREWELL_MS);
  }

  async stop(milliseconds = 0): Promise<void> {
    const { child } = this;
    this.child = undefined;
    await child?.stop(milliseconds);
  }

  /** What is printed before the first reply goes to the log. */
  private async firstLine(child: Child, timeMs?: number): Promise<Heard> {
    let deadline = timeMs && performance.now() + timeMs + START_UP_MS;
    this.lastBanner = undefined;
    for (let lines = 0; ; lines++) {
      const heard = await child.nextLine(deadline && Math.max(1, deadline - performance.now()));
      if (heard.kind !== 'line' || MEANT_AS_REPLY.test(heard.text) || lines === MOST_BANNER_LINES)
        return heard;
      child.addToLog(`${heard.text}\n`);
      this.lastBanner = heard.text;
      // It may be a wrong reply, after which no other will come.
      deadline ??= performance.now() + START_UP_MS;
    }
  }

  private reasonFor(heard: Heard, { unstarted }: Child, timeMs?: number): string {
    if (unstarted !== undefined) return `It cannot start: ${unstarted}.${adviceOn(this.bot, unstarted)}`;
    if (heard.kind === 'ended') return `It ended with ${heard.how} before it answered${causeIn(this.log)}`;
    if (heard.kind === 'overlong') return `It printed a line of more than ${LONGEST_LINE / MEGABYTE} MB.`;
    const limit = timeMs === undefined ? `${START_UP_MS / 1000} s` : `the time limit of ${timeMs} ms`;
    const late = `It gave no answer within ${limit}`;
    if (heard.text !== '') return `${late}: ${quoted(heard.text)} has no newline after it.`;
    if (this.answered) return `${late}. It is too slow, hangs, or did not flush its output.`;
    if (this.lastBanner !== undefined)
      return `${late}. It printed ${quoted(this.lastBanner)}, but a reply is like {"id":1,"choice":0}, and must be flushed.`;
    return `${late} and ${START_UP_MS / 1000} s for start-up. It hangs, or its output is not flushed: flush after each reply (in Python, print(…, flush=True)).`;
  }
}
