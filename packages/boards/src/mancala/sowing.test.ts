import { anyAction, Match } from '@parlor/core';
import { mancala } from '@parlor/core/mancala';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { stonesByPit } from './scene.ts';
import { scenesOf } from './sowing.ts';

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
