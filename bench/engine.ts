// `npm run bench -- engine [GAME…]`: the engine from Python, beside a bare echo and beside Parlor's own loop.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { botFor, BUILT_IN_GAMES, type GameDefinition, lineUp, loadGame } from '@parlor/arena';
import { drawBoard, grouped, Match, playOut, range } from '@parlor/core';
import * as z from 'zod';

const ROUNDS = 15;
const ROUND_MS = 100;
const KIT_FOLDER = join('build', 'bench', 'engine');

const ratesSchema = z.record(
  z.enum(['steps', 'wholeSteps', 'requestEcho', 'answerEcho', 'playouts']),
  z.number(),
);

/** Games a second between random bots, in the loop that a tournament's worker runs. */
function ownRate(game: GameDefinition): number {
  const settings = game.settings.defaults;
  const seats = lineUp(game, [{ player: 'random' }, { player: 'random' }]);
  const board = drawBoard(game, settings, 1);
  const rates = range(ROUNDS).map(() => {
    const began = performance.now();
    let games = 0;
    while (performance.now() - began < ROUND_MS) {
      const match = new Match(
        game,
        { settings, seats, board, maxTurns: null, seed: ++games },
        { keepSteps: false },
      );
      playOut(match, [botFor(game, match, 0), botFor(game, match, 1)]);
    }
    return (1000 * games) / (performance.now() - began);
  });
  return rates.sort((one, other) => one - other)[ROUNDS >> 1];
}

function compare(what: string, rate: number, against: string, baseline: number): void {
  const [ours, theirs] = [rate, baseline].map((figure) => grouped(Math.round(figure)));
  console.log(`  ${what}: ${ours}; ${against}: ${theirs}; ratio ${(rate / baseline).toFixed(2)}`);
}

execFileSync(process.execPath, [join('dist', 'parlor.js'), 'bot', 'kit', KIT_FOLDER]);
console.log(`Each a second, as the median of ${ROUNDS} rounds.`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : BUILT_IN_GAMES) {
  const own = ownRate(await loadGame(name));
  const output = execFileSync(
    'python3',
    [join('bench', 'engine', 'rates.py'), name, String(Math.ceil((own * ROUND_MS) / 1000)), process.execPath],
    { env: { ...process.env, PYTHONPATH: KIT_FOLDER }, encoding: 'utf8' },
  );
  const { steps, wholeSteps, requestEcho, answerEcho, playouts } = ratesSchema.parse(JSON.parse(output));
  console.log(name);
  compare('steps, all read', wholeSteps, 'an echo of the answers', answerEcho);
  compare('steps, choices read', steps, 'an echo of the requests', requestEcho);
  compare('playouts', playouts, "Parlor's own loop", own);
}
