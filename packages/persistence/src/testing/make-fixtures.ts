// Writes a database and one record a game into a new folder under fixtures/. See docs/storage.md.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { recordText } from '@parlor/core';
import { GAME_NAMES } from '@parlor/core/testing/games';
import { avatarTask } from '../images/index.ts';
import {
  createUser,
  DATABASE_FILE,
  identify,
  logIn,
  markFavourite,
  openDatabase,
  savePreference,
  signUp,
} from '../index.ts';
import { contentsOf, FIXTURE_PASSWORD } from './contents.ts';
import { addSteps, playedRecord, storeGame } from './games.ts';
import { pngPhoto } from './photos.ts';

const [target] = process.argv.slice(2);
if (existsSync(target)) throw new Error(`${target} exists, and fixtures are never made again.`);
mkdirSync(target, { recursive: true });
const scratch = mkdtempSync(join(tmpdir(), 'parlor-fixtures-'));
const database = await openDatabase(scratch);

writeFileSync(join(scratch, 'photo.png'), pngPhoto());
const image = await avatarTask.run(join(scratch, 'photo.png'));
const admin = await signUp(database, {
  username: 'admin',
  firstName: 'First',
  lastName: 'Last',
  password: FIXTURE_PASSWORD,
  image,
});
await createUser(database, admin, { username: '棋手', firstName: '', lastName: '' }, 'player');
await signUp(database, { username: 'waiting', firstName: '', lastName: '' });
const player = await identify(database, '棋手');
markFavourite(database, admin, '棋手', true);
savePreference(database, 'pace', 'fast');
logIn(database, admin);

for (const game of GAME_NAMES) {
  const record = playedRecord(game);
  writeFileSync(join(target, `${game}.json`), recordText(record));
  const last = record.steps.length - 1;
  const ending = { outcome: record.outcome, tallies: game === 'mancala' ? { Reverse: 1 } : {} };
  storeGame(database, record, [admin, player], last).add(record.steps[last], true, ending);
  storeGame(database, record, [admin, player], last >> 1);
}
const record = playedRecord(GAME_NAMES.at(-1));
const undone = storeGame(database, record, [admin, player], 2);
undone.rewind(1);
addSteps(undone, record, 1);

database.run('VACUUM INTO ?', [join(target, DATABASE_FILE)]);
writeFileSync(join(target, 'contents.json'), `${JSON.stringify(await contentsOf(database), undefined, 1)}\n`);
database.close();
rmSync(scratch, { recursive: true });
