import { inlinePool } from '@parlor/platform';
import { expect, test, vi } from 'vitest';
import { Client } from './clients.ts';
import { LIMITS } from './limits.ts';
import { FairPool, Threads } from './threads.ts';

const newClient = () => new Client(LIMITS.remote);

test('clients take turns, however much one has waiting, and a task that fails frees its thread', async () => {
  const [pool, greedy, modest] = [new FairPool(inlinePool), newClient(), newClient()];
  const order = [];
  const task = {
    name: 'test:note',
    run: (name) => (order.push(name) === 2 ? Promise.reject(new Error()) : name),
  };
  await Promise.allSettled([
    ...['a', 'b', 'c', 'd'].map((name) => pool.run(greedy, task, name)),
    ...['X', 'Y'].map((name) => pool.run(modest, task, name)),
  ]);
  expect(order.join('')).toBe('abXcYd');
});

test('bots that prove slow leave the thread of the quick ones', async ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  let pools = 0;
  const threads = new Threads(() => {
    const number = pools++;
    return { ...inlinePool, run: async (_, ms) => (vi.advanceTimersByTime(ms), number) };
  });
  const think = (lineUp, ms) => threads.forBots(newClient(), () => lineUp).run({}, ms);
  const quick = await think('random', 1000);
  for (let count = 0; count < 200; count++) await think('random', 1);
  for (let count = 0; count < 4; count++) await think('master', 500);
  expect(await think('random', 1)).toBe(quick);
  expect(await think('master', 500)).not.toBe(quick);
});
