import { scratchStore } from '@parlor/ai/testing';
import { parseSettings } from '@parlor/core';
import { inlinePool } from '@parlor/platform';
import { describe, expect, it } from 'vitest';
import { loadGame } from '../catalogue.ts';
import { defineGame } from '../game-files/index.ts';
import { required } from '../options.ts';
import { puzzlerOf, PuzzleSet } from './index.ts';

const dependencies = { pool: inlinePool, tables: scratchStore() };

async function gameUnder(name: string, ...set: string[]) {
  const game = await loadGame(name);
  return [game, required(parseSettings(game.settings, set))] as const;
}

/** Who takes the last stick wins, so the best move leaves a multiple of four. */
const nim = (bots: object) =>
  defineGame({
    name: 'nim',
    seats: [2, 2],
    setup: () => ({ sticks: 10, seat: 0 }),
    actor: ({ sticks, seat }: Sticks) => (sticks > 0 ? seat : undefined),
    choices: ({ sticks }: Sticks) => [1, 2, 3].filter((taken) => taken <= sticks),
    apply: ({ sticks, seat }: Sticks, taken: number) => ({ sticks: sticks - taken, seat: 1 - seat }),
    scores: ({ seat }: Sticks) => [seat, 1 - seat],
    bots,
  });
type Sticks = { sticks: number; seat: number };

describe('puzzles', () => {
  it('are the same for one seed, in whatever order they are asked for', async () => {
    const rules = await gameUnder('mancala', 'holes=4', 'stones=3');
    const third = await new PuzzleSet(...rules, 7).at(2, dependencies);
    const again = new PuzzleSet(...rules, 7);
    const [, same] = await Promise.all([0, 2, 1].map((index) => again.at(index, dependencies)));
    expect(same).toEqual(third);
    expect(await new PuzzleSet(...rules, 8).at(2, dependencies)).not.toEqual(third);
  });

  it.each([
    ['no bot', {}],
    ['a weak bot', { one: () => 1 }],
    ['a perfect bot', { perfect: ({ sticks }: Sticks) => sticks % 4 || 1 }],
  ])('come from a game file with %s, until it has no more', async (_, bots) => {
    const game = nim(bots);
    const set = new PuzzleSet(game, {}, 1);
    expect(await set.at(30, dependencies)).toBeUndefined();
    for (const index of [0, 1, 2]) {
      const puzzle = await set.at(index, dependencies);
      expect(puzzle?.best.action).toBe((puzzle?.position as Sticks).sticks % 4);
      const tables = await dependencies.tables.load(game.adviser?.tables({}) ?? []);
      const advise = (position: unknown) => game.adviser && required(game.adviser.read(position, {}))(tables);
      expect(advise(puzzle?.position)?.options[0]).toEqual(puzzle?.best);
      expect(() => advise({ sticks: 11, seat: 0 })).toThrow('comes to this position');
    }
  });

  it.each([
    ['risk', [], 'Risk has no puzzles'],
    ['mia', [], 'Mia has no puzzles'],
    ['farkle', ['three-farkles=on'], 'only estimates'],
    ['mancala', ['mode=arcade'], 'beyond the solver'],
  ])('are refused for %s %s', async (name, set, reason) => {
    expect(puzzlerOf(...(await gameUnder(name, ...set)))).toEqual({
      ok: false,
      reason: expect.stringContaining(reason),
    });
  });

  it('say so where a game leaves no choice', async () => {
    const set = new PuzzleSet(...(await gameUnder('mancala', 'holes=1')), 1);
    await expect(set.at(0, dependencies)).rejects.toThrow('No puzzle was found');
  });
});
