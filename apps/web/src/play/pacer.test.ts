import { range } from '@parlor/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pacer } from './pacer.ts';

const BEAT = 500;
const seats = [{ kind: 'person' }, { kind: 'bot', bot: 'easy' }];
const at = (step, more = {}) => ({
  type: 'table',
  step,
  view: `view ${step}`,
  mover: 1,
  events: [step],
  log: [],
  seats,
  players: ['Ada', 'easy'],
  ...more,
});
const jump = (step) => at(step, { about: { terms: {} }, past: { steps: [], log: [] } });

function pacerAt(step) {
  const pacer = new Pacer(
    (_, byPerson) => (byPerson ? 0 : 1),
    () => BEAT,
    () => undefined,
  );
  pacer.add(jump(step));
  return pacer;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a bot's steps that come together are shown one by one", () => {
  const pacer = pacerAt(0);
  expect(pacer.showing).toBeUndefined();
  for (const step of [1, 2, 3]) pacer.add(at(step));
  for (const step of [1, 2, 3]) {
    expect(pacer).toMatchObject({
      known: { step },
      behind: 3 - step,
      showing: { before: `view ${step - 1}` },
    });
    vi.advanceTimersByTime(BEAT);
  }
  expect(pacer.showing).toBeUndefined();
});

test("a person's step that needs no pause has none", () => {
  const pacer = pacerAt(0);
  pacer.add(at(1, { mover: 0 }));
  expect(pacer).toMatchObject({ known: { step: 1 }, showing: undefined });
});

test('a thousand waiting steps take under twenty seconds', () => {
  const pacer = pacerAt(0);
  for (const step of range(1000)) pacer.add(at(step + 1));
  vi.advanceTimersByTime(20_000);
  expect(pacer).toMatchObject({ known: { step: 1000 }, showing: undefined });
});

test('many brief steps are not hurried', () => {
  const pacer = new Pacer(
    () => 0.2,
    () => BEAT,
    () => undefined,
  );
  for (const message of [jump(0), ...range(30).map((step) => at(step + 1))]) pacer.add(message);
  vi.advanceTimersByTime(BEAT / 5);
  expect(pacer).toMatchObject({ known: { step: 2 }, showing: { milliseconds: BEAT / 5 } });
});

test('an undo or a new connection drops the steps that wait', () => {
  const pacer = pacerAt(5);
  for (const message of [at(6), at(7), jump(4)]) pacer.add(message);
  vi.runAllTimers();
  expect(pacer).toMatchObject({ known: { step: 4 }, behind: 0, showing: undefined });
});

test('skipping goes to the present, with every status on the way', () => {
  const pacer = pacerAt(0);
  for (const message of [at(1), at(2), { type: 'status', watchers: 3 }]) pacer.add(message);
  pacer.skip();
  expect(pacer).toMatchObject({ known: { step: 2, watchers: 3 }, showing: undefined });
});
