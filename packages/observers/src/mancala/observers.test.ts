import { Match } from '@parlor/core';
import { makeMove, mancala } from '@parlor/core/mancala';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { logOf } from '../commentary.ts';
import { feedOf } from '../feed.ts';
import { mancalaCommentary, progressOf } from './index.ts';

function follow(options, holes) {
  const match = new Match(mancala, setupFor(mancala, { seats: ['Ada', 'Ben'], ...options }));
  const feed = feedOf(match, 'public');
  const seen = { match, feed, log: [], progress: undefined };
  logOf(mancalaCommentary, feed).subscribe(({ text }) => seen.log.push(text));
  progressOf(feed).subscribe((progress) => (seen.progress = progress));
  for (const hole of holes) expect(match.play({ hole })).toBeUndefined();
  return seen;
}

test('a capture in kalah is told in the log, as are the sweep and the result', () => {
  const { log, progress } = follow(
    { set: ['mode=kalah'], board: { row: [1, 0, 0, 0, 3, 0], store: 0 } },
    [1, 1],
  );
  expect(log).toEqual([
    'Ada sows hole 1.',
    'Ada captures 4 stones from hole 2 and the hole opposite.',
    'Ben sows hole 1.',
    'Ben captures 4 stones from hole 2 and the hole opposite.',
    'A draw, 4:4.',
  ]);
  expect(progress.tallies.map(({ captured }) => captured)).toEqual([4, 4]);
  expect(progress.leads).toEqual([4, 0]);
  expect(follow({ board: { row: [0, 0, 0, 0, 0, 2], store: 0 } }, [6]).log.slice(1)).toEqual([
    'Ben sweeps the last 3 stones into the store.',
    'Ben wins 3:1.',
  ]);
});

test('relays and free moves are told and counted', () => {
  const { log, progress } = follow({ board: { row: [1, 0, 0, 1, 1, 0], store: 0 } }, [4]);
  expect(log).toEqual(['Ada sows hole 4: 1 relay, 1 to the store, moves again.']);
  expect(progress.tallies[0]).toMatchObject({ moves: 1, freeMoves: 1, relays: 1, longestRelay: 1 });
});

test('power-ups and special stones are told plainly', () => {
  const { match, feed } = follow({ set: ['mode=arcade'], board: { row: [0, 0, 0, 0, 1, 2], store: 0 } }, []);
  const log = [];
  const action = { hole: 6, powerUps: ['double-points'] };
  makeMove(match.view(0), action, 'half-hand', (event) =>
    log.push(mancalaCommentary.tell(event, feed)?.text),
  );
  expect(log.filter(Boolean)).toEqual([
    'Ada declares Double Points.',
    'Ada finds a special stone, Half Hand: only 1 stone is picked up.',
    'Ada sows hole 6: 1 to the store for 2 points, moves again.',
  ]);
});

test('a forfeit is told', () => {
  const { match, log } = follow({}, []);
  match.forfeit('left');
  expect(log).toEqual(['Ada forfeits.', 'Ben wins.']);
});
