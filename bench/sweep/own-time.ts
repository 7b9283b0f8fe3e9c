// The seconds that a sweep's games take in the referee's loop, with nothing round it: `own-time SUMMARY.json`.
import { readFileSync } from 'node:fs';
import { botFor, lineUp, loadGame, required } from '@parlor/arena';
import { drawBoard, Match, parseSettings, playOut, range, seedAt, type SettingValues } from '@parlor/core';
import * as z from 'zod';

const cellSchema = z.object({
  values: z.record(z.string(), z.number()),
  seats: z.int(),
  games: z.int(),
  turns: z.object({ mean: z.number() }),
});
const sweep = z
  .object({ game: z.string(), seed: z.int(), players: z.tuple([z.string()]), cells: z.array(cellSchema) })
  .parse(JSON.parse(readFileSync(process.argv[2], 'utf8')));
const game = await loadGame(sweep.game);

const began = performance.now();
const before = process.cpuUsage();
for (const cell of sweep.cells) {
  const assignments = Object.entries(cell.values).flatMap(([key, value]) =>
    key === 'seats' ? [] : `${key}=${value}`,
  );
  const settings = required(parseSettings<SettingValues>(game.settings, assignments));
  const seats = lineUp(
    game,
    range(cell.seats).map(() => ({ player: sweep.players[0] })),
  );
  let turns = 0;
  for (let number = 0; number < cell.games; number++) {
    const seed = seedAt(sweep.seed, 0, number);
    const setup = { settings, board: drawBoard(game, settings, seed), maxTurns: null, seats, seed };
    const match = new Match(game, setup, { keepSteps: false });
    turns += playOut(
      match,
      seats.map((_, seat) => botFor(game, match, seat)),
    ).turns;
  }
  if (turns / cell.games !== cell.turns.mean) throw new Error('These are not the games of the sweep.');
}
const { user, system } = process.cpuUsage(before);
console.log((performance.now() - began) / 1000, (user + system) / 1e6);
