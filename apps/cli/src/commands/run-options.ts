import { type GameDefinition, loadGame } from '@parlor/arena';
import type { Run } from '@parlor/arena/runs';
import type { Sweep } from '@parlor/arena/sweep';
import { grouped, listed } from '@parlor/core';
import { userFolders, WrongCall } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import { type OutputOptions, resumeCommand, type RunListing, RunStore } from '@parlor/tournament/stored';
import type { Command } from 'commander';
import { gameFileOption } from '../game-options.ts';
import { jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { loadQueue, queueOption } from '../queue.ts';
import { loadWithRules } from '../rules.ts';
import { VERSION } from '../version.ts';
import { interject, playAndReport, type ResumeOptions, resumeRun } from './run.ts';

const MOST_NAMES = 4;

export interface Planned {
  readonly run: Run | Sweep;
  readonly output: OutputOptions;
}

/** What `tournament`, `simulate` and `sweep` have in common. */
export interface RunCommandOptions extends ResumeOptions {
  readonly workers?: number;
  readonly queue?: string;
  readonly resume?: string;
  readonly list?: boolean;
  readonly delete?: string;
  readonly json?: boolean;
}

/** The options about stored runs, each with those that may go with it. */
const COMPANIONS: Readonly<Record<string, readonly string[]>> = {
  '--resume': ['--game', '--workers', '--queue', '--bot', '--bots', '--report', '--json'],
  '--list': ['--json'],
  '--delete': ['--json'],
};

export const addRunOptions = (command: Command): Command =>
  command
    .addOption(
      queueOption('let parlor worker play the games, through this Redis').conflicts(['workers', 'botLog']),
    )
    .option('--resume <id>', 'finish a stored run')
    .addOption(gameFileOption("with --resume: the run's game file"))
    .option('--list', 'list the stored runs')
    .option('--delete <id>', 'delete a stored run')
    .addOption(jsonOption());

function refuseStrays(game: string | undefined, command: Command): void {
  const given = command.options.flatMap((option) =>
    command.getOptionValueSource(option.attributeName()) === 'cli' ? `--${option.name()}` : [],
  );
  const lead = given.find((flag) => flag in COMPANIONS);
  if (lead === undefined) return;
  const stray = game ?? given.find((flag) => flag !== lead && !COMPANIONS[lead].includes(flag));
  if (stray !== undefined)
    throw new WrongCall(`${lead} goes only with ${listed(COMPANIONS[lead])}: leave out ${stray}.`);
}

function rowOf({ id, game, players, games, played, finished, started }: RunListing): string[] {
  const names = players.length > MOST_NAMES ? `${players.length} players` : players.join(', ');
  // Swedish dates are ISO's, in local time.
  const when = started.toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
  return [id, when, game, grouped(played), grouped(games), finished ? 'yes' : 'no', names];
}

function listLines(runs: readonly RunListing[]): string[] {
  if (runs.length === 0) return ['No run is stored.'];
  const heading = ['id', 'started', 'game', 'played', 'of', 'finished', 'players'];
  const open = runs.find(({ finished }) => !finished);
  return [
    ...inColumns([heading, ...runs.map(rowOf)], ['left', 'left', 'left', 'right', 'right', 'left', 'left']),
    ...(open ? ['', `To finish one: ${resumeCommand(open)}`] : []),
  ];
}

/** The action of a command that plays runs. `plan` makes a new run of the command's own options, unless it has answered without one. */
export const runAction =
  <Options extends RunCommandOptions>(
    plan: (game: GameDefinition, options: Options) => Promise<Planned | undefined>,
  ) =>
  async (game: string | undefined, options: Options, command: Command): Promise<void> => {
    refuseStrays(game, command);
    const { workers, json } = options;
    const store = new RunStore(userFolders().data, VERSION, interject);
    const queue = options.queue === undefined ? undefined : (await loadQueue()).parseAddress(options.queue);
    if (options.list) {
      const runs = await store.list();
      return json ? printJson(runs) : print(listLines(runs));
    }
    if (options.delete !== undefined) {
      const deleted = await store.delete(options.delete);
      return json ? printJson(deleted) : print([`Deleted the run ${deleted.id}.`]);
    }
    if (options.resume !== undefined)
      return resumeRun(store, options.resume, options, { workers, queue, json });
    if (options.game !== undefined)
      throw new WrongCall(`--game goes only with --resume. Start a run as parlor ${command.name()} FILE.`);
    if (game === undefined)
      throw new WrongCall(
        `Name a game, as in parlor ${command.name()} farkle. Or use --resume, --list or --delete.`,
      );
    const planned = await plan(await loadWithRules(command, game, loadGame), options);
    if (planned === undefined) return;
    const { run, output } = planned;
    return playAndReport(run, output, { workers, queue, json }, () => store.start(run, output));
  };
