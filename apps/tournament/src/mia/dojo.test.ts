import { readFileSync } from 'node:fs';
import { LOSS_REASONS } from '@parlor/observers/mia';
import { expect, test } from 'vitest';
import { connect, joins, openDojo, register, runOutOfTime, simpleBot, tokenOf } from './testing/index.ts';

/** Two players who join each round and are otherwise moved by the test, and a spectator. */
async function scriptedTable() {
  const { dojo } = await openDojo();
  const spectator = await connect(dojo);
  await spectator.request('REGISTER_SPECTATOR;eve');
  const players = { ann: await register(dojo, 'ann', joins), bob: await register(dojo, 'bob', joins) };
  const turn = async (player, keyword) =>
    player.send(`${keyword};${tokenOf(await player.next('YOUR TURN'))}`);
  /** Rolls, and announces those dice or else the truth. Returns the roll. */
  const announce = async (player, dice) => {
    await turn(player, 'ROLL');
    const [, roll, token] = (await player.next('ROLLED')).split(';');
    player.send(`ANNOUNCE;${dice ?? roll};${token}`);
    return roll;
  };
  const order = async () =>
    (await spectator.next('ROUND STARTED'))
      .split(';')[2]
      .split(',')
      .map((name) => players[name]);
  return { dojo, spectator, players, turn, announce, order };
}

const formOf = (message) =>
  message
    .replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, 'TOKEN')
    .replace(/ann|bob/g, 'NAME')
    .replace(/[1-6],[1-6]/, 'DICE')
    .replace(/\d+/g, 'N');

/** What a receiver heard in each whole round, as one text a round. */
const roundsOf = (messages) =>
  messages
    .map(formOf)
    .join('\n')
    .match(/^ROUND STARTED[^]*?^SCORE.*/gm);

test("real clients meet each of the eight reasons, and hear what the original server's did", async () => {
  const { dojo, spectator, players, turn, announce, order } = await scriptedTable();
  const scripts = {
    SEE_BEFORE_FIRST_ROLL: async (first) => (await turn(first, 'SEE'), first),
    SEE_FAILED: async (first, second) => (await announce(first, '1,3'), await turn(second, 'SEE'), second),
    CAUGHT_BLUFFING: async (first, second) => (
      await announce(first, '6,6'),
      await turn(second, 'SEE'),
      first
    ),
    ANNOUNCED_LOSING_DICE: async (first, second) => (
      await announce(first, '5,4'),
      await announce(second, '4,5'),
      second
    ),
    LIED_ABOUT_MIA: async (first) => (await announce(first, '1,2'), first),
    DID_NOT_TAKE_TURN: async (first) => (await turn(first, 'DANCE'), runOutOfTime(), first),
    DID_NOT_ANNOUNCE: async (first) => (await announce(first, '7,1'), runOutOfTime(), first),
  };
  const points = { ann: 0, bob: 0 };
  const expectLoss = async (loser, reason) => {
    expect(await spectator.next('PLAYER LOST')).toBe(`PLAYER LOST;${loser.name};${reason}`);
    points[loser.name === 'ann' ? 'bob' : 'ann']++;
    expect(await spectator.next()).toBe(`SCORE;ann:${points.ann},bob:${points.bob}`);
  };
  for (const [reason, script] of Object.entries(scripts))
    await expectLoss(await script(...(await order())), reason);

  const transcript = readFileSync(new URL('fixtures/transcript.txt', import.meta.url), 'utf8');
  const original = ['ann', 'bob'].flatMap((name) =>
    roundsOf(
      Array.from(transcript.matchAll(new RegExp(`^server -> ${name} +(.*)`, 'gm')), ([, text]) => text),
    ),
  );
  for (const { heard } of Object.values(players)) {
    for (const round of roundsOf(heard.filter((message) => message !== 'HEARTBEAT')))
      expect(original).toContain(round);
  }

  for (let roll; roll !== '2,1';) {
    const [first, second] = await order();
    roll = await announce(first, '2,1');
    await (roll === '2,1' ? expectLoss(second, 'MIA') : expectLoss(first, 'LIED_ABOUT_MIA'));
  }
  const met = LOSS_REASONS.filter((reason) => dojo.board.standings.some(({ losses }) => losses[reason] > 0));
  expect(met).toEqual(LOSS_REASONS);
  expect(spectator.heard.filter((message) => /^(ROUND STARTING|YOUR TURN|ROLLED)/.test(message))).toEqual([]);
});

test("ANNOUNCE with no dice, a wrong token or keyword, or another's answer leaves the question open", async () => {
  const { spectator, turn, order } = await scriptedTable();
  const [first, second] = await order();
  await turn(first, 'ROLL');
  const token = tokenOf(await first.next('ROLLED'));
  second.send(`ANNOUNCE;6,6;${token}`);
  await second.request('REGISTER;');
  for (const junk of [`ANNOUNCE;${token}`, `ANNOUNCE;;${token}`, 'ANNOUNCE;5,5;token', `SEE;${token}`])
    first.send(junk);
  first.send(`ANNOUNCE;3,4;${token}\n`);
  expect(await spectator.next('ANNOUNCED')).toBe(`ANNOUNCED;${first.name};4,3`);
});

test('a seed gives the same rounds, whoever registers first', async () => {
  const finalScores = async (names, seed) => {
    const { dojo, ended } = await openDojo({ players: ['random'], waitFor: 3, rounds: 60, seed });
    for (const name of names) await register(dojo, name, simpleBot());
    return Object.fromEntries((await ended).standings.map(({ player, losses }) => [player, losses]));
  };
  const scores = await finalScores(['ann', 'bob'], 7);
  expect(await finalScores(['bob', 'ann'], 7)).toEqual(scores);
  expect(await finalScores(['ann', 'bob'], 8)).not.toEqual(scores);
});
