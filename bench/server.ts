// `npm run bench -- server [PART…]`: parlor serve on loopback, beside boardgame.io's server.
import { readdir, writeFile } from 'node:fs/promises';
import { get, type IncomingMessage } from 'node:http';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { required } from '@parlor/arena';
import { chooseName, range, sum } from '@parlor/core';
import { usingDatabase } from '@parlor/persistence';
import { inColumns } from '@parlor/platform/width';
import * as z from 'zod';
import { Client, Pair, type Served, withServer } from './server/parts/served.ts';
import { boardgameIoOutput } from './speed/lines/baselines.ts';
import { inScratchFolder, median } from './support/measure.ts';

// As in the baseline's script.
const TABLES = 100;
const ROUNDS = 3;
const SLICE_MS = 3000;
const PACED_MS = 500;

/** The baseline's game: two seats take turns to add one. */
const COUNT = `export default {
  name: 'count',
  seats: [2, 2],
  setup: () => ({ count: 0 }),
  actor: ({ count }) => count % 2,
  choices: () => ['add'],
  apply: ({ count }) => ({ count: count + 1 }),
  scores: () => [0, 0],
};`;

const TWO = ['you', 'you'];
const ENDLESS_MIA = { game: 'mia', players: TWO, settings: { rounds: 1_000_000 } };
const MIXED_TABLES = [
  { game: 'risk', players: [...TWO, 'easy', 'medium'] },
  { game: 'farkle', players: [...TWO, 'cautious'] },
  { game: 'yatzy', players: [...TWO, 'greedy'] },
  { game: 'mia', players: [...TWO, 'sceptic', 'bluffer'] },
  { game: 'mancala', players: TWO },
];

/** What was measured, its figure, and perhaps its ratio to the baseline's. */
type Row = readonly string[];

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.floor((values.length - 1) * share)];

/** Every table moves until the time is up: once each `pauseMs`, or as fast as the answers come. */
async function play(pairs: readonly Pair[], pauseMs: number, forMs = SLICE_MS): Promise<number[]> {
  const start = performance.now();
  const latencies: number[] = [];
  const playAt = async (pair: Pair, index: number): Promise<void> => {
    for (let due = (pauseMs * index) / pairs.length; performance.now() - start < forMs; due += pauseMs) {
      if (pauseMs > 0) await sleep(Math.max(0, start + due - performance.now()));
      latencies.push(await pair.move());
    }
  };
  await Promise.all(pairs.map(playAt));
  return latencies;
}

interface Speed {
  readonly medianMs: number;
  readonly movesASecond: number;
}

async function round(served: Served, table: object): Promise<Speed & { moves: number }> {
  const pairs: Pair[] = [];
  while (pairs.length < TABLES) pairs.push(await Pair.sit(await served.create(table)));
  const paced = await play(pairs, PACED_MS);
  const before = await served.usage();
  const { length: flatOut } = await play(pairs, 0);
  const seconds = (await served.usage()).seconds - before.seconds;
  for (const pair of pairs) pair.close();
  return { medianMs: median(paced), movesASecond: flatOut / seconds, moves: paced.length + flatOut };
}

async function speedOf(table: object, scratch: string): Promise<Speed> {
  const file = join(scratch, 'count.js');
  await writeFile(file, COUNT);
  return inScratchFolder(async (home) => {
    const rounds = await withServer(home, ['--game', file], async (served) => {
      const done = [];
      while (done.length <= ROUNDS) done.push(await round(served, table));
      return done;
    });
    const { count } = await usingDatabase(home, (database) =>
      database.row(z.object({ count: z.int() }), 'SELECT count(*) AS count FROM steps'),
    );
    if (count !== sum(rounds.map(({ moves }) => moves))) throw new Error('Not every move was stored.');
    // The first is a warm-up.
    const of = (key: keyof Speed): number => median(rounds.slice(1).map((sample) => sample[key]));
    return { medianMs: of('medianMs'), movesASecond: of('movesASecond') };
  });
}

function baselineSpeed(scratch: string): Speed | undefined {
  const output = boardgameIoOutput('boardgame-io-server.mjs', scratch);
  const cells = output
    ?.match(/^\| boardgame\.io \|.*/m)?.[0]
    .split('|')
    .slice(2);
  const figures = cells?.map((cell) => parseFloat(cell.replaceAll(',', '')));
  return figures && { medianMs: figures[0], movesASecond: figures[3] };
}

async function speedRows(scratch: string, baseline?: Speed): Promise<Row[]> {
  const rowsOf = (name: string, { movesASecond, medianMs }: Speed, against?: Speed): Row[] => {
    const moves = [`${name}: moves a second of processor time`, figure(movesASecond)];
    const latency = [`${name}: median latency at 200 moves a second`, `${figure(medianMs)} ms`];
    if (against === undefined) return [moves, latency];
    return [
      [...moves, `${figure(movesASecond / against.movesASecond)}×`],
      [...latency, `${figure(medianMs / against.medianMs)}×`],
    ];
  };
  return [
    ...(baseline ? rowsOf('boardgame.io', baseline) : []),
    ...rowsOf('The same game', await speedOf({ game: 'count', players: TWO }, scratch), baseline),
    ...rowsOf('Mia', await speedOf(ENDLESS_MIA, scratch), baseline),
  ];
}

async function memoryRows(served: Served): Promise<Row[]> {
  const pairs: Pair[] = [];
  while (pairs.length < 1000)
    pairs.push(
      ...(await Promise.all(MIXED_TABLES.map(async (table) => Pair.sit(await served.create(table))))),
    );
  for (let moves = 0; moves < 5; moves++) await Promise.all(pairs.map((pair) => pair.move()));
  const { peakMegabytes } = await served.usage();
  for (const pair of pairs) pair.close();
  const work = '1,000 tables in play, with 2,000 sockets: peak memory';
  return [[work, `${figure(peakMegabytes)} MB`]];
}

async function masterRows(served: Served): Promise<Row[]> {
  const masters = {
    game: 'mancala',
    players: ['master', 'master'],
    settings: { mode: 'kalah', holes: 8, stones: 8 },
  };
  const watchers = await Promise.all(range(10).map(async () => Client.watch(await served.create(masters))));
  await Promise.all(watchers.map((watcher) => watcher.until(({ step }) => step > 0)));
  const people = await Pair.sit(await served.create(ENDLESS_MIA));
  const latencies = await play([people], 20, 5000);
  if (watchers.some(({ latest }) => latest?.outcome)) throw new Error('A table of masters ended too soon.');
  for (const client of [people, ...watchers]) client.close();
  const [middle, worst] = [0.5, 1].map((share) => quantile(latencies, share));
  return [
    ['While master thinks at ten tables: median latency', `${figure(middle)} ms`],
    [`  the worst of ${latencies.length} moves`, `${figure(worst)} ms`],
  ];
}

async function pageRows({ url }: Served): Promise<Row[]> {
  const sent = async (path: string): Promise<number> => {
    const response = await new Promise<IncomingMessage>((resolve) =>
      get(url + path, { headers: { 'Accept-Encoding': 'gzip' }, agent: false }, resolve),
    );
    return (await buffer(response)).length / 1024;
  };
  const sizeOf = async (assets: readonly string[]): Promise<number> =>
    sum(await Promise.all(['/', ...assets].map(sent)));
  const first = await sizeOf((await (await fetch(url)).text()).match(/\/assets\/[^"]+/g) ?? []);
  const all = await sizeOf((await readdir(join('dist', 'web', 'assets'))).map((name) => `/assets/${name}`));
  return [
    ['The first load, gzipped', `${figure(first)} KB`],
    ['  with every board and all else that loads on demand', `${figure(all)} KB`],
  ];
}

const PARTS: Readonly<Record<string, (scratch: string) => Promise<Row[]>>> = {
  moves: (scratch) => speedRows(scratch, baselineSpeed(scratch)),
  memory: (home) => withServer(home, [], memoryRows),
  master: (home) => withServer(home, [], masterRows),
  pages: (home) => withServer(home, [], pageRows),
};

const names = Object.keys(PARTS);
const chosen = process.argv.slice(2).map((typed) => required(chooseName('part', typed, names)));
const rows: Row[] = [];
for (const name of chosen.length > 0 ? chosen : names) {
  console.error(`Measuring ${name}…`);
  rows.push(...(await inScratchFolder(PARTS[name])));
}
console.log(`\nNode ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
console.log(inColumns(rows, ['left', 'right']).join('\n'));
