import { expect, test } from 'vitest';
import { startProgress } from './progress.ts';

/** Each update is a time in seconds and a share. */
function drawn(terminal, updates) {
  const written = [];
  let time = 0;
  const progress = startProgress({ ...terminal, write: (text) => written.push(text) }, () => time);
  for (const [seconds, share] of updates) {
    time = seconds * 1000;
    progress.update(share, 'Solving');
  }
  progress.end();
  return written.map((text) => text.replace('\r', '').replace('\x1b[K', ''));
}

test('the time left comes from the pace after start-up, and the bar is wiped at the end', () => {
  expect(
    drawn({ isTTY: true }, [
      [0, 0],
      [60, 0.25],
      [60.01, 0.26],
      [100, 0.5],
    ]),
  ).toEqual([
    '░░░░░░░░░░░░░░░░░░░░   0% · Solving',
    '█████░░░░░░░░░░░░░░░  25% · Solving',
    '██████████░░░░░░░░░░  50% · Solving · 1 min 20 s left',
    '',
  ]);
});

test('a line never reaches the last column', () => {
  expect(drawn({ isTTY: true, columns: 12 }, [[0, 0.5]])[0]).toHaveLength(11);
});

test('a pipe gets nothing', () => {
  expect(drawn({}, [[0, 0.5]])).toEqual([]);
});
