import { describe, expect, test } from 'vitest';
import { type Game, type GameTypes, range } from '../index.ts';
import { viaJson } from './invariants/inspection.ts';
import { playChecked } from './invariants/play-checked.ts';
import type { GameProperties } from './invariants/properties.ts';
import { everySetting, setupFor, type SetupOptions } from './setups.ts';

const LEAST_GAMES = 24;

/**
 * The properties that every game has under every setting. `vary` changes the nth set-up, such as to a
 * small map or a turn limit that keeps the suite quick.
 */
export function gameSuite<T extends GameTypes>(
  game: Game<T>,
  properties: GameProperties<T>,
  vary?: (index: number) => SetupOptions<T>,
) {
  const settings = everySetting(game);
  const [least, most] = game.seats;
  const setups = range(Math.max(LEAST_GAMES, settings.length)).map((index) =>
    setupFor(game, {
      set: settings[index % settings.length],
      seats: least + (index % (most - least + 1)),
      seed: index + 1,
      ...vary?.(index),
    }),
  );

  describe(`${game.title}: the shared properties`, () => {
    test(`${setups.length} games over every setting end, conserve, keep secrets and replay`, () => {
      for (const setup of setups)
        expect(playChecked(game, properties, setup, { inspect: true })).toBeGreaterThan(0);
    });

    test('a seat that forfeits comes last, and the game still ends and replays', () => {
      for (const [index, setup] of setups.slice(0, LEAST_GAMES).entries()) {
        const length = playChecked(game, properties, setup, { inspect: true });
        const forfeitAt = Math.floor((length * index) / LEAST_GAMES);
        expect(playChecked(game, properties, setup, { inspect: true, forfeitAt })).toBeGreaterThan(forfeitAt);
      }
    });

    test('a seat can resign at any moment, in turn or not, and comes last', () => {
      for (const [index, setup] of setups.slice(0, LEAST_GAMES).entries()) {
        const length = playChecked(game, properties, setup, { inspect: false });
        for (const resignAhead of range(3)) {
          const forfeitAt = Math.floor((length * (3 * index + resignAhead)) / (3 * LEAST_GAMES));
          const trial = { inspect: false, forfeitAt, resignAhead };
          expect(playChecked(game, properties, setup, trial)).toBeGreaterThan(forfeitAt);
        }
      }
    });

    test('the settings and the board are read back from JSON, and the rules are explained', () => {
      for (const { settings: values, board } of setups) {
        expect(game.settings.schema.parse(viaJson(values))).toEqual(values);
        expect(game.board.parse(viaJson(board))).toEqual(board);
        expect(game.explain(values).join(' ')).not.toMatch(/^$|undefined|NaN|null/);
      }
    });
  });
}
