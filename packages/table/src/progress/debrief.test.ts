import { ALL_GAMES } from '@parlor/arena/testing';
import { household, playedRecord, storeGame } from '@parlor/persistence/testing';
import { expect, test } from 'vitest';
import { clientOf, openLive, scratchReviewer } from '../testing/index.ts';
import { barRows, progressReport } from './index.ts';

const FORCED = ['order=forced'];

async function debriefed(client) {
  const from = client.messages.length;
  await client.send({ type: 'debrief' });
  const told = () =>
    client.messages.slice(from).find(({ type, lines }) => type === 'debrief' && lines)?.lines;
  await expect.poll(told, { timeout: 60_000 }).toBeDefined();
  return Object.fromEntries(told().map(({ kind, text }) => [kind, text]));
}

/** A Yatzy alone, in which every first throw is scored. */
async function soloYatzy(database, who, seed, { hint = false, set = FORCED } = {}) {
  const dependencies = { reviewer: scratchReviewer(database) };
  const { clients, table } = await openLive('yatzy', ['you'], {
    set,
    database,
    profiles: [who],
    seed,
    dependencies,
  });
  const [player] = clients;
  expect(await debriefed(player)).toEqual({});
  if (hint) await player.send({ type: 'hint' });
  while (player.known.outcome === null)
    await player.send({
      type: 'play',
      action: player.known.choices.find(({ action }) => action.score).action,
    });
  expect(await debriefed(clientOf(table))).toEqual({});
  return { score: player.known.outcome.scores[0], told: await debriefed(player) };
}

test('a guest hears how his score came about, and his best and worst moment', async () => {
  const { database } = await household();
  const { score, told } = await soloYatzy(database, undefined, 1);
  const [start, cost, luck] = told.account
    .replace('−', '-')
    .match(/-?\d+\.\d/g)
    .map(Number);
  expect(Math.abs(start - cost + luck - score)).toBeLessThan(0.16);
  expect(told.best).toMatch(/^Best moment: .+\d\.\d/);
  expect(told.worst).toMatch(/^Worst moment: .+, which cost \d+\.\d\.$/);
  expect(Object.keys(told)).not.toContain('best-so-far');
});

test('a profile hears of a new record, which a game with a hint cannot set', async () => {
  const { database, bo, cy } = await household();
  const games = [await soloYatzy(database, undefined, 1), await soloYatzy(database, undefined, 2)];
  const [low, high] = games
    .map(({ score }, index) => ({ score, seed: index + 1 }))
    .sort((one, other) => one.score - other.score);
  const told = async (...given) => (await soloYatzy(database, ...given)).told;

  expect((await told(bo, low.seed))['best-so-far']).toBe(`${low.score} points is now your score to beat.`);
  expect((await told(bo, high.seed, { hint: true }))['best-so-far']).toBe(
    `Your highest score is ${low.score} points.`,
  );
  const { told: record } = await soloYatzy(database, bo, high.seed);
  expect(JSON.stringify(record)).toContain('New record');
  expect((await told(bo, high.seed)).record).toBeUndefined();
  const [{ bests }] = progressReport(database, bo, ALL_GAMES).games;
  expect(bests).toContainEqual(
    expect.objectContaining({ rules: 'order=forced', text: `${high.score} points`, number: 5 }),
  );

  // A game that has not been reviewed yet may hold the record.
  storeGame(database, playedRecord('yatzy', 1, FORCED), [cy]);
  expect(await told(cy, high.seed)).not.toHaveProperty('best-so-far');
});

test('a rated game tells how the rating moved, and the report has it', async () => {
  const { database, bo } = await household();
  const dependencies = { reviewer: scratchReviewer(database) };
  const { clients } = await openLive('yatzy', ['you', 'easy'], {
    set: FORCED,
    database,
    profiles: [bo],
    dependencies,
  });
  await clients[0].send({ type: 'resign' });
  const told = await debriefed(clients[0]);
  const [{ rating, facts }] = progressReport(database, bo, ALL_GAMES).games;
  const spelled = `${rating.rating}? ± ${rating.uncertainty}`;
  expect(told.rating).toBe(`Your rating fell by ${1300 - rating.rating} to ${spelled}.`);
  expect(facts.at(-1)).toEqual({ label: 'Rating', text: `${spelled}, from 1 rated game` });
});

test('Yatzy alone and against a rival keep their costs apart, and share the highest score', async () => {
  const { database, bo } = await household();
  const { score } = await soloYatzy(database, bo, 1);
  const [before] = progressReport(database, bo, ALL_GAMES).games;
  const { clients } = await openLive('yatzy', ['you', 'easy'], {
    ...{ set: FORCED, database, profiles: [bo], seed: 2 },
    dependencies: { reviewer: scratchReviewer(database) },
  });
  const [player] = clients;
  while (player.known.outcome === null) {
    await expect.poll(() => player.known.outcome ?? player.known.choices?.[0], { interval: 1 }).toBeDefined();
    const choice = player.known.choices?.find(({ action }) => action.score);
    if (choice) await player.send({ type: 'play', action: choice.action });
  }
  expect((await debriefed(player)).account).toMatch(/^In chance to win, your moves cost \d+\.\d%/);
  const [toWin, alone] = progressReport(database, bo, ALL_GAMES).games;
  expect(toWin).toMatchObject({ game: 'yatzy', title: 'Yatzy to win', scale: 'chance to win', games: 1 });
  expect(alone).toMatchObject({ scale: 'expected score', games: 1, meanCost: before.meanCost });
  const texts = ({ bests }) => Object.fromEntries(bests.map(({ kind, text }) => [kind, text]));
  const highest = `${Math.max(score, player.known.outcome.scores[0])} points`;
  expect(texts(alone)).toEqual({ score: highest, cost: texts(before).cost });
  expect(texts(toWin)).toEqual({ score: highest, cost: expect.stringContaining('percentage points') });
});

test('the report has the latest games in order, and calls estimates so', async () => {
  const { database, bo } = await household();
  for (const seed of [1, 2, 3, 4, 5]) storeGame(database, playedRecord('mia', seed), [bo]);
  storeGame(database, playedRecord('farkle', 1, ['target=1000']), [bo]);
  expect(progressReport(database, bo, ALL_GAMES)).toEqual({ waiting: 6, games: [] });
  await scratchReviewer(database).catchUp();
  const [farkle, mia] = progressReport(database, bo, ALL_GAMES).games;
  // The tables know no limit on turns.
  expect(farkle.chart.title).toBe('Cost a decision, in percentage points (estimates)');
  expect(farkle.facts[1].text).toMatch(/^[\d.]+ percentage points \(an estimate\)$/);
  expect(mia.history.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5]);
  expect(mia.chart.values).toEqual(mia.history.map(({ meanCost }) => meanCost));
  expect(mia.slips.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 9);
  expect(mia.facts.map(({ label }) => label)).toEqual([
    'Games',
    'Cost a decision',
    'Last 2 games',
    'Best moves',
    'Luck a game',
  ]);
});

test('bars are as tall as their costs, and the latest that fit are shown', () => {
  const chart = { values: [4, 3, 2, 0], top: { value: 4 } };
  expect(barRows(chart, 8, 2)).toEqual(['█ ▄     ', '█ █ █ ▁ ']);
  expect(barRows(chart, 3, 2)).toEqual(['▄  ', '██▁']);
});
