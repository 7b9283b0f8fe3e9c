import { once } from 'node:events';
import type { GameDefinition } from '@parlor/arena';
import { type GameRecord, Match, printableJson, titleOf, winnerOf } from '@parlor/core';
import { Failure, writeWhole, WrongCall } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import { type Command, Option } from 'commander';
import { addHelp, gameFileOption, type GameFileOptions, openRecord } from '../game-options.ts';
import { jsonOption } from '../options.ts';
import { print, printJson, warn } from '../output.ts';
import { onTerminal, withScreens } from '../screens.ts';

interface ReplayOptions extends GameFileOptions {
  readonly html?: string;
  readonly events?: boolean;
  readonly json?: boolean;
}

async function writePage(file: string, game: GameDefinition, record: GameRecord): Promise<void> {
  const page = await (await import('../replay-page.ts')).replayPage(game, record);
  if (!page.ok) throw new Failure(`${file} was not written. ${page.reason}`);
  await writeWhole(file, page.value.html);
  warn(`Wrote ${file}. Open it in a browser.`);
}

/** With every seat's secrets. It waits for a slow reader, since a long game has millions. */
async function printEvents(game: GameDefinition, record: GameRecord): Promise<void> {
  const match = new Match(game, record, { keepSteps: false });
  // A step that nobody listens to has no events.
  match.listen(() => undefined);
  const printLatest = async (): Promise<void> => {
    const lines = match.latestEvents('host').map((event) => `${printableJson(JSON.stringify(event))}\n`);
    if (!process.stdout.write(lines.join(''))) await once(process.stdout, 'drain');
  };
  await printLatest();
  for (const step of record.steps) {
    match.retake(step);
    await printLatest();
  }
}

async function replay(file: string, options: ReplayOptions): Promise<void> {
  const { json, html } = options;
  // This keeps a mistyped command from overwriting a record with the page.
  if (html !== undefined && !/\.html?$/i.test(html))
    throw new WrongCall('--html must name a file that ends in .html.');
  const { game, record, match, exchanges } = await openRecord(file, options);
  if (options.events) return printEvents(game, record);
  if (html !== undefined) await writePage(html, game, record);
  else if (!json && onTerminal())
    return withScreens((tui, services) => tui.showReplay(game, record, exchanges, services));
  const { outcome } = match;
  const players = record.seats.map(({ name }) => name);
  const winningSeat = outcome && winnerOf(outcome);
  const winner = winningSeat === undefined ? null : players[winningSeat];
  if (json) {
    const { scores = null, turns = null } = outcome ?? {};
    return printJson({ game: record.game, players, winner, scores, turns, finished: outcome !== undefined });
  }
  const title = titleOf(game, record.settings);
  if (outcome === undefined)
    return print([`${title}: ${record.steps.length} legal steps of an unfinished game.`]);
  print([
    `${title}: ${winner === null ? 'a draw' : `${winner} wins`} in ${game.turnUnit} ${outcome.turns}.`,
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
    .option('--html <file>', "write one page that replays it on the browser's board, with no server")
    .addOption(new Option('--events', 'print its events as JSON, one a line').conflicts(['html', 'json']))
    .addOption(gameFileOption('the game file that it was played by'))
    .addOption(jsonOption())
    .action(replay);
  addHelp(command, [
    'parlor replay game.json',
    'parlor replay game.json --html game.html',
    'parlor replay records/game-1.json --json',
    'parlor replay game.json --events',
  ]);
}
