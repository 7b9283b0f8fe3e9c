import { type GameDefinition, required, seedOrTime } from '@parlor/arena';
import { type Puzzle, puzzleJson, puzzlerOf, PuzzleSet } from '@parlor/arena/puzzles';
import { counted } from '@parlor/core';
import { Failure, inlinePool } from '@parlor/platform';
import type { Command } from 'commander';
import { withCoaching } from '../coaching.ts';
import { addHelp, gameArgument, gamesInHelp, settingsFor, withGame } from '../game-options.ts';
import { jsonOption, rulesOption, seedOption, setOption, wholeNumberFrom } from '../options.ts';
import { printJson, warn } from '../output.ts';
import { onTerminal, withScreens } from '../screens.ts';

const USUAL_COUNT = 5;
const MOST_PUZZLES = 1000;

interface PuzzleOptions {
  readonly count?: number;
  readonly seed?: number;
  readonly set?: readonly string[];
  readonly json?: boolean;
}

async function printPuzzles(set: PuzzleSet, count: number): Promise<void> {
  const puzzles: Puzzle[] = [];
  await withCoaching({}, async (dependencies) => {
    while (puzzles.length < count) {
      // A puzzle is found in less time than a thread takes to start.
      const puzzle = await set.at(puzzles.length, { ...dependencies, pool: inlinePool });
      if (puzzle === undefined) break;
      puzzles.push(puzzle);
    }
  });
  if (puzzles.length < count) warn(`Only ${counted(puzzles.length, 'different puzzle')} could be found.`);
  printJson(puzzles.map(puzzleJson));
}

async function puzzle(game: GameDefinition, options: PuzzleOptions): Promise<void> {
  const settings = settingsFor(game, options.set);
  required(puzzlerOf(game, settings));
  const { count = USUAL_COUNT } = options;
  const seed = seedOrTime(options.seed);
  if (options.json) return printPuzzles(new PuzzleSet(game, settings, seed), count);
  if (!onTerminal()) throw new Failure('The puzzles need a terminal. Without one, add --json to print them.');
  const endless = options.count === undefined && options.seed === undefined;
  await withScreens(
    (tui, services) =>
      endless
        ? tui.showPuzzleRun(game, settings, services)
        : tui.showPuzzleSet({ game, settings, seed, count }, services),
    [game],
  );
}

export async function definePuzzleCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args, ({ puzzler }) => puzzler);
  command
    .description(
      'Pose positions from real play in which one move is clearly best, and the natural move is not.',
    )
    .addArgument(gameArgument(games))
    .option(
      '--count <n>',
      `so many (default ${USUAL_COUNT}); with no count, seed or --json, the run is endless`,
      wholeNumberFrom(1, MOST_PUZZLES),
    )
    .addOption(seedOption())
    .addOption(rulesOption())
    .addOption(setOption())
    .addOption(jsonOption())
    .action(withGame(puzzle));
  addHelp(
    command,
    [
      'parlor puzzle yatzy',
      'parlor puzzle kalah --count 10',
      'parlor puzzle farkle --count 3 --seed 7 --json',
    ],
    games,
  );
}
