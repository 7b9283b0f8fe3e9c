import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAP_LIMITS } from '@parlor/core/risk';
import { REPOSITORY } from '@parlor/platform/testing';
import { expect, test } from 'vitest';

const UNITS = { MB: 1024 * 1024, s: 1000 };

/** For each row of the manual, the first figure of its limit, in bytes or milliseconds where it has such a unit. */
const STATED = new Map(
  Array.from(
    readFileSync(join(REPOSITORY, 'docs', 'limits.md'), 'utf8').matchAll(
      /^\| (.+?) \| [^\d|]*([\d,]+)( MB| s\b)?/gm,
    ),
    ([, what, figure, unit = '']) => [what, Number(figure.replaceAll(',', '')) * (UNITS[unit.trim()] ?? 1)],
  ),
);

/** Most limits are private to their file, so they are read from the source. */
function constantsIn(folder, name) {
  const declaration = new RegExp(`const ${name} = (.+);`);
  return readdirSync(join(REPOSITORY, folder), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => declaration.exec(readFileSync(join(REPOSITORY, folder, file), 'utf8'))?.[1] ?? [])
    .map((product) => product.replace('MEGABYTE', UNITS.MB).replaceAll('_', '').split('*'))
    .map((factors) => factors.reduce((product, factor) => product * Number(factor), 1));
}

test.each([
  ['A map file', 'bytes'],
  ['Lines', 'lines'],
  ['Territories', 'territories'],
  ['Continents', 'continents'],
  ['Borders', 'borders'],
  ['A name in a map', 'nameLength'],
  ["A continent's value", 'continentValue'],
  ['A coordinate', 'coordinate'],
  ['Problems listed', 'problemsListed'],
])('the manual has the true limit: %s', (what, key) => {
  expect(STATED.get(what)).toBe(MAP_LIMITS[key]);
});

const CONSTANTS = {
  'packages/core/src': {
    'A record file, with any bot log': 'MAX_RECORD_BYTES',
    'Steps in a game that a run records': 'MOST_RECORD_STEPS',
    'The name of a saved set of rules': 'LONGEST_RULE_SET_NAME',
    'Values in any JSON': 'MOST_JSON_VALUES',
    'Nesting of any JSON': 'DEEPEST_JSON',
    "List items in a position, a step or a record's head": 'MOST_ITEMS',
    "List items in a record's map": 'MOST_BOARD_ITEMS',
    "A player's name in a record": 'LONGEST_NAME',
    'Stones in the holes of a Mancala view': 'MOST_STONES_SOWN',
    'Armies for exact odds': 'MOST_EXACT_ARMIES',
    'Armies on a territory': 'MOST_ARMIES',
    'Points of a Farkle turn on the score pad': 'MOST_POINTS_A_TURN',
  },
  'packages/ai/src': {
    'Points in a Farkle position': 'MOST_POINTS',
    'Seats in a Mia position': 'MOST_SEATS',
  },
  'packages/arena/src': {
    'A file of rules': 'MOST_RULE_SET_BYTES',
    'Players in a tournament': 'MOST_PLAYERS',
    'Entries in a gauntlet': 'MOST_GAUNTLET_ENTRIES',
    "A student's zips, unpacked": 'LARGEST_HAND_IN',
    "Files in a student's zips": 'MOST_HAND_IN_FILES',
    "Nesting of a student's zips": 'DEEPEST_ZIP',
    'Files and folders searched for a program': 'MOST_FILES_SEARCHED',
    Compiling: 'COMPILING_MS',
    'Tables in a tournament': 'MOST_GROUPS',
    'Games in a tournament, simulation or sweep': 'MOST_GAMES_IN_RUN',
    "Games in the JSON summary's `results`": 'MOST_RESULTS',
    'Faults listed for a player': 'MOST_FAULTS_OF_A_PLAYER',
    "A bot's name": 'LONGEST_BOT_NAME',
    'A decision': 'USUAL_TIME_MS',
    "Lines before a bot's first reply": 'MOST_BANNER_LINES',
    'Start-up': 'START_UP_MS',
    'A reply in the log': 'LONGEST_RECEIVED',
    "Reasons shown with standard error in an author's report": 'MOST_REASONS_EXPLAINED',
    'The log of a game': 'LARGEST_LOG',
    'Lines of `--watch` in a game': 'MOST_COMMENTARY_LINES',
    'Steps in a game that is kept for the coach or the page': 'MOST_SAMPLE_STEPS',
    'A line to the engine': 'LONGEST_REQUEST',
    'Requests in one array': 'MOST_REQUESTS_IN_A_LINE',
    'Open matches': 'MOST_OPEN_MATCHES',
    'Playouts in one request': 'MOST_PLAYOUTS',
    'Steps of built-in bots in one game': 'MOST_BOT_STEPS',
    'Games in a batch': 'MOST_GAMES_IN_BATCH',
  },
  'packages/platform/src': {
    'Entries in any zip': 'MOST_ZIP_ENTRIES',
    'A line from a bot': 'LONGEST_LINE',
    'Input left unread': 'MOST_UNREAD',
    'Standard error of a decision': 'LONGEST_LOG',
  },
  'packages/observers/src': { 'Names with a score': 'MOST_NAMES' },
  'packages/persistence/src': {
    'A username': 'LONGEST_USERNAME',
    'A first or last name': 'LONGEST_PERSONAL_NAME',
    'A password': 'LONGEST_PASSWORD',
    'An image file': 'MOST_BYTES',
    "An image's pixels": 'MOST_MEGAPIXELS',
    "Waiting for another Parlor's write": 'PATIENCE_MS',
  },
  'apps/cli/src': {
    '`--decisions`': 'MOST_DECISIONS',
    'Games in `review --player`': 'MOST_GAMES_REVIEWED',
    "A game file's boards in a replay page": 'LARGEST_FRAMES',
    'A position file': 'MOST_POSITION_BYTES',
    'Values in a position file': 'MOST_POSITION_VALUES',
    'Positions in a file': 'MOST_POSITIONS',
    '`--max-turns`': 'MOST_TURNS',
    '`--workers`': 'MOST_WORKERS',
    '`--sprt`': 'MOST_ELO',
    'Games in `bot check`': 'MOST_CHECK_GAMES',
    'An answer': 'USUAL_TIME_LIMIT_MS',
    '`--rounds`': 'MOST_ROUNDS',
  },
  'apps/tournament/src': {
    'Bots in a class folder': 'MOST_BOTS',
    "A download's zip, unpacked": 'LARGEST_DOWNLOAD',
    "Files in a download's zip": 'MOST_DOWNLOAD_FILES',
    'A datagram': 'LONGEST_DATAGRAM',
    'Players in a dojo': 'MOST_PLAYERS',
    Spectators: 'MOST_SPECTATORS',
    'Missed invitations': 'MOST_MISSES',
    'Registering, unregistering and `ECHO`': 'MOST_REGISTRATIONS',
    'Senders of those': 'MOST_SENDERS',
    '`SCORE`': 'LONGEST_SCORE',
    'Messages waiting for a client': 'LONGEST_BACKLOG',
    'Reaching Redis': 'CONNECT_MS',
    'Silence from Redis': 'LONGEST_SILENCE_MS',
  },
  'apps/tui/src': {
    "A guest's name": 'LONGEST_GUEST_NAME',
    'A typed path': 'LONGEST_PATH',
    'Keys waiting': 'MOST_WAITING_KEYS',
  },
  'packages/table/src': { 'Steps that panels look back, in a replay or resumed game': 'LOOKBACK' },
};

test.each(
  Object.entries(CONSTANTS).flatMap(([folder, rows]) => Object.entries(rows).map((row) => [...row, folder])),
)('the manual has the true limit: %s', (what, name, folder) => {
  expect(constantsIn(folder, name)).toEqual([STATED.get(what)]);
});
