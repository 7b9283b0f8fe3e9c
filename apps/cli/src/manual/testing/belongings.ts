import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { commandWords } from '@parlor/platform';
import { REPOSITORY } from '@parlor/platform/testing';

interface Desk {
  readonly folder: string;
  /** Runs a command that must succeed. */
  readonly run: (...args: string[]) => void;
  /** The game that the example names. */
  readonly game?: string;
}

const copyOf =
  (source: string) =>
  (name: string, { folder }: Desk) =>
    cpSync(join(REPOSITORY, source), join(folder, name));

const starter = (name: string, { run, game = 'farkle' }: Desk) => run('bot', 'new', game, name);

/** One game, which that flag keeps. Both seats are programs, so every step can be asked again. */
const keptGame =
  (flag: string, file: string) =>
  (name: string, { run, folder }: Desk) => {
    if (!existsSync(join(folder, 'kept.js'))) run('bot', 'new', 'farkle', 'kept.js');
    const players = ['--bot', 'a=node kept.js', '--players', 'a,a', '--time-limit', '600000'];
    run('tournament', 'farkle', ...players, '--games', '1', '--seed', '1', flag, 'kept');
    cpSync(join(folder, 'kept', file), join(folder, name));
  };

const MAP = 'packages/core/src/risk/map/built-in/oceania.map';

/** What examples take their reader to have, and how the test comes by it. */
const BELONGINGS: [RegExp, (name: string, desk: Desk) => void][] = [
  [/^[\w/-]+\.map$/, copyOf(MAP)],
  [/^maps$/, (name, desk) => copyOf(MAP)(join(name, 'atlantis.map'), desk)],
  [/^\w+\.(jpg|png)$/, copyOf('docs/images/mia.png')],
  [/^pig\.js$/, copyOf('examples/games/pig.js')],
  [/^race\.js$/, (name, { run }) => run('game', 'new', name)],
  [/^bot\.(py|js)$/, starter],
  [/^class$/, (name, desk) => ['ada.js', 'bob.js'].forEach((file) => starter(join(name, file), desk))],
  [/^[\w/-]+\.bots\.json$/, keptGame('--bot-log', 'game-1.bots.json')],
  [/^(records\/game-\d+|game)\.json$/, keptGame('--records', 'game-1.json')],
];

/** Makes each file that the arguments name and no earlier step made. */
export function provideFiles(args: readonly string[], desk: Desk) {
  if (args[1] === 'new') return;
  for (const name of args.flatMap((word) => commandWords(word.replace(/^\w+=/, '')))) {
    const make = BELONGINGS.find(([pattern]) => pattern.test(name))?.[1];
    if (!existsSync(join(desk.folder, name))) make?.(name, desk);
  }
}

/** Signs up whoever acts or is acted on, unless an earlier step did. */
export function provideProfiles(args: readonly string[], known: Set<string>, { run }: Desk) {
  for (const word of ['--as', 'approve', 'remove']) {
    const name = args[args.indexOf(word) + 1];
    if (!args.includes(word) || known.has(name)) continue;
    run('users', 'add', name);
    known.add(name);
  }
  if (args[0] === 'users' && args[1] === 'add') known.add(args[2]);
}
