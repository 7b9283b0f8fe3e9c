import { isDeepStrictEqual } from 'node:util';
import { scratchStore } from '@parlor/ai/testing';
import { parseSettings, replay, Stream } from '@parlor/core';
import { inlinePool } from '@parlor/platform';
import { describe, expect, it } from 'vitest';
import { loadAdviser, loadGame } from '../catalogue.ts';
import { makeBot } from '../lineup.ts';
import { required } from '../options.ts';
import { PuzzleSet } from './index.ts';

const dependencies = { pool: inlinePool, tables: scratchStore() };

describe('a set of puzzles', () => {
  it.each([
    { name: 'yatzy', set: [], count: 200, gap: 1 },
    { name: 'farkle', set: [], count: 200, gap: 0.005 },
    { name: 'mancala', set: [], count: 200, gap: 2 },
    { name: 'yatzy', set: ['sheet=yahtzee'], count: 30, gap: 1 },
    {
      name: 'farkle',
      set: ['target=2000', 'opening=500', 'final-round=on', 'combos=all'],
      count: 30,
      gap: 0.005,
    },
    { name: 'mancala', set: ['mode=kalah', 'holes=4', 'opening=random'], count: 30, gap: 2 },
  ])('of $name $set is all different, exact and past the gap', async ({ name, set, count, gap }) => {
    const [game, adviser] = [await loadGame(name), await loadAdviser(name)];
    const settings = required(parseSettings(game.settings, set));
    const tables = await dependencies.tables.load(adviser.tables(settings));
    const puzzles = new PuzzleSet(game, settings, 1);
    const [positions, kinds, difficulties] = [new Set(), new Set(), new Set()];
    const fooled = Object.fromEntries(game.puzzler?.ladder.map((bot) => [bot, 0]) ?? []);
    for (let index = 0; index < count; index++) {
      const puzzle = await puzzles.at(index, dependencies);
      if (puzzle === undefined) throw new Error(`Only ${index} were found.`);
      positions.add(JSON.stringify(puzzle.position));
      kinds.add(puzzle.kind);
      difficulties.add(puzzle.difficulty);
      const { exact, options } = required(adviser.read(puzzle.position, settings))(tables);
      expect(exact).toBe(true);
      expect(options[0].action).toEqual(puzzle.best.action);
      expect(options[0].value - options[1].value).toBeGreaterThanOrEqual(gap);
      expect(puzzle.natural.action).not.toEqual(puzzle.best.action);

      const match = required(replay(game, puzzle.record));
      const seat = match.actor ?? -1;
      expect(puzzle.record.seats[seat].name).toBe('Player');
      expect(game.puzzler?.positionOf(match.view(seat))).toEqual(puzzle.position);
      for (const bot of Object.keys(fooled)) {
        const move = makeBot(game, bot, match.terms, seat, tables).decide(
          match.view(seat),
          new Stream(index, 0),
        );
        fooled[bot] += Number(!isDeepStrictEqual(move, puzzle.best.action));
      }
    }
    expect(positions.size).toBe(count);
    expect(kinds.size).toBeGreaterThan(1);
    expect(difficulties.size).toBeGreaterThan(2);
    expect(fooled.greedy).toBeGreaterThan(count / 2);
  });
});
