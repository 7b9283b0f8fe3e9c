// What `npm start`, `npm test`, `npm run check`, `examples`, `bench` and `prepare` do, with only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const STAMPS = join(ROOT, 'node_modules', '.cache', 'parlor');
const STANDARD_ERROR = 2;

/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

// An outer `npm install --global` or `npm pack --dry-run` must not steer the inner install.
const OUTER_CONFIG = /^npm_config_(global|prefix|location|dry_run|json)$/i;
/** @type {NodeJS.ProcessEnv} */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_CONFIG.test(name))),
  TURBO_TELEMETRY_DISABLED: '1',
  PARLOR_SETTING_UP: '1',
};

/**
 * @param {string[]} args
 * @param {number | 'inherit'} output Set-up talks on standard error, so that Parlor's own output can be piped.
 */
function node(args, output = STANDARD_ERROR) {
  const { status } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    env,
    stdio: ['ignore', output, 'inherit'],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string[]} args
 * @param {number | 'inherit'} [output]
 */
function pnpm(args, output) {
  const runner = process.env.npm_execpath;
  if (runner === undefined) throw new Error('Run this through npm, as in `npm start`.');
  const fetched = /pnpm\.c?js$/.test(runner)
    ? []
    : ['exec', '--yes', `--package=${packageManager}`, '--', 'pnpm'];
  node([runner, ...fetched, ...args], output);
}

/**
 * @param {string} path
 * @returns {string} What tells whether a file, or any in a folder, has changed.
 */
function fingerprint(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return `${path} ${stats.size} ${stats.mtimeMs}\n`;
  const names = readdirSync(path).filter((name) => name !== 'node_modules' && !name.startsWith('.'));
  return names.map((name) => fingerprint(join(path, name))).join('');
}

/**
 * @param {string} product What the step makes.
 * @param {string[]} inputs
 * @param {() => void} step
 */
function unlessUpToDate(product, inputs, step) {
  const stamp = join(STAMPS, product);
  const current = () => inputs.map((input) => fingerprint(join(ROOT, input))).join('');
  if (existsSync(join(ROOT, product)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === current())
    return;
  step();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, current());
}

function install() {
  unlessUpToDate('node_modules', ['pnpm-lock.yaml'], () =>
    pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false']),
  );
}

function build() {
  install();
  unlessUpToDate('dist', ['package.json', 'pnpm-lock.yaml', 'scripts', 'packages', 'apps', 'examples'], () =>
    node(['scripts/build.mjs']),
  );
}

/**
 * Runs a built program in this process, from the folder where the user typed the command.
 * @param {string} file
 */
async function launch(file) {
  build();
  process.argv.splice(1, 2, join(ROOT, file));
  process.chdir(process.env.INIT_CWD ?? ROOT);
  await import(pathToFileURL(join(ROOT, file)).href);
}

/** @param {string[]} tasks */
function turbo(tasks) {
  install();
  pnpm(['exec', 'turbo', 'run', ...tasks, '--concurrency=2', '--continue', '--log-order=grouped'], 'inherit');
}

/** @type {Record<string, () => unknown>} */
const COMMANDS = {
  start: () => launch('dist/parlor.js'),
  examples: () => launch('build/examples/all.js'),
  bench: () => launch('scripts/bench.mjs'),
  test: () => turbo(['test']),
  check() {
    env.SLOW_TESTS = '1';
    turbo(['test', 'lint', 'typecheck', 'format:check']);
  },
  prepare() {
    // pnpm runs `prepare` at the end of every install, the one above included.
    const byPnpm = process.env.PARLOR_SETTING_UP ?? process.env.npm_config_user_agent?.startsWith('pnpm');
    if (!byPnpm) build();
  },
};

await COMMANDS[process.argv[2]]();
