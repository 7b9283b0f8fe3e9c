import { anyAction, Match } from '@parlor/core';
import { makeMove, mancala } from '@parlor/core/mancala';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { stonesByPit } from './scene.ts';
import { beats, scenesOf } from './sowing.ts';

const MODES = ['traditional', 'arcade', 'kalah'];

test.each(MODES)('sowing stone by stone ends where the rules do, in %s', (mode) => {
  for (let seed = 1; seed <= 20; seed++) {
    const match = new Match(mancala, setupFor(mancala, { set: [`mode=${mode}`], seed }));
    match.listen(() => undefined);
    while (match.actor !== undefined) {
      const before = match.view('public');
      match.play(anyAction(mancala, match.choices(), match.luckOf(match.actor)));
      const events = match.latestEvents('public');
      const scenes = scenesOf(before, events);
      const after = match.view('public');
      expect(scenes.at(-1)).toMatchObject({ stones: stonesByPit(after), points: after.points });
      const announced = scenes.filter(({ banner }) => banner?.title.startsWith('Special stone'));
      expect(announced.length > 0).toBe(events.some(({ type }) => type === 'special-stone'));
      for (const { stones } of announced) expect(stones).toEqual(stonesByPit(before));
    }
  }
});

test('a long relay starts at the usual pace, speeds up, and is over in six beats', () => {
  const start = new Match(mancala, setupFor(mancala, { set: ['mode=arcade', 'stones=8'] })).view('public');
  const moves = [1, 2, 3, 4, 5, 6].map((hole) => {
    const events = [];
    makeMove(start, { hole }, undefined, (event) => events.push(event));
    return { events, stones: events.flatMap(({ into = [] }) => into).length };
  });
  const { events, stones } = moves.toSorted((one, other) => other.stones - one.stones)[0];
  expect(stones).toBeGreaterThan(60);
  expect(beats(events)).toBeLessThan(6);
  const scenes = scenesOf(start, events);
  const firstStones = new Set(
    scenes.filter(({ trail }) => trail.length > 0).map(({ trail }) => trail.length),
  );
  expect([...firstStones].slice(0, 8)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});
