import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GAME_NAMES } from '@parlor/arena/testing';
import { REPOSITORY, scratchFolder } from '@parlor/platform/testing';
import { beforeEach, describe, expect, test, vi } from 'vitest';

const BUILT = join(REPOSITORY, 'dist', 'library');
const built = (entry) => import(pathToFileURL(join(BUILT, `${entry}.js`)).href);
const parlor = await built('index');
const { advise, createMatch, matchFromView, review, simulate, solve, sweep, tournament } = parlor;
const { default: pig } = await import(pathToFileURL(join(REPOSITORY, 'examples', 'games', 'pig.js')).href);

let home;
beforeEach(() => void vi.stubEnv('PARLOR_HOME', (home = scratchFolder())));

const node = (args, cwd) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
const command = (words) =>
  JSON.parse(node([join(REPOSITORY, 'dist', 'parlor.js'), ...words.split(' '), '--json'], home).stdout);
const first = { name: 'first', decide: ({ choices }) => choices[0].action };

function playOn(match, steps = Infinity) {
  for (let step = 0; step < steps && match.actor !== undefined; step++)
    match.play(match.choices().at(-(step % 2)).action);
  return match;
}

test('the surface is what was picked', async () => {
  const entries = await Promise.all(
    GAME_NAMES.map(async (game) => [
      game,
      Object.keys(await built(game))
        .sort()
        .join(' '),
    ]),
  );
  expect({ parlor: Object.keys(parlor).sort().join(' '), ...Object.fromEntries(entries) }).toEqual({
    parlor: 'advise createMatch matchFromView review simulate solve sweep tournament',
    risk: 'battleLosses battleOdds builtInMap risk throwOdds',
    farkle: 'farkle farkleChance keepsOf',
    yatzy:
      'BOXES SHEETS THROWS aimFor chanceOfEqualThrows countsOf diceOf distanceTo scoreDistribution scoreOf throwOf yatzy',
    mia: 'VALUES chanceOfAtLeast isHigher mia rankOf valueOfDice',
    mancala: 'makeMove mancala movesAt',
  });
});

test('its types import nothing from outside it', () => {
  const files = readdirSync(BUILT, { recursive: true }).filter((file) => file.endsWith('.d.ts'));
  const sources = files.flatMap((file) => [
    ...readFileSync(join(BUILT, file), 'utf8').matchAll(/from '(.*?)'/g),
  ]);
  expect(sources.length).toBeGreaterThan(10);
  expect(sources.map(([, source]) => source).filter((source) => !source.startsWith('.'))).toEqual([]);
});

test("the manual's programs run in another project, and end by themselves", () => {
  const project = scratchFolder();
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(REPOSITORY, join(project, 'node_modules', 'parlor'), 'junction');
  const { status, stdout, stderr } = node([join(REPOSITORY, 'scripts', 'check-library.mjs')], project);
  expect([status, stderr], stdout).toEqual([0, '']);
});

describe.each(GAME_NAMES)('a match of %s', (game) => {
  const options = { seed: 3, ...(game === 'risk' && { map: 'oceania', maxTurns: 3 }) };

  test('has a record that the command replays', async () => {
    const match = playOn(await createMatch(game, options));
    writeFileSync(join(home, 'game.json'), JSON.stringify(match.record()));
    expect(command('replay game.json').scores).toEqual(match.outcome.scores);
  });

  test('goes on alike in a clone, which leaves it as it was', async () => {
    const match = playOn(await createMatch(game, options), 3);
    const before = match.view(0);
    const copy = playOn(match.clone());
    expect(match.view(0)).toEqual(before);
    expect(playOn(match).record()).toEqual(copy.record());
  });

  test('can be taken up from a view, and played to its end', async () => {
    const match = playOn(await createMatch(game, options), 3);
    const other = await matchFromView(game, match.view(match.actor), { ...options, seed: 9 });
    expect([other.actor, other.view(other.actor), other.choices()]).toEqual([
      match.actor,
      match.view(match.actor),
      match.choices(),
    ]);
    expect(playOn(other).outcome.scores).toHaveLength(2);
  });
});

test('a clone with a seed has other dice, and so no record', async () => {
  const match = playOn(await createMatch('yatzy', { seed: 1 }), 5);
  const [one, again, other] = [8, 8, 9].map((seed) => playOn(match.clone({ seed })));
  expect(one.view()).toEqual(again.view());
  expect(one.view()).not.toEqual(other.view());
  expect(() => one.record()).toThrow('This match has no record');
});

test('what a caller does to a view or a choice does not reach the game', async () => {
  const match = await createMatch('mancala');
  match.view(0).south.fill(0);
  match.choices()[0].action.hole = 5;
  expect([match.view(0).south[0], match.choices()[0].action]).toEqual([4, { hole: 1 }]);
});

test.each([
  [() => createMatch('mancla'), 'Did you mean "mancala"?'],
  [() => createMatch('mancala', { seats: 3 }), 'Mancala takes 2 players, not 3.'],
  [() => createMatch('mancala', { setings: {} }), 'Did you mean "settings"?'],
  [() => createMatch('mancala', { settings: { mode: 'kala' } }), 'The setting mode cannot be "kala"'],
  [() => createMatch('mia', { map: 'world' }), 'Mia is not played on a map.'],
  [async () => (await createMatch('mancala')).play({ hole: 9 }), 'Illegal action {"hole":9}: '],
  [async () => (await createMatch('mancala')).play({ action: { hole: 1 } }), 'Illegal action'],
  [async () => (await createMatch('mia')).view('host'), 'There is no seat "host".'],
  [async () => matchFromView('risk', (await createMatch('risk')).view(0), { map: 'rome' }), 'does not fit'],
  [async () => matchFromView('risk', (await createMatch('risk', { seats: 4 })).view(0)), 'does not fit'],
  [() => tournament('mia', { players: [{ name: 'x' }, 'random'] }), 'a decide function'],
  [() => tournament('mia', { players: [{ ...first, name: 'honest' }, 'random'] }), 'is taken'],
  [() => simulate('mia', { player: 'random' }), 'cannot be played alone'],
  [() => advise('yatzy', { open: ['chance'], upper: 0, dice: [9], throwsLeft: 2 }), 'dice'],
  [() => solve('risk'), 'Risk cannot be solved.'],
])('wrong call %# is refused with its reason', async (call, reason) => {
  await expect(call()).rejects.toThrow(reason);
});

test('runs and answers are what the commands print, and nothing but tables is stored', async () => {
  const settings = { target: 1000 };
  const answers = [
    await tournament('farkle', { players: ['master', 'greedy'], games: 20, seed: 1, settings }),
    await simulate('yatzy', { player: 'greedy', count: 20, seed: 1 }),
    await advise('farkle', { me: 0, opponent: 0, turnTotal: 0, roll: [1, 2, 3, 4, 6, 6] }, { settings }),
    await sweep('farkle', {
      players: ['greedy'],
      vary: { seats: [1, 3], combos: [[], ['straight']] },
      games: 40,
      seed: 1,
      settings,
    }),
  ];
  const record = playOn(await createMatch('farkle', { seed: 1, settings })).record();
  const [reviewed, solved] = [await review(record), await solve('farkle', { settings })];
  expect(readdirSync(home)).toEqual(['cache']);
  writeFileSync(join(home, 'game.json'), JSON.stringify(record));
  expect([...answers, reviewed, solved]).toEqual([
    command('tournament farkle --players master,greedy --games 20 --seed 1 --set target=1000'),
    command('simulate yatzy --player greedy --count 20 --seed 1'),
    command('advise farkle 123466 --set target=1000'),
    command(
      'sweep farkle --players greedy --vary seats=1,3 --vary combos=none,straight --games 40 --seed 1 --set target=1000',
    ),
    command('review game.json'),
    { ...command('solve farkle --set target=1000'), seconds: expect.any(Number) },
  ]);
});

describe("one's own bot", () => {
  const against = (bot, game = 'mia') => tournament(game, { players: [bot, 'random'], games: 4, seed: 1 });

  test('plays the same games whether it answers at once or later', async () => {
    expect(await against({ ...first, decide: async (decision) => first.decide(decision) })).toEqual(
      await against(first),
    );
  });

  test('forfeits by an illegal action, and ends the run by an error', async () => {
    expect((await against({ name: 'bad', decide: () => undefined })).conclusion).toMatch(
      /^Forfeits decided it/,
    );
    await expect(against({ name: 'bad', decide: () => null.fault })).rejects.toThrow(TypeError);
  });

  test('learns nothing of the dice to come from its samples', async () => {
    let [foreseen, right, guesses] = [undefined, 0, 0];
    const decide = ({ view, choices, sample }) => {
      if (foreseen) right += Number(String(foreseen) === String(view.dice));
      const action = view.throwsLeft > 0 ? { keep: [] } : choices[0].action;
      const imagined = sample();
      imagined.play(action);
      foreseen = action.keep && imagined.view().dice;
      guesses += Number(Boolean(foreseen));
      return action;
    };
    await simulate('yatzy', { player: { name: 'seer', decide }, count: 10, seed: 1 });
    expect([guesses, right < 10]).toEqual([300, true]);
  });
});

test("a game file's object is played, solved and reviewed", async () => {
  const settings = { goal: 10 };
  const { standings } = await tournament(pig, { players: ['master', first], games: 100, seed: 1, settings });
  expect(standings.map(({ games, faults }) => [games, faults])).toEqual([
    [100, 0],
    [100, 0],
  ]);
  const { value } = await solve(pig, { settings });
  const record = playOn(await createMatch(pig, { seed: 1, settings })).record();
  expect((await review(record, { game: pig })).players[0].start).toBe(value);
  // An object has no source to key a table by, and another with the same name must not get this one's.
  expect(
    (await solve({ ...pig, scores: ({ scores }) => scores.map((score) => -score) }, { settings })).value,
  ).not.toBe(value);
  expect(existsSync(join(home, 'parlor.db'))).toBe(false);
});
