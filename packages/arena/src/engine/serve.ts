// The engine waits for one caller and has nothing else to do. Blocking reads and writes spare it the event
// loop, which would take as long as a step itself.
import { readSync, writeFileSync } from 'node:fs';
import type { SolverCache } from '@parlor/ai';
import { MEGABYTE } from '@parlor/platform';
import type { GameDefinition } from '../game-definition.ts';
import { Engine } from './engine.ts';

const LONGEST_REQUEST = 32 * MEGABYTE;
const CHUNK_BYTES = 65_536;
const NEWLINE = 10;
const PROBE_MS = 1000;
const [INPUT, OUTPUT] = [0, 1];

const codeOf = (error: unknown): unknown => error instanceof Error && 'code' in error && error.code;

/** Node sets its pipes not to block, and has no public way back. A file has no handle, and blocks anyway. */
function makeBlocking(stream: object): void {
  const handle = '_handle' in stream ? stream._handle : undefined;
  if (handle instanceof Object && 'setBlocking' in handle && typeof handle.setBlocking === 'function')
    Reflect.apply(handle.setBlocking, handle, [true]);
}

/** The lines of standard input. One past the limit comes as undefined, and is not kept in memory. */
function* inputLines(): Generator<string | undefined> {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  let parts: Buffer[] = [];
  let length = 0;
  for (let size; (size = readSync(INPUT, buffer, 0, CHUNK_BYTES, null)) > 0;) {
    for (let start = 0; start < size;) {
      const found = buffer.indexOf(NEWLINE, start);
      const end = found >= 0 && found < size ? found : size;
      if (length === 0 && end < size) yield buffer.toString('utf8', start, end);
      else {
        length += end - start;
        if (length > LONGEST_REQUEST) parts = [];
        else parts.push(Buffer.from(buffer.subarray(start, end)));
        if (end < size) {
          yield length > LONGEST_REQUEST ? undefined : Buffer.concat(parts).toString();
          [parts, length] = [[], 0];
        }
      }
      start = end + 1;
    }
  }
  yield length > LONGEST_REQUEST ? undefined : Buffer.concat(parts).toString();
}

const OVERLONG = JSON.stringify({
  error: `A line is longer than the limit of ${LONGEST_REQUEST / MEGABYTE} MB.`,
});

/** Answers standard input until it ends, or until nobody reads the answers any more. */
export async function serveEngine(game: GameDefinition, solvers: SolverCache): Promise<void> {
  [process.stdin, process.stdout].forEach(makeBlocking);
  let busySince: number | undefined;
  // During long work only a write can tell that the caller has been killed. JSON allows a space before a value.
  const probe = (): void => {
    const now = performance.now();
    if (now - (busySince ??= now) < PROBE_MS) return;
    busySince = now;
    writeFileSync(OUTPUT, ' ');
  };
  const engine = new Engine(game, solvers, probe);
  try {
    for (const line of inputLines()) {
      const request = line?.trim();
      if (request === '') continue;
      busySince = undefined;
      const answer = request === undefined ? OVERLONG : engine.answer(request);
      writeFileSync(OUTPUT, `${typeof answer === 'string' ? answer : await answer}\n`);
    }
  } catch (error) {
    if (codeOf(error) !== 'EPIPE' && codeOf(error) !== 'ECONNRESET') throw error;
  }
}
