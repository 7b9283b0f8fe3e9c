import type { Review, Scale } from '@parlor/ai';
import { coachOf, type GameDefinition } from '@parlor/arena';
import {
  accountNotes,
  accountTable,
  certainty,
  costlyMoves,
  moveName,
  reviewJson,
  reviewRecord,
  sampled,
  signed,
  spanOf,
} from '@parlor/arena/coaching';
import { isFolder } from '@parlor/arena/outside';
import { type GameRecord, titleOf, NOTHING_GRADED, termsOf } from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import type { Command } from 'commander';
import { withCoaching } from '../coaching.ts';
import { addHelp, gameFileOption, openRecord } from '../game-options.ts';
import { decisionsOption, jsonOption, workersOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { type ReviewOptions, reviewPlayer } from './review-player.ts';

const WORST_PRINTED = 5;
const PLOT_WIDTH = 56;
const LEVELS = '▁▂▃▄▅▆▇█';

function plotLines(names: readonly string[], { course }: Review<unknown>, scale: Scale): string[] {
  const [low, high] = spanOf(course);
  const level = (value: number): string =>
    LEVELS[Math.round(((value - low) / (high - low || 1)) * (LEVELS.length - 1))];
  return [
    `Over the game, from ${scale.show(low)} (${LEVELS[0]}) to ${scale.show(high)} (${LEVELS.at(-1)}):`,
    ...inColumns(names.map((name, seat) => [name, sampled(course[seat], PLOT_WIDTH).map(level).join('')])),
  ];
}

function reviewLines(
  game: GameDefinition,
  record: GameRecord,
  review: Review<unknown>,
  scale: Scale,
): string[] {
  const { seats, settings } = record;
  const names = seats.map(({ name }) => name);
  const { headings, rows } = accountTable(review, scale);
  const accounts = rows.map((cells, seat) => [names[seat], ...cells]);
  const notes = accountNotes(review, scale);
  const worst = costlyMoves(game, record, review.decisions, scale)
    .slice(0, WORST_PRINTED)
    .flatMap(({ seat, played, best, cost, grade, ...name }) => [
      `${moveName(name)}, ${names[seat]}: ${played.label} (${signed(-cost, scale)}${grade === 'good' ? '' : `, a ${grade}`})`,
      `  Better: ${best.label}; ${best.reason}`,
      ...(best.plan ? [`  Route: ${best.plan.route}`] : []),
    ]);
  return [
    `${titleOf(game, settings)}, reviewed. The values are each player's ${scale.name} (${certainty(review.exact)}).`,
    '',
    ...inColumns([['player', ...headings], ...accounts], ['left', ...headings.map(() => 'right' as const)]),
    '',
    ...plotLines(names, review, scale),
    '',
    ...(worst.length > 0
      ? ['The costliest moves:', ...worst]
      : [game.pad && review.decisions.length === 0 ? NOTHING_GRADED : 'No move cost anything.']),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ];
}

async function review(file: string, options: ReviewOptions): Promise<void> {
  if (options.player !== undefined || (await isFolder(file))) return reviewPlayer(file, options);
  if (options.bot !== undefined || options.decisions !== undefined)
    throw new WrongCall('--bot and --decisions go with --player.');
  const { game, record } = await openRecord(file, options);
  const { scale } = coachOf(game, termsOf(record));
  const found = await withCoaching(options, (dependencies) => reviewRecord(game, record, dependencies));
  if (options.json) printJson(reviewJson(game, record, found));
  else print(reviewLines(game, record, found, scale));
}

export function defineReviewCommand(command: Command): void {
  command
    .description(
      'Grade each decision of a recorded game by what it cost, and part luck from skill. With --player, find what one player gives away over a folder of games.',
    )
    .argument(
      '<file>',
      'a record, exported from the history or written by tournament --records, or a folder of them',
    )
    .option('--player <name>', "give this player's mean cost a decision, and its three costliest moves")
    .option('--bot <command>', 'with --player, its file or command, to name in the commands that ask again')
    .addOption(decisionsOption("with --player, the most decisions to value (default: the game's budget)", 1))
    .addOption(gameFileOption('the game file that it was played by'))
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(review);
  addHelp(command, [
    'parlor review records/game-1.json',
    'parlor review records/game-1.json --json',
    'parlor tournament yatzy --players greedy,random --games 10 --records played',
    'parlor review played --player greedy',
  ]);
}
