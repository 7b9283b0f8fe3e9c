import { join } from 'node:path';
import { Match, playOut, recordOf } from '@parlor/core';
import { anyBots, setupFor } from '@parlor/core/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { replayFile, saveRecord } from './record-file.ts';
import { GAME_NAMES, GAMES } from './testing/index.ts';

test.each(GAME_NAMES)('names in any script come back whole from a record of %s', async (id) => {
  const file = join(scratchFolder(), 'game.json');
  for (const name of ['José', '棋手', '🎲']) {
    const maxTurns = GAMES[id].takesTurnLimit ? 2 : undefined;
    const setup = setupFor(GAMES[id], { seats: [name, 'random'], maxTurns });
    const match = new Match(GAMES[id], {
      ...setup,
      seats: setup.seats.map((seat) => ({ ...seat, player: 'you' })),
    });
    playOut(match, anyBots(match));
    await saveRecord(file, recordOf(match));
    expect((await replayFile(file)).record).toEqual(recordOf(match));
  }
});
