import { GAMES } from '@parlor/arena/testing';
import { playedRecord } from '@parlor/persistence/testing';
import { expect, test } from 'vitest';
import { RecordPage } from '../history/record-page.tsx';
import { openApp } from '../testing/index.tsx';
import { QUICK, solvingServices } from '../testing/world.tsx';
import { ReviewPage } from './review-page.tsx';

const record = playedRecord('yatzy', 2, QUICK.yatzy);
const open = (Page) => openApp(<Page game={GAMES.yatzy} record={record} />, { services: solvingServices });

test('the review poses one mistake after the other, and marks those found at the first try', async () => {
  const app = await open(ReviewPage);
  const review = await app.until('The better move is hidden');
  const rows = [...review.matchAll(/Turn \d+, throw \d +((?:\d ){5}) *(−[\d.]+%)/g)];
  expect(rows.map(([, , cost]) => cost)).not.toContain('−0.0%');
  await app.press('b', 'down');
  const [, better] = /Better: keep ([\d ]+)/.exec(app.text());
  await app.press('b', 'up', 'enter');
  await app.until(`(${rows[0][2]}).`);

  await app.press('a');
  const wrong = await app.until('✗ That costs');
  expect(wrong).not.toContain('Each move with');
  await app.press('enter');
  expect(app.text()).not.toContain('That costs');
  await app.press('h');
  await app.until(/The answer[^]*played/);

  await app.press('enter');
  await app.until('Try again · 2 of');
  await app.press('n');
  const dice = rows[1][1].trim().split(' ');
  for (const face of better.trim().split(' ')) {
    const place = dice.indexOf(face);
    dice[place] = '';
    await app.press(String(place + 1));
  }
  await app.press('enter');
  await app.until('✓ Best move');
  await app.press('escape');
  expect(await app.until('1 of 2 moves found at the first try')).toMatch(/✗ Turn[^]*✓ Turn[^]*Better: /);
});

test('a replay is played on from the step that it shows', async () => {
  const app = await open(RecordPage);
  await app.press('5');
  const [turn] = /turn \d+ of 15/.exec(app.text());
  await app.press('p');
  expect(await app.until('h hint')).toContain(turn);
});
