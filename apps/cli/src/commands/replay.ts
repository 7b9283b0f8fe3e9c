import { loadRecord } from '@parlor/arena';
import { loadExchanges } from '@parlor/arena/outside';
import { replay, winnerOf } from '@parlor/core';
import { Failure, inColumns } from '@parlor/platform';
import type { Command } from 'commander';
import { addHelp, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { onTerminal, withScreens } from '../screens.ts';

async function replayFile(file: string, { json }: { readonly json?: boolean }): Promise<void> {
  const record = await loadRecord(file);
  const match = replay(record);
  if (!match.ok) throw new Failure(`${file}: ${match.reason}`);
  if (!json && onTerminal()) {
    const exchanges = await loadExchanges(file);
    return withScreens((tui, services) => tui.showReplay(record, exchanges, services));
  }
  const { outcome, game } = match.value;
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
    .addOption(jsonOption())
    .action(replayFile);
  addHelp(command, ['parlor replay game.json', 'parlor replay records/game-1.json --json']);
}
