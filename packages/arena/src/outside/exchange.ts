import { conformLoosely, inAscii, listSchema, readEach, type Result } from '@parlor/core';
import { MEGABYTE } from '@parlor/platform';
import * as z from 'zod';

/** Of one game, in characters. Past it, the earliest exchanges are dropped. */
const LARGEST_LOG = 16 * MEGABYTE;

const exchangeSchema = z.object({
  /** From 1. It is also the question's `id`. */
  step: z.int().min(1),
  seat: z.int().min(0),
  /** The time that it had, and the time that it took. */
  timeMs: z.int().min(1),
  tookMs: z.number(),
  fault: z.string().nullable(),
  received: z.string(),
  stderr: z.string(),
  sent: z.string(),
});

/** One decision of an outside bot, word for word. */
export type Exchange = Readonly<z.output<typeof exchangeSchema>>;

export const lastWordsSchema = exchangeSchema.pick({ sent: true, received: true, stderr: true });

/** What was said in the decision that a bot forfeited. */
export type LastWords = Readonly<z.output<typeof lastWordsSchema>>;

const sizeOf = ({ sent, received, stderr }: Exchange): number =>
  sent.length + received.length + stderr.length;

/** The exchanges of one game. */
export class BotLog {
  readonly exchanges: Exchange[] = [];
  private size = 0;

  readonly add = (exchange: Exchange): void => {
    this.exchanges.push(exchange);
    this.size += sizeOf(exchange);
    while (this.size > LARGEST_LOG && this.exchanges.length > 1)
      this.size -= sizeOf(this.exchanges.splice(0, 1)[0]);
  };

  clear(): void {
    this.exchanges.length = this.size = 0;
  }

  /** A log is a record's text with one more field, so whatever reads records reads it. */
  addedTo(record: string): string {
    const lines = this.exchanges.map((exchange) => inAscii(JSON.stringify(exchange))).join(',\n');
    return `${record.trimEnd().slice(0, -1)},\n"exchanges": [\n${lines}\n]}\n`;
  }
}

const logSchema = z.object({ exchanges: listSchema.default([]) });

/** Those of a log's JSON. A plain record has none. */
export function readExchanges(json: unknown): Result<Exchange[]> {
  const log = conformLoosely(logSchema, json);
  return log.ok
    ? readEach(log.value.exchanges, (value, index) =>
        conformLoosely(exchangeSchema, value, `exchanges[${index}]`),
      )
    : log;
}

const LONGEST_SHOWN = 2000;
const MOST_LOG_LINES = 20;

/** The lines of a bot's standard error, without blank ones. */
export const logLines = (stderr: string): string[] =>
  stderr.split(/\r?\n/).filter((line) => line.trim() !== '');

const shortened = (line: string): string =>
  line.length > LONGEST_SHOWN ? `${line.slice(0, LONGEST_SHOWN)}…` : line;

/** A question about a large map can run to megabytes, so only the part that is shown is kept. */
export const lastWordsOf = ({ sent, received, stderr }: Exchange): LastWords => ({
  sent: shortened(sent),
  received,
  stderr,
});

/** The line sent, the line received and the end of standard error, each under a label. */
export function exchangeLines({ sent, received, stderr }: LastWords): string[] {
  const shown = (line: string): string => shortened(line) || '(nothing)';
  const [first = '', ...rest] = logLines(stderr).slice(-MOST_LOG_LINES);
  return [
    `  sent      ${shown(sent)}`,
    `  received  ${shown(received)}`,
    `  stderr    ${shown(first)}`,
    ...rest.map((line) => `            ${shown(line)}`),
  ];
}
