import { type GameDefinition, gameWord, lineUp, outsideNameOf, required, seedOrTime } from '@parlor/arena';
import { parseBots } from '@parlor/arena/outside';
import { MOST_GAMES_IN_RUN } from '@parlor/arena/runs';
import {
  type Axis,
  type GridRequest,
  planSweep,
  readAxes,
  solveSweep,
  USUAL_CELL_GAMES,
  varies,
  withMapsVaried,
} from '@parlor/arena/sweep';
import { folded, quoted } from '@parlor/core';
import { userFolders, WrongCall } from '@parlor/platform';
import { withReports } from '@parlor/tournament/reports';
import { exactSubject, exactView } from '@parlor/tournament/sweep';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { botOption, botWords, timeLimitOption } from '../bot-options.ts';
import { withCoaching } from '../coaching.ts';
import { addHelp, gameArgument, gamesInHelp, solverOf } from '../game-options.ts';
import {
  commaList,
  keyOf,
  maxTurnsOption,
  rulesOption,
  seedOption,
  setOption,
  wholeNumberFrom,
  workersOption,
} from '../options.ts';
import { warn } from '../output.ts';
import { reportOption } from '../reports.ts';
import { addRunOptions, type Planned, runAction, type RunCommandOptions } from './run-options.ts';
import { TABLES_KEPT, tellSweep } from './run-sweep.ts';
import { chosenMaps } from './tournament-plan.ts';

const MOST_SEATS = 100;

interface SweepOptions extends RunCommandOptions {
  readonly vary?: readonly Axis[];
  readonly exact?: boolean;
  readonly players?: readonly string[];
  readonly seats?: number;
  readonly maps?: readonly string[];
  readonly games?: number;
  readonly maxTurns?: number;
  readonly independent?: boolean;
  readonly set?: readonly string[];
  readonly seed?: number;
}

function withAxis(text: string, earlier: readonly Axis[] = []): Axis[] {
  const [key, ...rest] = text.split('=');
  if (rest.length === 0) throw new InvalidArgumentError('Give a key and its values, such as seats=2,3,4.');
  return [...earlier, { key, texts: commaList(rest.join('=')) }];
}

async function solveCells(request: GridRequest, options: SweepOptions): Promise<void> {
  const solver = await solverOf(request.game);
  const summary = await withReports(options.report ?? [], exactSubject(request), async (addToReports) => {
    const solved = await withCoaching({ workers: options.workers, keep: TABLES_KEPT }, (dependencies) =>
      solveSweep(request, solver, dependencies),
    );
    await addToReports?.(solved.cells);
    return solved;
  });
  tellSweep(summary, exactView(request, summary), options.json);
}

async function plan(game: GameDefinition, options: SweepOptions): Promise<Planned | undefined> {
  const grid = { game, assignments: options.set ?? [], axes: required(readAxes(game, options.vary ?? [])) };
  if (options.exact) return solveCells(grid, options).then(() => undefined);
  const {
    players: names = [],
    seats,
    games,
    maxTurns = null,
    independent = false,
    timeLimit: timeMs,
  } = options;
  if (names.length === 0)
    throw new WrongCall(
      `Name a bot with --players, or solve the cells with --exact. For the bots, see parlor sweep ${gameWord(game)} --help.`,
    );
  if (varies(grid, 'map') && options.maps) throw new WrongCall('The map is varied, so leave out --maps.');
  const outside = await parseBots(options.bot ?? [], game);
  const players = lineUp(
    game,
    names.map((player) => ({ player })),
    { outside },
  );
  const onMaps = varies(grid, 'map')
    ? await withMapsVaried(grid, userFolders().maps, warn)
    : { ...grid, maps: await chosenMaps(game, options.maps) };
  const sweep = planSweep({
    ...onMaps,
    ...{ players, seats, maxTurns, independent, timeMs },
    ...{ gamesEach: games ?? USUAL_CELL_GAMES, seed: seedOrTime(options.seed) },
  });
  const output = {
    bots: outside.filter(({ name }) => players.map(outsideNameOf).includes(name)),
    reports: options.report ?? [],
    maps: options.maps ?? grid.axes.find(({ key }) => key === 'map')?.texts,
    botWords: botWords(options),
  };
  return { run: required(sweep), output };
}

/** A key that is both set and varied. Those of a set of rules are meant to be overridden. */
function warnOfOverridden({ set = [], vary = [] }: SweepOptions): void {
  for (const { key } of vary)
    if (set.some((assignment) => keyOf(assignment) === folded(key)))
      warn(`The setting ${quoted(key)} is both set and varied, and the varied values count.`);
}

export async function defineSweepCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args);
  command
    .description(
      'Play or solve a game under every combination of some settings, and show how fair and how long each is. Ctrl-C prints the cells so far, and the command that resumes.',
    )
    .addArgument(gameArgument(games, '[game]'))
    .option(
      '--vary <key=values>',
      'a setting, seats or map, and a comma list of its values; + joins the parts of a list value; may be repeated',
      withAxis,
    )
    .option('--players <list>', 'a comma list of bots; one name fills every seat', commaList)
    .option(
      '--games <g>',
      `games in each cell, for each map and table (default: ${USUAL_CELL_GAMES})`,
      wholeNumberFrom(1, MOST_GAMES_IN_RUN),
    )
    .option(
      '--seats <k>',
      'players at a table (default: those named, or 2 copies of one)',
      wholeNumberFrom(1, MOST_SEATS),
    )
    .option('--maps <list>', 'a comma list of maps that every cell is played on', commaList)
    .option('--independent', 'give each game its own seed, as is always done among copies of one bot')
    .addOption(
      new Option('--exact', 'solve each cell instead of playing it').conflicts([
        ...['players', 'games', 'seats', 'maps', 'independent', 'maxTurns'],
        ...['bot', 'timeLimit', 'seed', 'queue'],
      ]),
    )
    .addOption(maxTurnsOption())
    .addOption(botOption())
    .addOption(timeLimitOption())
    .addOption(rulesOption())
    .addOption(setOption())
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(reportOption())
    .hook('preAction', () => warnOfOverridden(command.opts()));
  addRunOptions(command).action(runAction(plan));
  addHelp(
    command,
    [
      'parlor sweep farkle --players greedy --vary seats=2,3,4 --vary minimum=0,500,1000 --games 20000 --report fair.html',
      'parlor sweep farkle --players greedy --vary combos=none,three-pairs+straight,all',
      'parlor sweep risk --players aggressive --vary map=world,rome --vary seats=3,4 --games 120',
      'parlor sweep mancala --exact --set mode=kalah --vary holes=3,4,5 --vary stones=1,2,3',
      'parlor sweep --list',
    ],
    games,
  );
}
