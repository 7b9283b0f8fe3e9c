import { expect, test } from 'vitest';
import { beats, framesOf } from './frames.ts';

const events = [
  { type: 'kept', keep: [1], points: 100, turnTotal: 300 },
  { type: 'thrown', roll: [2, 3] },
  { type: 'farkled' },
];
const scenes = events.map((event) => ({ event, kept: event.keep ?? [] }));

test("a bot's throw is seen before its pick, and a farkle is not told while the dice tumble", () => {
  const frames = framesOf(scenes, false);
  expect(frames[0]).toMatchObject({ scene: { kept: [], turnTotal: 200 }, toCome: events });
  expect(frames.find(({ tumbling }) => tumbling).toCome).toEqual([{ type: 'farkled' }]);
  expect(frames.at(-1)).toEqual({ scene: scenes[2], tumbling: false, toCome: [] });
});

test('people are not shown their own pick again', () => {
  expect(framesOf(scenes, true)[0].tumbling).toBe(true);
  expect(beats(events, true)).toBeLessThan(beats(events, false));
});
