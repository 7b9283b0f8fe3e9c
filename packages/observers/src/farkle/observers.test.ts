import { anyAction, Match, playOut, range } from '@parlor/core';
import { farkle } from '@parlor/core/farkle';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { watchLines } from '../commentary.ts';
import { feedOf } from '../feed.ts';
import { farkleCommentary, farkleScenes } from './index.ts';

function play(options, follow) {
  const match = new Match(farkle, setupFor(farkle, options));
  follow(feedOf(match, 'public'), match);
  const bot = { decide: (_, random) => anyAction(farkle, match.choices(), random) };
  playOut(
    match,
    match.setup.seats.map(() => bot),
  );
}

test.each([
  [
    { type: 'kept', seat: 0, keep: [1, 4, 4, 4], points: 500, diceLeft: 6, then: 'roll' },
    'Ada keeps three fours and a one: 500, and has a bonus roll.',
  ],
  [{ type: 'banked', seat: 1, points: 300, score: 900 }, 'Bo banks 300, and has 900.'],
  [{ type: 'farkled', seat: 0, lost: 0, penalty: 0 }, 'Ada farkles on the first throw.'],
  [
    { type: 'farkled', seat: 0, lost: 50, penalty: 700 },
    'Ada farkles, and loses 50. The third in a row costs 700 saved points.',
  ],
  [{ type: 'final-round', seat: 1, score: 5100 }, 'Bo begins the final round: 5100 to beat.'],
  [{ type: 'ended', ending: 'limit', winner: null }, 'The turns have run out. It is a draw.'],
  [{ type: 'ended', ending: 'six-of-a-kind', winner: 1 }, 'Six alike! Bo wins on the throw.'],
])('the log tells %j', (event, text) => {
  const feed = feedOf(new Match(farkle, setupFor(farkle, { seats: ['Ada', 'Bo'] })), 'public');
  expect(farkleCommentary.tell(event, feed).text).toBe(text);
});

test('a watcher sees the throws in pips, and the winner', () => {
  const lines = [];
  play({}, (feed) => watchLines(farkleCommentary, feed).subscribe((line) => lines.push(line)));
  expect(lines[0]).toMatch(/^P1 throws 6 dice:( [⚀-⚅]){6}$/);
  expect(lines.at(-1)).toMatch(/^P\d wins\.$/);
});

test('the last scene of each step is what the referee shows', () => {
  const set = ['target=1500', 'minimum=350', 'three-farkles=on', 'final-round=on'];
  for (const seed of range(6)) {
    const [shown, expected] = [[], []];
    play({ set, seed, seats: seed + 1, maxTurns: 30 }, (feed, match) =>
      farkleScenes(feed).subscribe((scenes) => {
        const { race, turn, mover, roll, setAside } = scenes.at(-1);
        const [scores, farkles] = [race.map(({ score }) => score), race.map(({ inARow }) => inARow)];
        shown.push({ turn, mover, roll, setAside, scores, farkles });
        expected.push(match.view('public'));
      }),
    );
    expect(expected).toMatchObject(shown);
  }
});
