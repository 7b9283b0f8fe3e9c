import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { usageOf } from '../../support/measure.ts';
import { besideEarlier } from './earlier.ts';
import type { Line } from './line.ts';

const GAMES = { traditional: 'traditional Mancala', kalah: 'Kalah', arcade: 'arcade Mancala' };
/** One from each seat. */
const GAMES_PLAYED = 2;

export function mancalaLines(scratch: string): Line[] {
  // The earlier commit plays last, so both review its game.
  const records = join(scratch, 'records');
  return Object.entries(GAMES).flatMap(([mode, title]) => {
    function gameSeconds(checkout: string, home: string): number {
      // This puts the endings in the cache.
      usageOf(`advise mancala 0,0,0,0,0,1 0,0,0,0,0,1 --stores 23,23 --set mode=${mode}`, home, checkout);
      rmSync(records, { recursive: true, force: true });
      const players = `--players master,hard --games ${GAMES_PLAYED} --seed 1`;
      const command = `tournament mancala --set mode=${mode} ${players} --records ${records} --workers 1`;
      return usageOf(command, home, checkout).processorSeconds / GAMES_PLAYED;
    }
    const reviewSeconds = (checkout: string, home: string): number =>
      usageOf(`review ${join(records, 'game-1.json')} --workers 1`, home, checkout).processorSeconds;
    return [
      besideEarlier(
        { work: `A game of ${title}, \`master\` against \`hard\``, unit: 's' },
        1,
        scratch,
        gameSeconds,
      ),
      besideEarlier({ work: `A review of ${title}`, unit: 's' }, 1, scratch, reviewSeconds),
    ];
  });
}
