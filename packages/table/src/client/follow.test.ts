import { expect, test } from 'vitest';
import { messageSchema } from '../protocol/index.ts';
import { Follower } from './follow.ts';

const status = {
  seats: [{ kind: 'person' }],
  held: [],
  owner: 0,
  watchers: 1,
  ranking: 'solo',
  openCards: false,
  canUndo: false,
  undo: null,
  coach: null,
  trouble: null,
};
const about = {
  game: 'count',
  title: 'Count',
  round: 1,
  terms: { settings: {}, board: null, rights: [{ person: true, cheat: false }], maxTurns: null },
  rules: [],
  scoreUnit: 'points',
  turnUnit: 'turn',
  bots: [],
  noHints: null,
};
const at = (step, more = {}) =>
  messageSchema.parse({
    type: 'table',
    ...status,
    ...{
      step,
      seat: null,
      players: ['Ada'],
      actor: 0,
      viewer: 'public',
      mover: 0,
      choices: [],
      outcome: null,
    },
    ...{ view: `view ${step}`, events: [step], log: [{ text: `line ${step}` }] },
    ...more,
  });
const past = { steps: [{ events: [0] }], log: [{ text: 'line 0' }] };

test('a panel hears the past, then each step once', () => {
  const follower = new Follower();
  const heard = [];
  follower.take(at(1, { about, past })).feed.updates.subscribe(({ events }) => heard.push(...events));
  follower.take(at(2));
  const known = follower.take({ type: 'status', ...status, watchers: 2 });
  expect(heard).toEqual([0, 1, 2]);
  expect(known).toMatchObject({ about, step: 2, watchers: 2, before: 'view 1' });
  expect(known.log.map(({ text }) => text)).toEqual(['line 0', 'line 1', 'line 2']);
});

test('a jump forgets the steps that were undone', () => {
  const follower = new Follower();
  follower.take(at(1, { about, past }));
  const { feed } = follower.take(at(2));
  const known = follower.take(at(1, { past }));
  expect(known.feed).not.toBe(feed);
  expect(known.before).toBeUndefined();
  expect(known.log.map(({ text }) => text)).toEqual(['line 0', 'line 1']);
});
