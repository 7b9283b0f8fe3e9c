import { gridMap } from '@parlor/boards/risk/testing';
import { lineUp } from '@parlor/arena';
import { AMPLE_MS } from '@parlor/arena/outside/testing';
import { ALL_GAMES, GAME_NAMES, GAMES } from '@parlor/arena/testing';
import { accept, range, refuse } from '@parlor/core';
import { DojoTally } from '@parlor/observers/mia';
import { discardGame, unfinishedGames } from '@parlor/persistence';
import { household } from '@parlor/persistence/testing';
import { BehaviorSubject } from 'rxjs';
import { ReviewPage } from '../coach/review-page.tsx';
import { TryAgainPage } from '../coach/try-again-page.tsx';
import { DojoPage } from '../mia/dojo/dojo-page.tsx';
import { RecordPage } from '../history/record-page.tsx';
import { NO_OFFERS } from '../risk/testing/table.ts';
import { Home } from '../screens/home.tsx';
import { TablePage } from '../table/table-page.tsx';
import { choose, HOME } from './home.ts';
import { openApp, openTable } from './index.tsx';
import {
  openHousehold,
  openProgress,
  QUICK,
  solvingServices,
  stalledServices,
  STEERING,
  steeringRecord,
} from './world.tsx';

/** What the topmost layer shows, and the keys or the deed that lead on from there. */
type Stop = readonly [shows: RegExp, ...onward: (string | ((app) => Promise<unknown>))[]];

/** A screen or a dialog, and the way there: it is the last stop. */
export interface Scene {
  readonly name: string;
  readonly open: (options) => ReturnType<typeof openApp>;
  readonly way: readonly Stop[];
}

const scene = (name: string, open: Scene['open'], ...way: Stop[]): Scene => ({ name, open, way });
const titled = (title: string) => new RegExp(`^ ${title}`);
const boxed = (title: string) => new RegExp(`╭─ ${title}`);
const times = (count: number, key: string) => range(count).map(() => key);

const guest = (preferences?) => (options) => openHousehold({ ...options, preferences });
const administrator = (options) => openHousehold(options, { loggedIn: true });
const NEWS = titled('Since your last login');
const menu = (item: string): Stop => [new RegExp(`${HOME}[^]*  ${item}  `), (app) => choose(app, item)];
const ownMenu = (item: string): Stop[] => [[NEWS, 'escape'], menu(item)];
const ADMIN = /^ Administration[^]*n new/;
const SHORT_RUN = {
  'tournament.game': 'mancala',
  'tournament.mancala': { maps: [], players: ['greedy', 'random'], games: '20', maxTurns: '', settings: {} },
};
const RUN = /^ Tournament[^]*Standings/;

const PAGES = [
  scene('home', guest(), [new RegExp(HOME)]),
  scene(
    'home without a database',
    (options) => openApp(<Home />, { ...options, database: refuse(STEERING) }),
    [new RegExp(HOME)],
  ),
  scene('help', guest(), [new RegExp(HOME), '?'], [boxed('Help')]),
  ...GAME_NAMES.map((game) =>
    scene(`set-up of ${game}`, guest(), menu(GAMES[game].title), [/^ \w+ · New game/]),
  ),
  scene('an invalid map', guest(), menu('Risk'), [/‹ world[^]*Maps \(6/, 'left'], [/^ Risk · New game/]),
  scene(
    'save rules',
    guest(),
    menu('Mancala'),
    [/^ Mancala · New game/, 'down', 'down'],
    [/s save/, 's'],
    [boxed('Save these rules')],
  ),
  scene('continue', guest(), menu('Continue'), [titled('Continue')]),
  scene('discard a game', guest(), menu('Continue'), [/^ Continue[^]*x discard/, 'x'], [boxed('Discard')]),
  scene('puzzles', administrator, ...ownMenu('Puzzles'), [titled('Puzzles')]),
  scene(
    'finding a puzzle',
    guest(),
    menu('Puzzles'),
    [titled('Puzzles'), 'enter'],
    [titled('Farkle puzzles')],
  ),
  scene('tournament form', guest(), menu('Tournament'), [/^ Tournament(?![^]*Standings)/]),
  scene('tournament run', guest(SHORT_RUN), menu('Tournament'), [/20 games/, 'enter'], [RUN]),
  scene('simulation', guest(), menu('Simulation'), [titled('Simulation')]),
  scene('history', guest(), menu('History'), [titled('History')]),
  scene('export', guest(), menu('History'), [titled('History'), 'e'], [boxed('Export')]),
  scene('log in', guest(), menu('Log in'), [titled('Log in')]),
  scene(
    'password',
    guest(),
    menu('Log in'),
    [titled('Log in'), ...times(3, 'up'), 'enter'],
    [/type your password/],
  ),
  scene('sign up', guest(), menu('Sign up'), [titled('Sign up')]),
  scene(
    'waiting for approval',
    guest(),
    menu('Sign up'),
    [titled('Sign up'), 'Zed', 'enter'],
    [boxed('Waiting for approval')],
  ),
  scene(
    'image browser',
    guest(),
    menu('Sign up'),
    [titled('Sign up'), ...times(5, 'down'), 'enter'],
    [titled('Pick an image')],
  ),
  scene('news', administrator, [NEWS]),
  scene('leaderboard', administrator, ...ownMenu('Leaderboard'), [titled('Leaderboard')]),
  scene(
    'ratings',
    administrator,
    ...ownMenu('Leaderboard'),
    [titled('Leaderboard'), 'tab', 'tab'],
    [/by rating[^]*±/],
  ),
  scene('people', administrator, ...ownMenu('People'), [titled('People')]),
  scene('profile', administrator, ...ownMenu('Profile'), [titled('Profile')]),
  scene('progress', openProgress, [/^ Progress[^]*What cost you most/]),
  scene(
    'edit profile',
    administrator,
    ...ownMenu('Profile'),
    [titled('Profile'), 'e'],
    [titled('Edit profile')],
  ),
  scene('administration', administrator, ...ownMenu('Admin'), [ADMIN]),
  scene('usage', administrator, ...ownMenu('Admin'), [ADMIN, 'tab'], [/^ Administration(?![^]*n new)/]),
  scene('approval', administrator, ...ownMenu('Admin'), [ADMIN, 'o'], [boxed('Approval of')]),
  scene('new user', administrator, ...ownMenu('Admin'), [ADMIN, 'n'], [titled('New user')]),
  scene('remove a profile', administrator, ...ownMenu('Admin'), [ADMIN, 'end', 'x'], [boxed('Remove this')]),
  scene('new password', administrator, ...ownMenu('Admin'), [ADMIN, 'end', 'p'], [boxed('New password')]),
];

const table = (game, players, more?) => (options) =>
  openTable(game, {
    ...options,
    players,
    set: QUICK[game],
    services: solvingServices,
    preferences: NO_OFFERS,
    ...more,
  });
const rankedTable = async (options) => {
  const { database, bo } = await household();
  return table('mancala', ['you', 'random'], { database: accept(database), profiles: [bo] })(options);
};
/** For the table of two people, which is played at a pace, so that keys also meet the animations. */
const VARIED = {
  risk: ['wilds=2'],
  farkle: ['target=1000', 'combos=all'],
  yatzy: ['order=forced'],
  mia: ['points=1'],
  mancala: ['stones=1', 'mode=arcade'],
};
const paced = (pace: string) => ({ ...NO_OFFERS, pace });

function steeringMap(columns: number, rows: number) {
  const { continents, territories } = gridMap(columns, rows, { continents: 3 });
  const steer = (name: string) => name.slice(-3) + STEERING;
  return {
    name: STEERING,
    continents: continents.map(({ name, value }) => ({ name: steer(name), value })),
    territories: territories.map(({ name, continent, neighbours }) => ({
      name: steer(name),
      continent: steer(continent),
      neighbours: neighbours.map(steer),
    })),
  };
}

/** Every move of a record, as if each had cost something. */
function MistakesPage({ game, record }) {
  const moves = record.steps.map((_, step) => ({ step, cost: 1, played: { label: STEERING } }));
  return <TryAgainPage game={game} record={record} moves={moves} onAnswer={() => undefined} />;
}

function recordPage(Page, game) {
  const played = steeringRecord(game, 2);
  const left = { ...played, steps: played.steps.slice(0, played.steps.length >> 1), outcome: null };
  return (options) =>
    openApp(<Page game={GAMES[game]} record={options.seed % 2 ? played : left} />, {
      ...options,
      services: solvingServices,
    });
}

const GAME_SCENES = GAME_NAMES.flatMap((game) => {
  const atTable: Stop = [titled(GAMES[game].title)];
  return [
    scene(`${game} against a bot`, table(game, ['you', 'random']), atTable),
    scene(
      `${game} with two people`,
      table(game, ['you', 'you'], { set: VARIED[game], preferences: paced('fast') }),
      atTable,
    ),
    scene(`replay of ${game}`, (options) => recordPage(RecordPage, game)(options), [/Step \d/]),
    scene(`review of ${game}`, (options) => recordPage(ReviewPage, game)(options), [/Costliest/]),
    scene(`trying again in ${game}`, recordPage(MistakesPage, game), [/^ +Try again ·/]),
    scene(
      `the answer in ${game}`,
      recordPage(MistakesPage, game),
      [/^ +Try again ·/, 'h'],
      [boxed('The answer')],
    ),
  ];
});

/** It answers with rubbish, which ends the game, and writes to its log first. */
function steeringBotTable(options) {
  const text = JSON.stringify(STEERING);
  const program = `console.error(${text}); process.stdin.on('data', () => setTimeout(console.log, 50, '{id ' + ${text}))`;
  const bot = { name: 'guest', words: [process.execPath, '-e', program] };
  const players = lineUp(GAMES.yatzy, [{ player: 'greedy' }, { player: bot.name }], { outside: [bot] });
  const plan = {
    game: GAMES.yatzy,
    settings: GAMES.yatzy.settings.defaults,
    maxTurns: null,
    players: players.map((seat, index) => ({ ...seat, name: `${index}${STEERING}` })),
    outside: { bots: [bot] },
    timeMs: AMPLE_MS,
  };
  return openApp(<TablePage plan={plan} seed={1} />, options);
}

async function brokenDatabaseTable(options) {
  const { database } = await household();
  database.script('PRAGMA query_only = ON');
  return table('mancala', ['you', 'you'], { database: accept(database) })(options);
}

/** Its game is discarded, as from another window, between two moves. */
async function overtakenTable(options) {
  const app = await table('mancala', ['you', 'you'], { set: [] })(options);
  await app.until('Enter sow');
  await app.press('right', 'enter');
  await app.until('Enter sow');
  discardGame(app.database, unfinishedGames(app.database, ALL_GAMES, 1)[0].id);
  await app.press('right', 'enter');
  return app;
}

function dojo(options) {
  const players = range(40).map((index) => `${index}${STEERING}`);
  const tally = new DojoTally();
  for (const player of players) tally.enter(player);
  tally.add({ players, losers: players.slice(-1), reason: 'DID_NOT_TAKE_TURN' });
  tally.tick();
  const standings = tally.standings(() => 'playing');
  const board = { addresses: ['127.0.0.1:9000'], rounds: 1, missing: 0, spectators: 0, standings };
  return openApp(<DojoPage boards={new BehaviorSubject(board)} />, options);
}

const riskOn = (board) => table('risk', ['you', 'benevolent'], { board });
const riskWith = (...set) => table('risk', ['you', 'benevolent'], { board: steeringMap(4, 3), set });
const pad = (game, set) => table(GAMES[game].scorePad, ['you', 'you', 'you'], { set });
const OPENING = /^ Risk[^]*a automatic/;
const mancala = table('mancala', ['you', 'random']);
const slowBots = table('mancala', ['random', 'random'], { set: [], preferences: paced('slow') });
const firstOf = (open) => (options) => open({ ...options, seed: 1 });
const stalled = (players, preferences?) => (options) =>
  table('farkle', players, { services: stalledServices(), preferences })(options);

const TABLE_SCENES = [
  scene('risk on a large map', riskOn(steeringMap(15, 12)), [OPENING, 'a'], [titled('Risk')]),
  scene('risk: find', riskOn(steeringMap(4, 3)), [/^ Risk[^]*Domination/, '/'], [/Enter go there/]),
  scene('risk: log', riskOn(steeringMap(4, 3)), [OPENING, 'a'], [/Enter \+1/, 'l'], [boxed('Log')]),
  scene('risk: statistics', riskOn(steeringMap(4, 3)), [OPENING, 'v'], [boxed('Add to the statistics')]),
  scene('risk: claiming', riskWith('deal=claim', 'goal=capitals'), [/Enter claim/]),
  scene('risk: a capital', riskWith('armies=spread', 'goal=capitals'), [/make it the capital/]),
  scene('risk: mission', riskWith('goal=missions'), [OPENING, 'o'], [boxed('Mission')]),
  scene('risk: hint', riskOn(steeringMap(4, 3)), [OPENING, 'h'], [/Enter play it/]),
  scene('set-up of a score pad', guest(), menu('Yatzy'), [/d real dice/, 'd'], [/^ Yatzy pad · New game/]),
  scene('yatzy pad', pad('yatzy', ['sheet=yahtzee']), [titled('Yahtzee pad')]),
  scene('farkle pad', pad('farkle', QUICK.farkle), [titled('Farkle pad')]),
  scene('leaving', mancala, [titled('Mancala'), 'escape'], [boxed('Leave the table')]),
  scene('resigning', table('mia', ['you', 'you', 'you']), [titled('Mia'), 'r'], [boxed('Resign')]),
  scene('rules', mancala, [titled('Mancala'), '?'], [boxed('Help')]),
  scene('paused', slowBots, [/p pause/, 'p'], [boxed('Paused')]),
  scene('hint', table('farkle', ['you', 'you']), [/h hint/, 'h'], [boxed('The coach')]),
  scene('asking for a ranked hint', rankedTable, [/h hint/, 'h'], [boxed('Ask the coach')]),
  scene('turning on the tutor in a ranked game', rankedTable, [/h hint/, 't'], [boxed('Let the tutor')]),
  scene(
    'undoing in a ranked game',
    rankedTable,
    [/h hint/, 'right', 'enter'],
    [/u undo/, 'u'],
    [boxed('Undo your last')],
  ),
  scene('waiting for a table', stalled(['you', 'master']), [/^ Farkle[^]*Esc back/]),
  scene(
    'waiting for the tutor',
    firstOf(stalled(['you', 'random'], { tutor: true })),
    [/Ways to keep/, 'down', 'b'],
    [/^\s*$|╭─ The tutor/],
  ),
  scene(
    'blunder',
    firstOf(table('farkle', ['you', 'master'], { preferences: { tutor: true } })),
    [/Ways to keep/, 'down', 'down', 'b'],
    [boxed('That would be a blunder')],
  ),
  scene(
    'covered',
    table('mia', ['you', 'you']),
    [/Enter roll/, 'enter'],
    [/l look/, 'l'],
    [boxed('For your eyes only')],
  ),
  scene(
    'mia: too low',
    table('mia', ['you', 'you']),
    [/Enter roll/, 'enter'],
    [/l look/, 'b', '5', '4', 'enter'],
    [/d roll/, 'd'],
    [/l look/, 'b'],
    [/Pick a value/, '3', '1', 'enter'],
    [boxed('Too low')],
  ),
  scene(
    'not saved',
    brokenDatabaseTable,
    [/Enter sow|Not saved/, (app) => app.text().includes('Not saved') || app.press('right', 'enter')],
    [boxed('Not saved')],
  ),
  scene('out of date', overtakenTable, [boxed('This table has stopped')]),
  scene('result', table('mancala', ['random', 'random']), [/╭─[^]*r rematch/]),
  scene("an outside bot's fault", steeringBotTable, [/╭─[^]*r rematch/]),
  scene("an outside bot's log", steeringBotTable, [/r rematch/, 's'], [/Step 0/, 'end'], [/Step \d/]),
  scene('dojo', dojo, [titled('Mia dojo')]),
];

export const SCENES: readonly Scene[] = [...PAGES, ...GAME_SCENES, ...TABLE_SCENES];
