import { winnerOf } from '@parlor/core';
import { inColumns } from '@parlor/platform/width';
import type { Command } from 'commander';
import { addHelp, gameFileOption, type GameFileOptions, openRecord } from '../game-options.ts';
import { jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { onTerminal, withScreens } from '../screens.ts';

async function replay(file: string, options: GameFileOptions & { readonly json?: boolean }): Promise<void> {
  const { json } = options;
  const { game, record, match, exchanges } = await openRecord(file, options);
  if (!json && onTerminal())
    return withScreens((tui, services) => tui.showReplay(game, record, exchanges, services));
  const { outcome } = match;
  const players = record.seats.map(({ name }) => name);
  const winningSeat = outcome && winnerOf(outcome);
  const winner = winningSeat === undefined ? null : players[winningSeat];
  if (json) {
    const { scores = null, turns = null } = outcome ?? {};
    return printJson({ game: record.game, players, winner, scores, turns, finished: outcome !== undefined });
  }
  if (outcome === undefined)
    return print([`${game.title}: ${record.steps.length} legal steps of an unfinished game.`]);
  print([
    `${game.title}: ${winner === null ? 'a draw' : `${winner} wins`} in ${game.turnUnit} ${outcome.turns}.`,
    ...inColumns(
      [['player', game.scoreUnit], ...players.map((name, seat) => [name, String(outcome.scores[seat])])],
      ['left', 'right'],
    ),
  ]);
}

export function defineReplayCommand(command: Command): void {
  command
    .description(
      'Step through a game record; with --json or no terminal, print its result. It fails if a step is illegal or the outcome differs.',
    )
    .argument('<file>', 'a record, from the history or tournament --records or --bot-log')
    .addOption(gameFileOption('the game file that it was played by'))
    .addOption(jsonOption())
    .action(replay);
  addHelp(command, ['parlor replay game.json', 'parlor replay records/game-1.json --json']);
}
