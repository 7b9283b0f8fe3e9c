// A key press to the drawn frame, at a Risk table of 255 territories on a 120×40 terminal, beside Ink alone
// given the same frames' finished rows. Each side of each round is a process of its own, so that neither
// meets the other's caches or compiled code. Prints one JSON object.
import { fork } from 'node:child_process';
import { median } from '../support/measure.ts';
import { inkAlone } from './frame/ink-alone.ts';
import { type Played, playTable } from './frame/table.ts';
import type { Rows } from './frame/terminal.ts';

const ROUNDS = 5;

const rounded = (milliseconds: number): number => Number(milliseconds.toFixed(2));

/** Without frames the process plays the table; with them it is the baseline. */
function inProcess<Answer>(frames?: readonly Rows[]): Promise<Answer> {
  // Ink draws nothing where `CI` is set.
  const env = {
    ...process.env,
    CI: 'false',
    CONTINUOUS_INTEGRATION: 'false',
    COLORTERM: 'truecolor',
    NO_COLOR: '',
  };
  const child = fork(process.argv[1], ['side'], { env });
  child.send({ frames });
  return new Promise((resolve, reject) => {
    child.once('message', (answer: Answer) => child.once('exit', () => resolve(answer)));
    child.once('exit', (code) => code === 0 || reject(new Error('A side of the benchmark failed.')));
  });
}

async function compare(): Promise<void> {
  const rounds: (Played & { readonly baseline: number[] })[] = [];
  while (rounds.length < ROUNDS) {
    const played = await inProcess<Played>();
    rounds.push({ ...played, baseline: await inProcess<number[]>(played.frames) });
  }
  const holds = rounds.flatMap((round) => round.holds);
  console.log(
    JSON.stringify({
      parlor: rounds.map(({ times }) => rounded(median(times))),
      ink: rounds.map(({ baseline }) => rounded(median(baseline))),
      framesAfterLastKey: Math.max(...holds.map(({ frames }) => frames)),
      lagMs: rounded(Math.max(...holds.map(({ lagMs }) => lagMs))),
    }),
  );
}

async function runSide(): Promise<void> {
  const { frames } = await new Promise<{ readonly frames?: readonly Rows[] }>((resolve) =>
    process.once('message', resolve),
  );
  process.send?.(await (frames ? inkAlone(frames) : playTable()), () => process.exit());
}

await (process.argv[2] === 'side' ? runSide() : compare());
