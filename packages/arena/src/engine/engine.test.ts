import { Match, range } from '@parlor/core';
import { setupFor } from '@parlor/core/testing';
import { fuzz, playOn, sampleMatches } from '@parlor/core/testing/fuzz';
import { describe, expect, test } from 'vitest';
import { previewedChoices } from '../game-definition.ts';
import { compileGame } from '../game-files/index.ts';
import { countingGame, GAME_FILES, gameIn } from '../game-files/testing/index.ts';
import { startLine } from '../outside/protocol.ts';
import { ALL_GAMES, GAMES } from '../testing/index.ts';
import { engineTarget } from './testing/fuzz/index.ts';
import { askerOf, engineOf } from './testing/index.ts';

const liarsDice = gameIn(GAME_FILES.liarsDice);
const asJson = (value) => JSON.parse(JSON.stringify(value));

const fromView = (match, seed) => ({
  do: 'from-view',
  start: JSON.parse(startLine(match, match.actor)),
  view: match.view(match.actor),
  seed,
});

function expected(match) {
  const view = match.view(match.actor ?? 'public');
  const choices = match.actor === undefined ? [] : previewedChoices(match.game, view, match.terms);
  return asJson({ actor: match.actor ?? null, view, choices, outcome: match.outcome ?? null });
}

describe.each([...ALL_GAMES, gameIn(GAME_FILES.pig), liarsDice].map((game) => [game.name, game]))(
  '%s',
  (_, game) => {
    const maxTurns = game.takesTurnLimit ? 3 : undefined;

    test('a whole game goes as the referee has it, by choice and by action', async () => {
      const ask = askerOf(game);
      const match = new Match(game, setupFor(game, { seed: 5, maxTurns }));
      let answer = await ask({ do: 'new', seats: 2, seed: 5, maxTurns });
      for (let step = 0; match.actor !== undefined; step++) {
        expect(answer).toEqual({ match: 1, ...expected(match) });
        const choice = match.luckOf(match.actor).below(answer.choices.length);
        const { action } = answer.choices[choice];
        answer = await ask({ do: 'play', match: 1, ...(step % 2 ? { choice } : { action }) });
        match.play(action);
      }
      expect(answer).toEqual({ match: 1, ...expected(match) });
      expect(await ask({ do: 'play', match: 1, choice: 0 })).toEqual({ error: 'The game is over.' });
    });

    test("a bot's start line and view give its position back", async () => {
      const ask = askerOf(game);
      const open = sampleMatches(game, 40).filter(({ actor }) => actor !== undefined);
      expect(open).not.toEqual([]);
      for (const match of open) expect(await ask(fromView(match, 1))).toMatchObject(expected(match));
    });

    test('playouts follow their seed, share out one win, and leave the match as it was', async () => {
      const ask = askerOf(game);
      const before = await ask({ do: 'new', seed: 1, maxTurns });
      const playouts = (seed) =>
        ask({ do: 'playouts', match: 1, players: ['random', 'Random'], count: 21, seed });
      const first = await playouts(0);
      expect(first.shares[0] + first.shares[1]).toBeCloseTo(1);
      expect(await playouts(0)).toEqual(first);
      expect([await playouts(2), await playouts(3)]).not.toEqual([first, first]);
      expect(await ask({ do: 'clone', match: 1 })).toEqual({ ...before, match: 2 });
    });
  },
);

describe('a match from a view holds the true secret no more often than chance', () => {
  const TRIES = 1500;
  /** Four standard deviations. */
  const expectChance = (hits, mean) => expect(Math.abs(hits - mean)).toBeLessThan(4 * Math.sqrt(mean));

  // The engine is even given the true match's seed.
  test("Mia's roll", async () => {
    const ask = askerOf(GAMES.mia);
    let [hits, mean] = [0, 0];
    for (const seed of range(TRIES)) {
      const match = new Match(GAMES.mia, setupFor(GAMES.mia, { seed }));
      match.play({ roll: true });
      const { roll } = match.view('host');
      const imagined = await ask(fromView(match, seed));
      const { view } = await ask({ do: 'play', match: imagined.match, action: { look: true } });
      hits += Number(view.roll === roll);
      mean += roll[0] === roll[1] ? 1 / 36 : 2 / 36;
    }
    expectChance(hits, mean);
  });

  test("another's cup in a game file", async () => {
    const ask = askerOf(liarsDice);
    let hits = 0;
    for (const seed of range(TRIES)) {
      const match = new Match(liarsDice, setupFor(liarsDice, { seed, set: ['dice=1'] }));
      const imagined = await ask(fromView(match, seed));
      const { view } = await ask({ do: 'play', match: imagined.match, choice: 0 });
      hits += Number(view.cups[1][0] === match.view(1).cups[1][0]);
    }
    expectChance(hits, TRIES / 6);
  });

  test("another's card in Risk", async () => {
    const { risk } = GAMES;
    const [ask, board] = [askerOf(risk), risk.maps.builtIn.get('oceania')()];
    let [hits, mean] = [0, 0];
    for (const seed of range(400)) {
      const match = new Match(risk, setupFor(risk, { seed, board }));
      const isReady = ({ phase, mover, hands }) => phase === 'fortify' && hands[1 - mover].length > 0;
      while (match.actor !== undefined && !isReady(match.view('host'))) playOn(match, 1);
      if (match.actor === undefined) continue;
      const other = 1 - match.actor;
      const imagined = await ask(fromView(match, seed));
      const { view } = await ask({ do: 'play', match: imagined.match, action: { type: 'end-move' } });
      const { hands } = match.view('host');
      hits += Number(view.hands[other][0].territory === hands[other][0].territory);
      mean += 1 / (board.territories.length - hands[match.actor].length);
    }
    expect(mean).toBeGreaterThan(20);
    expectChance(hits, mean);
  });
});

test('a clone has the same dice to come, or those of its seed', async () => {
  const ask = askerOf(GAMES.yatzy);
  await ask({ do: 'new', seed: 1 });
  await ask([undefined, 9, 9].map((seed) => ({ do: 'clone', match: 1, seed })));
  const answers = await ask([1, 2, 3, 4].map((match) => ({ do: 'play', match, action: { keep: [] } })));
  const [own, same, other, otherAgain] = answers.map(({ view }) => view.dice.join());
  expect([same, otherAgain, other === own]).toEqual([own, other, false]);
});

test('an amount is taken from the range, on a named map', async () => {
  const ask = askerOf(GAMES.risk);
  let answer = await ask({ do: 'new', seed: 1, map: 'oceania' });
  while (answer.view.phase === 'opening') answer = await ask({ do: 'play', match: 1, choice: 0 });
  const { view } = await ask({ do: 'play', match: 1, choice: 0, amount: 1 });
  expect([view.territories.length, view.toPlace]).toEqual([13, answer.view.toPlace - 1]);
});

test('built-in bots move by themselves, and the better one wins its playouts', async () => {
  const ask = askerOf(GAMES.mancala);
  let answer = await ask({ do: 'new', seed: 1, settings: { mode: 'Kalah' }, players: ['hard', null] });
  const { shares } = await ask({
    do: 'playouts',
    match: 1,
    players: ['random', 'medium'],
    count: 20,
    seed: 1,
  });
  expect(shares[1]).toBeGreaterThan(0.7);
  while (answer.outcome === null) {
    expect(answer.actor).toBe(1);
    answer = await ask({ do: 'play', match: 1, choice: 0 });
  }
  expect(answer.outcome.places).toEqual([1, 2]);
});

test("Mia's master, who learns from events, can sit down in the middle of a round", async () => {
  const ask = askerOf(GAMES.mia);
  for (const match of sampleMatches(GAMES.mia, 12).slice(8, 14)) {
    const request = {
      do: 'playouts',
      match: (await ask(fromView(match, 1))).match,
      players: 'master',
      count: 1,
    };
    expect(await ask(request)).toHaveProperty('shares');
  }
});

const kalah = new Match(GAMES.mancala, setupFor(GAMES.mancala, { set: ['mode=kalah'] }));
const withView = (changes) => ({ ...fromView(kalah, 1), view: { ...kalah.view(0), ...changes } });

test.each([
  ['{"do":', 'It is not JSON'],
  [7, 'A request is an object with "do"'],
  [{ do: 'playout' }, 'Did you mean "playouts"?'],
  [{ do: 'play', match: 7, choice: 0 }, 'There is no match 7.'],
  [{ do: 'play', match: 1 }, 'Give "choice" or "action"'],
  [{ do: 'play', match: 1, choice: 6 }, 'They run from 0 to 5.'],
  [{ do: 'play', match: 1, action: { hole: 9 } }, 'Illegal action: There is no hole 9.'],
  [{ do: 'new', setings: {} }, '"setings"'],
  [{ do: 'new', settings: { mode: 'kala' } }, 'The setting mode cannot be "kala".'],
  [{ do: 'new', seats: 3 }, 'Mancala takes 2 players, not 3.'],
  [{ do: 'new', map: 'world' }, 'not played on a map'],
  [{ do: 'playouts', match: 1, count: 1, players: ['random'] }, 'The match has 2 seats'],
  [{ do: 'playouts', match: 1, count: 1, players: 'gredy' }, 'Did you mean "greedy"?'],
  [{ do: 'playouts', match: 1, count: 1_000_001 }, 'count: Too big'],
  [{ ...fromView(kalah, 1), start: { game: 'mia', players: [] } }, 'This is the engine of mancala'],
  [withView({ south: [-1] }), 'view.south'],
  [withView({ south: [1] }), 'The view does not fit'],
  [withView({ south: [2 ** 50, 0, 0, 0, 0, 0] }), 'The view does not fit'],
  [range(1001).map(() => ({ do: 'drop', match: 1 })), 'limit of 1,000 requests'],
])('a bad request is refused, and changes nothing: %#', async (request, reason) => {
  const engine = engineOf(GAMES.mancala);
  const before = JSON.parse(await engine.answer('{"do":"new","seed":1}'));
  const answer = await engine.answer(typeof request === 'string' ? request : JSON.stringify(request));
  expect(JSON.parse(answer)).toEqual({ error: expect.stringContaining(reason) });
  expect(JSON.parse(await engine.answer('{"do":"clone","match":1}'))).toEqual({ ...before, match: 2 });
});

test('playouts end in an error where an impossible view leaves a seat no choice', async () => {
  const [ask, match] = [askerOf(GAMES.yatzy), new Match(GAMES.yatzy, setupFor(GAMES.yatzy))];
  const request = asJson(fromView(match, 1));
  request.view.sheets[0].open = ['ones'];
  await ask(request);
  expect((await ask({ do: 'playouts', match: 1, count: 1, seed: 1 })).error).toContain('no position');
});

test('each view of a game of Risk fits, but not one whose counts disagree with its map', async () => {
  const { risk } = GAMES;
  const board = risk.maps.builtIn.get('oceania')();
  const match = new Match(risk, setupFor(risk, { seats: 5, board, maxTurns: 40 }));
  const request = asJson(fromView(match, 1));
  request.view.territories[0].owner = (request.view.territories[0].owner + 1) % 5;
  expect((await askerOf(risk)(request)).error).toContain('at odds with itself');
  while (match.actor !== undefined) {
    if (match.stepCount === 200) match.forfeit('It left.');
    else playOn(match, 1);
    expect(risk.fitsTerms(match.view('public'), match.terms)).toBe(true);
  }
  expect(match.view('public').players.map(({ status }) => status)).toContain('eliminated');
});

test('in an array a refusal stops no other request, and a dropped match is gone', async () => {
  const drop = { do: 'drop', match: 1 };
  expect(await askerOf(GAMES.mia)([{ do: 'new' }, drop, drop, { do: 'new' }])).toMatchObject([
    { match: 1 },
    { dropped: 1 },
    { error: 'There is no match 1.' },
    { match: 2 },
  ]);
});

test('past the limit of open matches, one must be dropped first', () => {
  const engine = engineOf(compileGame(countingGame()));
  engine.answer('{"do":"new"}');
  const clone = () => JSON.parse(engine.answer('{"do":"clone","match":1}'));
  for (let open = 1; open < 100_000; open++) engine.answer('{"do":"clone","match":1}');
  expect(clone().error).toContain('limit of 100,000 open matches');
  engine.answer('{"do":"drop","match":2}');
  expect(clone().match).toBe(100_001);
});

test("a game file's mistake is an answer, with its line", async () => {
  const ask = askerOf(compileGame(countingGame({ apply: '(state) => state.none.such' })));
  await ask({ do: 'new' });
  expect((await ask({ do: 'play', match: 1, choice: 0 })).error).toMatch(
    /count\.js:7: apply threw TypeError/,
  );
});

test('damaged requests are refused in one line, or answered', () => {
  const { faults, accepted } = fuzz(engineTarget(), 2000);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(300);
});
