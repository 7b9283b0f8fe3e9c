// Other people's engines to measure against. They are not part of this repository.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { run } from '../../support/measure.ts';

const FOLDER = join('..', 'shared', 'baselines');
const BOARDGAME_IO = { 'boardgame.io': '0.50.2', ws: '8' };

function find(name: string): string | undefined {
  const file = join(FOLDER, name);
  if (existsSync(file)) return resolve(file);
  console.error(`${file} is not there, so its lines have no ratio.`);
  return undefined;
}

/** Compiles a game's C++ solver for this processor, and gives the program. */
export function compiledSolver(game: string, scratch: string): string | undefined {
  const source = find(`${game}.cpp`);
  if (source === undefined) return undefined;
  if (spawnSync('g++', ['--version']).error) {
    console.error(`g++ is not installed, so ${game}.cpp gives no ratio.`);
    return undefined;
  }
  const program = join(scratch, game);
  run(['g++', '-O3', '-march=native', '-std=c++17', '-o', program, source]);
  return program;
}

/** Runs one of the scripts that time boardgame.io, and gives what it prints. */
export function boardgameIoOutput(script: string, scratch: string): string | undefined {
  const source = find(script);
  if (source === undefined) return undefined;
  const npm = process.env.npm_execpath;
  if (npm === undefined) throw new Error('Run this through npm, as in `npm run bench`.');
  copyFileSync(source, join(scratch, script));
  writeFileSync(join(scratch, 'package.json'), JSON.stringify({ dependencies: BOARDGAME_IO }));
  run([process.execPath, npm, 'install', '--ignore-scripts', '--prefix', scratch], {}, scratch);
  return run([process.execPath, script], { NODE_ENV: 'production' }, scratch).stdout;
}

/** Moves a CPU second of the idiomatic engine: the script's own median. */
export function boardgameIoMoves(scratch: string): number | undefined {
  const script = 'boardgame-io.mjs';
  const output = boardgameIoOutput(script, scratch);
  if (output === undefined) return undefined;
  const moves = /idiomatic \| ([\d,]+)/.exec(output);
  if (moves === null) throw new Error(`${script} printed no figure for its idiomatic engine.`);
  return Number(moves[1].replaceAll(',', ''));
}
