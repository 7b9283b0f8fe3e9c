import { setTimeout as sleep } from 'node:timers/promises';
import { Match, parseSettings, playOut, seedAt, sum } from '@parlor/core';
import { Failure, inlinePool } from '@parlor/platform';
import { expect, test } from 'vitest';
import { botFor, required } from '../index.ts';
import { planRun, poolExecutor } from '../runs/index.ts';
import { requestFor, runSimulation, simulationOf } from '../runs/testing/index.ts';
import { GAMES } from '../testing/index.ts';
import { unfinishedNote } from './index.ts';

const settingsOf = (game, ...set) => ({ settings: required(parseSettings(GAMES[game].settings, set)) });

async function play(run, pool = inlinePool) {
  const rows = [];
  const onGames = (games) => void rows.push(...games.map(({ result }) => result));
  return { rows, summary: await runSimulation(run, { executor: poolExecutor(pool), onGames }) };
}

test('on the Yahtzee sheet each box and bonus has its own column', async () => {
  const { summary } = await play(simulationOf('yatzy', 200, settingsOf('yatzy', 'sheet=yahtzee')));
  const { total, ...parts } = summary.columnMeans;
  expect(Object.keys(parts)).toHaveLength(15);
  expect(sum(Object.values(parts))).toBeCloseTo(total, 9);
  const fixed = {
    'full-house': 25,
    'small-straight': 30,
    'large-straight': 40,
    yahtzee: 50,
    bonus: 35,
    'yahtzee-bonus': 100,
  };
  for (const [column, points] of Object.entries(fixed))
    expect(Math.round(200 * parts[column]) % points).toBe(0);
});

test('a Yatzy row holds the sheet of the game that the referee plays from that seed', async () => {
  const simulation = simulationOf('yatzy', 200, settingsOf('yatzy', 'bonus-at=42'));
  const { rows, summary } = await play(simulation);
  for (const [index, [number, ...cells]] of rows.entries()) {
    const match = new Match(GAMES.yatzy, {
      ...simulation,
      seats: simulation.players,
      board: null,
      seed: seedAt(1, 0, index),
    });
    expect([number, cells.at(-1)]).toEqual([
      index + 1,
      playOut(match, [botFor(GAMES.yatzy, match, 0)]).scores[0],
    ]);
    expect(cells[15]).toBe(sum(cells.slice(0, 6)) >= 42 ? 50 : 0);
    expect(sum(cells.slice(0, 16))).toBe(cells[16]);
  }
  const totals = rows.map((row) => row.at(-1));
  expect(summary).toMatchObject({
    count: 200,
    mean: sum(totals) / 200,
    min: Math.min(...totals),
    max: Math.max(...totals),
  });
  expect(summary.columnMeans.total).toBe(summary.mean);
});

test('workers that finish out of order change nothing, and a longer run begins with a shorter one', async () => {
  let started = 0;
  const uneven = {
    ...inlinePool,
    size: 3,
    run: (task, input) => sleep((started++ * 7) % 11).then(() => task.run(input)),
  };
  const alone = await play(simulationOf('farkle', 300));
  expect(await play(simulationOf('farkle', 300), uneven)).toEqual(alone);
  expect((await play(simulationOf('farkle', 50))).rows).toEqual(alone.rows.slice(0, 50));
  expect((await play(simulationOf('farkle', 300, { seed: 2 }))).rows).not.toEqual(alone.rows);
});

test('unfinished Farkle games are counted, said, and kept out of the figures', async () => {
  const { rows, summary } = await play(simulationOf('farkle', 300, { maxTurns: 10 }));
  const reached = rows.filter(([, , score]) => score >= 5000);
  expect(rows.filter(([, , , finished]) => finished === 1)).toEqual(reached);
  expect(summary).toMatchObject({ count: 300, unfinished: 300 - reached.length, max: 10 });
  expect(summary.mean).toBe(sum(reached.map(([, turns]) => turns)) / reached.length);
  expect(unfinishedNote(summary)).toContain(`${300 - reached.length} games`);
});

test('with no finished game there are no figures, and one game bounds the mean only by the rules', async () => {
  const { summary } = await play(
    simulationOf('farkle', 20, { maxTurns: 1, player: 'easy', ...settingsOf('farkle', 'target=20000') }),
  );
  expect(summary).toMatchObject({ mean: null, meanInterval: null, unfinished: 20, histogram: [] });
  expect((await play(simulationOf('yatzy', 1))).summary).toMatchObject({
    deviation: 0,
    meanInterval: [0, 374],
  });
});

test('a slow reader holds the workers back, and a signal ends the run with the games counted', async () => {
  let batches = 0;
  const counting = { ...inlinePool, size: 2, run: (task, input) => (batches++, inlinePool.run(task, input)) };
  const stop = new AbortController();
  const onGames = () => sleep(30).then(() => stop.abort());
  const summary = await runSimulation(simulationOf('yatzy', 1e9), {
    executor: poolExecutor(counting),
    signal: stop.signal,
    onGames,
  });
  expect(batches).toBeLessThanOrEqual(8);
  expect(summary).toMatchObject({ count: 8, interrupted: true });
});

test('a failed batch fails the run', async () => {
  const failing = { ...inlinePool, run: () => Promise.reject(new Failure('No table.')) };
  await expect(play(simulationOf('yatzy', 100), failing)).rejects.toThrow('No table.');
});

test('what cannot be simulated is refused with the reason', () => {
  const reason = (game, options) => planRun(requestFor(game, ['random'], { seats: 1, ...options })).reason;
  expect([reason('mia'), reason('yatzy', { maxTurns: 5 }), reason('yatzy', { gamesEach: 0 })]).toEqual([
    'Mia cannot be played alone.',
    'Yatzy has no limit on turns to set.',
    'The count must be 1 or more.',
  ]);
});

test('games that the bot forfeits are not blamed on the limit on turns', async () => {
  const illegal = { name: 'greedy', create: () => ({ decide: () => ({ keep: [], then: 'bank' }) }) };
  const { summary } = await play({
    ...simulationOf('farkle', 5),
    game: { ...GAMES.farkle, bots: [illegal] },
  });
  expect(unfinishedNote(summary)).toBe('No game was finished. The bot forfeited 5 games.');
});
