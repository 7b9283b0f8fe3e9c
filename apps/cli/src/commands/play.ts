import { type GameDefinition, lineUp, scorePadOf, seedOrTime } from '@parlor/arena';
import { loadMap } from '@parlor/arena/maps';
import { parseBots } from '@parlor/arena/outside';
import { folded, PERSON, quoted, type Seating } from '@parlor/core';
import { userFolders, WrongCall } from '@parlor/platform';
import { LONGEST_PLAYER_NAME } from '@parlor/table/protocol';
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
  readonly realDice?: boolean;
}

export async function chosenBoard(game: GameDefinition, map: string | undefined): Promise<unknown> {
  if (map === undefined) return undefined;
  const { maps } = game;
  if (maps === undefined) throw mapRefusal(game, '--map');
  return loadMap<unknown>(maps, map, userFolders().maps);
}

/** At a score pad, `--players` names the people. */
function peopleAtPad(game: GameDefinition, { players = [PERSON], bot = [] }: PlayOptions): Seating[] {
  const pad = scorePadOf(game);
  if (bot.length > 0) throw new WrongCall('Only people play with real dice: leave out --bot.');
  const entries = players.map((name) => {
    if (game.bots.some((kind) => kind.name === name))
      throw new WrongCall(
        `Only people play with real dice, and ${quoted(name)} is a bot. Give names: --players Ann,Ben.`,
      );
    if (name.length > LONGEST_PLAYER_NAME)
      throw new WrongCall(`A name in --players has at most ${LONGEST_PLAYER_NAME} characters.`);
    return { player: PERSON, name: folded(name) === PERSON ? undefined : name };
  });
  return lineUp(pad, entries, { people: true });
}

async function play(named: GameDefinition, options: PlayOptions): Promise<void> {
  const people = options.realDice ? peopleAtPad(named, options) : undefined;
  const game = people ? scorePadOf(named) : named;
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
  const chosen = people ?? (entered && seat(entered));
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
    [named],
  );
}

export async function definePlayCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args);
  command
    .description('Go straight to a table. The order of play is drawn from the seed.')
    .addArgument(gameArgument(games))
    .option(
      '--players <list>',
      `a comma list of "${PERSON}" for each person, and bots (default: you and your --bot programs, or the usual opponents)`,
      commaList,
    )
    .option(
      '--real-dice',
      'keep the score of Yatzy or Farkle with your own dice; --players names the people, in order',
    )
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
      'parlor play yatzy --real-dice --players Ann,Ben,Cy',
      'parlor play pig.js --players you,twenty',
      'parlor play mia --bot "mine=python3 bot.py" --players you,mine',
    ],
    games,
  );
}
