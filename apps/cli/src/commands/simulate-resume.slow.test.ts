import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, testWithProgram } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { parlorJson } from '../testing/index.ts';
import { freePort, startParlor, startRedis, until, untilWaiting, waitingBot } from '../testing/processes.ts';

const rowsIn = (folder: string) => readFileSync(join(folder, 'rows.csv'), 'utf8');

test('a simulation that is killed and resumed gives the rows of an unbroken one', async () => {
  const [home, other] = [scratchFolder(), scratchFolder()];
  const args = 'simulate yatzy --player mine --count 60 --seed 5 --time-limit 600000 --report rows.csv'.split(
    ' ',
  );
  const unbroken = parlorJson([...args, ...waitingBot()], { cwd: other });
  // The third batch is the first with a tenth game.
  const running = startParlor([...args, ...waitingBot(10), '--workers', '1'], { home });
  await untilWaiting(home, 10);
  await until(() => parlorJson(['simulate', '--list'], { home })[0].played === 17);
  await running.kill();
  const resume = ['simulate', '--resume', unbroken.id, ...waitingBot()];
  expect(parlorJson(resume, { home, cwd: scratchFolder() })).toEqual(unbroken);
  expect(rowsIn(home)).toBe(rowsIn(other));
});

testWithProgram('redis-server')(
  'a simulation through the queue gives the rows that threads give',
  async () => {
    const [here, there, port] = [scratchFolder(), scratchFolder(), await freePort()];
    const args = 'simulate yatzy --player greedy --count 3000 --seed 5 --report rows.csv'.split(' ');
    const queue = ['--queue', `redis://127.0.0.1:${port}`];
    await startRedis(port);
    await startParlor(['worker', ...queue]).says(/Ready/);
    expect(parlorJson([...args, ...queue], { cwd: there })).toEqual(parlorJson(args, { cwd: here }));
    expect(rowsIn(there)).toBe(rowsIn(here));
  },
);
