import { expect, test } from 'vitest';
import { Canvas, plainRows } from '../canvas/index.ts';
import { paintLog } from './log.ts';

function painted(...texts) {
  const canvas = Canvas.blank({ width: 12, height: 2 });
  paintLog(
    canvas,
    texts.map((text) => ({ seat: 0, text })),
  );
  return plainRows(canvas);
}

test('an older entry shows whole or not at all, and the newest shows its end', () => {
  expect(painted('sows and moves again', 'sows')).toEqual(['A sows', '']);
  expect(painted('sows', 'sows and relays and captures')).toEqual(['  relays and', '  captures']);
});
