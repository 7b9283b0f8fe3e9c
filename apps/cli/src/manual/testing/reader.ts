import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_NAMES } from '@parlor/arena/testing';
import { scratchFolder } from '@parlor/platform/testing';
import { reach } from '@parlor/server/testing';
import { expect } from 'vitest';
import { parlor, parlorJson } from '../../testing/index.ts';
import { freePort, start, startParlor, startRedis } from '../../testing/processes.ts';
import { provideFiles, provideProfiles } from './belongings.ts';
import { helpFor } from './help.ts';
import { expectTable } from './screen.ts';
import type { Step } from './steps.ts';

const LOOPBACK = '127.0.0.1';
const INTERRUPTED = 130;

/** No run plays more games or rounds than this, unless the page shows its output. */
const MOST = 4;
const COUNTS = ['--games', '--count', '--rounds'];

const valueOf = (args: readonly string[], flag: string) =>
  args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined;

/** Gives a flag that value, whether or not it had one. */
const withValue = (args: readonly string[], flag: string, value: unknown) =>
  args.includes(flag) ? args.with(args.indexOf(flag) + 1, String(value)) : [...args, flag, String(value)];

const gameIn = (args: readonly string[]) =>
  args.find((word) => [...GAME_NAMES, 'pig.js', 'race.js'].includes(word));

/** An exact sweep has neither games nor bots. */
const playsGames = (args: readonly string[]) => gameIn(args) !== undefined && !args.includes('--exact');

function shortened(args: readonly string[]) {
  const count = COUNTS.find((flag) => helpFor(args).flags.has(flag));
  if (count === undefined || !playsGames(args)) return args;
  const asked = Number(valueOf(args, count)?.replace(/\D/g, '') ?? Infinity);
  return asked > MOST ? withValue(args, count, MOST) : args;
}

/** On a busy machine no bot is late. */
const unhurried = (args: readonly string[]) =>
  helpFor(args).flags.has('--time-limit') && playsGames(args)
    ? withValue(args, '--time-limit', 600_000)
    : args;

const isScreen = (args: readonly string[]) =>
  (['play', 'puzzle', 'replay'].includes(args[0]) || (args[0] === 'join' && !args.includes('--bot'))) &&
  !args.includes('--json') &&
  !args.includes('--html') &&
  !args.includes('--events') &&
  !args.includes('--help');

/** The other programs that a step runs. */
export function programsFor({ words, line }: Step): string[] {
  const needs = {
    python3: /python3|\.py\b/.test(line),
    'redis-server': /redis/.test(line),
    tmux: words[0] === 'parlor' && isScreen(words.slice(1)),
  };
  return Object.keys(needs).filter((program) => needs[program]);
}

function patternOf(shown: string) {
  const literal = shown.trim().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(literal.replaceAll('…', '.*'));
}

/**
 * Follows one page in a folder and a home of its own, without a shell. Whatever address a page names, everything
 * here listens and connects on loopback, at free ports.
 */
export class Reader {
  private readonly folder = scratchFolder();
  private readonly home = scratchFolder();
  /** The password stands in for the prompt. */
  private readonly env = {
    PARLOR_HOME: this.home,
    PARLOR_PASSWORD: 'open sesame',
    PARLOR_QUEUE_PASSWORD: '',
  };
  private readonly place = { home: this.home, cwd: this.folder, env: this.env };
  private readonly profiles = new Set<string>();
  private readonly running: ReturnType<typeof start>[] = [];
  private queue?: { url: string; hasWorker: boolean };
  private dojo?: { host: ReturnType<typeof start>; port: number };

  /** `tables` is the cache that all pages share. */
  constructor(tables: string) {
    symlinkSync(tables, join(this.home, 'cache'), 'junction');
  }

  async follow(step: Step) {
    const inFolder = (name: string) => join(this.folder, name);
    if (step.saves !== undefined) return writeFileSync(inFolder(step.line), step.saves);
    const words = step.words.map((word) => word.replace(/\$([A-Z_]+)/, (_, name) => this.env[name]));
    const target = valueOf(words, '>');
    const [program, ...args] = target === undefined ? words : words.slice(0, -2);
    const programs = {
      parlor: () => this.parlor(args, step),
      'redis-server': () => this.redis(valueOf(args, '--requirepass')),
      python3: () => this.dojoClient(args),
      export: () => void Object.assign(this.env, Object.fromEntries(args.map((pair) => pair.split('=')))),
      echo: () => `${args.join(' ')}\n`,
      cp: () => cpSync(inFolder(args[0]), inFolder(args[1])),
    };
    expect(Object.keys(programs), `The test cannot run: ${step.line}`).toContain(program);
    const output = (await programs[program]()) ?? '';
    if (target !== undefined) writeFileSync(inFolder(target), output);
    for (const shown of step.prints ?? []) expect(output, step.line).toMatch(patternOf(shown));
  }

  /** Presses Ctrl-C in each server and worker. */
  async finish() {
    for (const server of this.running)
      expect(await server.kill('SIGINT')).toMatchObject({ status: INTERRUPTED });
  }

  private async parlor(typed: readonly string[], step: Step) {
    const game = gameIn(typed);
    const run = (...words: string[]) => void this.run(words, 0);
    provideFiles(typed, { folder: this.folder, run, game });
    provideProfiles(typed, this.profiles, { folder: this.folder, run });
    if (typed.includes('--help')) return this.run(typed, 0);
    if (typed[0] === 'host') return this.host(typed);
    if (typed[0] === 'serve') return void (await this.serveTables(typed));
    if (typed[0] === 'join') return this.join(typed);
    const whole = unhurried(this.withOwnRun(await this.onOwnQueue(typed)));
    if (whole[0] === 'worker') return this.worker(whole);
    if (isScreen(whole)) {
      const named = (game?.replace('.js', '') ?? GAME_NAMES.join('|')).replace('yatzy', 'yatzy|yahtzee');
      const title = new RegExp(whole[0] === 'puzzle' ? 'best move' : named, 'i');
      return expectTable(whole, title, { cwd: this.folder, env: { ...process.env, ...this.env } });
    }
    const args = step.prints ? whole : shortened(whole);
    const output = this.run(args, step.status);
    if (args.includes('--json') && step.status === 0) JSON.parse(output);
    // A chance may be printed in per cent, so only the digits count.
    if (step.figure && args === whole)
      expect(output.replaceAll('.', ''), step.line).toContain(step.figure.replace(/^0?\.|\./, ''));
    return output;
  }

  private run(args: readonly string[], expectedStatus: number) {
    const { status, stdout, stderr } = parlor(args, { ...this.place, timeout: 170_000 });
    const call = `parlor ${args.join(' ')}\n${stderr}`;
    expect(status, call).toBe(expectedStatus);
    // A bot's fault leaves the exit code at 0.
    if (status === 0 && args.includes('--bot')) expect(stderr, call).not.toMatch(/forfeit|fault/);
    return status === 0 ? stdout : stdout + stderr;
  }

  /** A run's id in a page stands for the latest run. */
  private withOwnRun(args: readonly string[]) {
    const flag = ['--resume', '--delete'].find((name) => args.includes(name));
    return flag ? withValue(args, flag, parlorJson(['tournament', '--list'], this.place)[0].id) : args;
  }

  private async redis(password?: string) {
    const port = await freePort();
    await startRedis(port, ...(password ? ['--requirepass', password] : []));
    this.queue = { url: `redis://${LOOPBACK}:${port}`, hasWorker: false };
  }

  /** Starts the Redis and the worker that an example takes for granted. */
  private async onOwnQueue(args: readonly string[]) {
    if (!args.some((word) => word.includes('://'))) return args;
    if (this.queue === undefined) await this.redis();
    if (args[0] !== 'worker' && !this.queue.hasWorker)
      await this.worker(['worker', '--queue', this.queue.url]);
    return args.map((word) => word.replace(/\w+:\/\/.*/, this.queue.url));
  }

  private async worker(args: readonly string[]) {
    await this.serve(args, /Ready/);
    this.queue.hasWorker = true;
  }

  private async host(args: readonly string[]) {
    const port = await freePort();
    const local = withValue(withValue(args, '--listen', LOOPBACK), '--port', port);
    this.dojo = { host: await this.serve(local, /Listening on 127\.0\.0\.1:/), port };
  }

  private async serveTables(args: readonly string[]) {
    const port = await freePort();
    await this.serve(withValue(withValue(args, '--listen', LOOPBACK), '--port', port), /Parlor is at|"url"/);
    return port;
  }

  /** A link in a page stands for a table of Farkle, as the bot that the reader is given plays that. */
  private async join([, , ...flags]: readonly string[]) {
    const port = await this.serveTables(['serve']);
    const code = await reach(port).create({ game: 'farkle', players: ['you', 'greedy'], maxTurns: MOST });
    const args = ['join', `http://${LOOPBACK}:${port}/${code}`, ...flags];
    if (!isScreen(args)) return this.run(withValue(args, '--time-limit', 600_000), 0);
    return expectTable(args, /farkle/i, { cwd: this.folder, env: { ...process.env, ...this.env } });
  }

  private async serve(args: readonly string[], ready: RegExp) {
    const server = startParlor(args, this.place);
    await server.says(ready);
    this.running.push(server);
    return server;
  }

  /** The only Python program that a page starts itself. It takes the host and the port after its name. */
  private async dojoClient([file, name]: readonly string[]) {
    const client = start('python3', [file, name, LOOPBACK, String(this.dojo.port)], { cwd: this.folder });
    const gaveUp = client.ended.then(({ stderr }) => stderr);
    expect(await Promise.race([this.dojo.host.says(new RegExp(name)), gaveUp])).toBeUndefined();
    await client.kill();
  }
}
