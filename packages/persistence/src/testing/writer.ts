// A process that stores games, for the tests that kill it or run two of it.
import { writeSync } from 'node:fs';
import { GAME_NAMES } from '@parlor/core/testing/games';
import { identify, openDatabase, startGame } from '../index.ts';
import { addSteps, playedRecord, storeGame } from './games.ts';

const [task, folder, argument] = process.argv.slice(2);

if (task === 'finish') {
  const database = await openDatabase(folder);
  const profiles = [await identify(database, 'Bo'), await identify(database, 'Cy')];
  const record = playedRecord('mancala');
  writeSync(1, 'ready\n');
  process.stdin.once('data', () => {
    for (let game = 0; game < Number(argument); game++) storeGame(database, record, profiles);
    process.exit();
  });
} else {
  // Says "id steps" once a step is stored, which is when a table would show it.
  const seed = Number(argument);
  const record = playedRecord(GAME_NAMES[seed % GAME_NAMES.length], seed);
  writeSync(1, '0 0\n');
  const database = await openDatabase(folder);
  for (;;) {
    const saved = startGame(database, record);
    for (let step = 0; step < record.steps.length; step++) {
      addSteps(saved, record, step, step + 1);
      writeSync(1, `${saved.id} ${step + 1}\n`);
    }
  }
}
