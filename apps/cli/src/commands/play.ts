import { type GameDefinition, lineUp, seedOrTime } from '@parlor/arena';
import { loadMap } from '@parlor/arena/maps';
import { parseBots } from '@parlor/arena/outside';
import { PERSON } from '@parlor/core';
import { userFolders, WrongCall } from '@parlor/platform';
import type { Command } from 'commander';
import { botOption, type BotOptions, readyOutside, timeLimitOption } from '../bot-options.ts';
import { addHelp, gameArgument, gamesInHelp, mapRefusal, settingsFor, withGame } from '../game-options.ts';
import { commaList, maxTurnsOption, rulesOption, seedOption, setOption } from '../options.ts';
import { withScreens } from '../screens.ts';

interface PlayOptions extends BotOptions {
  readonly players?: readonly string[];
  readonly map?: string;
  readonly set?: readonly string[];
  readonly seed?: number;
  readonly maxTurns?: number;
}

export async function chosenBoard(game: GameDefinition, map: string | undefined): Promise<unknown> {
  if (map === undefined) return undefined;
  const { maps } = game;
  if (maps === undefined) throw mapRefusal(game, '--map');
  return loadMap<unknown>(maps, map, userFolders().maps);
}

async function play(game: GameDefinition, options: PlayOptions): Promise<void> {
  const bots = await parseBots(options.bot ?? [], game);
  const seat = (players: readonly string[]): ReturnType<typeof lineUp> =>
    lineUp(
      game,
      players.map((player) => ({ player })),
      { people: true, outside: bots },
    );
  const { set = [] } = options;
  // A wrong setting is refused before any bot is started.
  settingsFor(game, set);
  const entered =
    options.players ?? (bots.length > 0 ? [PERSON, ...bots.map(({ name }) => name)] : undefined);
  const chosen = entered && seat(entered);
  const board = await chosenBoard(game, options.map);
  const outside = await readyOutside(bots, chosen ?? [], options);
  await withScreens(
    (tui, services) => {
      const players = chosen ?? seat([PERSON, ...game.usualOpponents]);
      const assignments = tui.withSuitingSettings(
        game,
        set,
        players.map(({ player }) => player),
      );
      const plan = {
        game,
        settings: settingsFor(game, assignments),
        board,
        maxTurns: options.maxTurns ?? null,
        players,
        outside,
        timeMs: options.timeLimit,
      };
      const refusal = tui.checkPlan(plan);
      if (refusal !== undefined) throw new WrongCall(refusal);
      return tui.showTable(plan, seedOrTime(options.seed), services);
    },
    [game],
  );
}

export async function definePlayCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args);
  command
    .description('Go straight to a table. The order of play is drawn from the seed.')
    .addArgument(gameArgument(games))
    .option('--players <list>', `a comma list of "${PERSON}" for each person, and bots`, commaList)
    .option('--map <map>', 'a map file, or the name of a built-in map or one in your maps folder')
    .addOption(botOption())
    .addOption(timeLimitOption())
    .addOption(rulesOption())
    .addOption(setOption())
    .addOption(maxTurnsOption())
    .addOption(seedOption())
    .action(withGame(play));
  addHelp(
    command,
    [
      'parlor play risk',
      'parlor play risk --players you,you,aggressive --set cards=fixed',
      'parlor play risk --players aggressive,random',
      'parlor play farkle --rules boxed --set target=5000',
      'parlor play yahtzee',
      'parlor play pig.js --players you,twenty',
      'parlor play mia --bot "mine=python3 bot.py" --players you,mine',
    ],
    games,
  );
}
