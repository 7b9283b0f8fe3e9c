import { serveEngine } from '@parlor/arena/engine';
import { SolverCache } from '@parlor/ai';
import { userFolders } from '@parlor/platform';
import type { Command } from 'commander';
import { addHelp, gameArgument, gamesInHelp, withGame } from '../game-options.ts';
import { warn } from '../output.ts';
import { withThreads } from '../threads.ts';

const REQUESTS = `
Requests:
  {"do":"new","seats":2,"seed":1,"settings":{"mode":"kalah"}}
  {"do":"from-view","start":{…},"view":{…},"seed":3}
  {"do":"play","match":1,"choice":0}
  {"do":"clone","match":1,"seed":9}
  {"do":"playouts","match":1,"players":["random","random"],"count":1000,"seed":1}
  {"do":"drop","match":1}`;

export async function defineEngineCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args);
  command
    .description(
      "A game's rules as a process, for a bot in any language that looks ahead. It answers each line of JSON with a line, until its input ends. For Python, parlor bot kit writes a module that talks to it.",
    )
    .addArgument(gameArgument(games))
    .addHelpText('after', REQUESTS)
    .action(
      withGame((game) =>
        withThreads(undefined, (pool) =>
          serveEngine(game, new SolverCache({ folder: userFolders().cache, pool, warn })),
        ),
      ),
    );
  addHelp(command, ['parlor engine mancala'], games);
}
