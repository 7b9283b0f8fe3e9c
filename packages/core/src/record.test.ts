import { describe, expect, test } from 'vitest';
import { parseJson } from './json.ts';
import { Match } from './match.ts';
import { playOut } from './player.ts';
import { readRecord, recordedGame, recordOf, recordText, replay } from './record.ts';
import { GAME_NAMES, GAMES } from './testing/games/index.ts';
import { anyBots, quickSetup } from './testing/index.ts';

function played(id) {
  const match = new Match(GAMES[id], quickSetup(GAMES[id]));
  playOut(match, anyBots(match));
  return recordOf(match);
}

test.each(GAME_NAMES)('a record of %s is read back whole, and replays', (id) => {
  const record = played(id);
  const read = readRecord(GAMES[id], JSON.parse(recordText(record)));
  expect(read).toEqual({ ok: true, value: record });
  expect(replay(GAMES[id], read.value).value.outcome).toEqual(record.outcome);
});

test('an old record is replayed under its own version of the rules, and keeps it', () => {
  const seen = [];
  const setup = (terms, ...rest) => (seen.push(terms.rulesVersion), GAMES.mia.setup(terms, ...rest));
  const later = { ...GAMES.mia, rulesVersion: 2, setup };
  const old = readRecord(later, played('mia')).value;
  expect(recordOf(replay(later, old).value).rulesVersion).toBe(1);
  expect(seen).toEqual([1]);
  expect(recordOf(new Match(later, quickSetup(later))).rulesVersion).toBe(2);
});

describe('a record that was tampered with', () => {
  const record = played('risk');
  const verdict = (changes) => {
    const read = readRecord(GAMES.risk, { ...record, ...changes });
    return (read.ok ? replay(GAMES.risk, read.value) : read).reason;
  };

  test.each([
    [{ format: 'other' }, /^It is not a game record/],
    [{ version: 3 }, /newer Parlor/],
    [{ rulesVersion: 99 }, /newer Parlor/],
    [{ game: 'rsik' }, /^It is a game of "rsik", not of "risk"/],
    [{ seed: -1 }, /^seed: /],
    [{ seed: record.seed + 1 }, /^steps\[\d+\] is illegal: /],
    [{ settings: { cards: 'many' } }, /^settings\.cards: /],
    [{ board: { ...record.board, territories: record.board.territories.slice(1) } }, /^board/],
    [{ seats: record.seats.slice(1) }, /takes 2 to 6 players, not 1/],
    [{ steps: [{ seat: 0, action: { type: 'fly' } }] }, /^steps\[0\]\.action/],
    [{ steps: [{ ...record.steps[0], seat: 1 }] }, /^steps\[0\] is illegal: Seat 0 is to decide/],
    [{ steps: record.steps.slice(0, -1) }, /its steps give an unfinished game/],
    [{ steps: [...record.steps, record.steps[0]] }, /The game is over/],
    [{ outcome: { ...record.outcome, scores: [42, 0] } }, /^It states .* but its steps give/],
  ])('is refused (case %#)', (changes, reason) => {
    expect(verdict(changes)).toMatch(reason);
  });

  test('is fine when it is only unfinished', () => {
    expect(verdict({ steps: record.steps.slice(0, 9), outcome: null })).toBeUndefined();
  });

  test.each(['', '{"format":', 'null', '[]'])('is refused in one line (text %#)', (text) => {
    const json = parseJson(text);
    expect((json.ok ? recordedGame(json.value) : json).reason).toMatch(/^It is not .{1,200}$/);
  });
});
