import { type GameDefinition, gameWord, lineUp, required, seedOrTime, outsideNameOf } from '@parlor/arena';
import { loadMaps, type NamedMap } from '@parlor/arena/maps';
import { parseBots } from '@parlor/arena/outside';
import { planRun, type Run, usualGames } from '@parlor/arena/runs';
import type { Hypotheses } from '@parlor/arena/statistics';
import { folded } from '@parlor/core';
import { userFolders, WrongCall } from '@parlor/platform';
import type { OutputOptions } from '@parlor/tournament/stored';
import { botWords } from '../bot-options.ts';
import { mapRefusal, settingsFor } from '../game-options.ts';
import { warn } from '../output.ts';
import { type ClassOptions, enterClass, storedClass } from './bot-class.ts';
import type { RunCommandOptions } from './run-options.ts';

const CLASS_SEATS = 2;

interface PlanOptions extends RunCommandOptions, ClassOptions {
  readonly players?: readonly string[];
  readonly maps?: readonly string[];
  readonly games?: number;
  readonly maxTurns?: number;
  readonly seats?: number;
  readonly independent?: boolean;
  readonly sprt?: Hypotheses;
  readonly set?: readonly string[];
  readonly seed?: number;
  readonly watch?: boolean;
  readonly records?: string;
}

export async function chosenMaps(
  game: GameDefinition,
  entries: readonly string[] | undefined,
): Promise<readonly NamedMap<unknown>[]> {
  const format = game.maps;
  if (format === undefined) {
    if (entries) throw mapRefusal(game, '--maps');
    return [];
  }
  if (entries?.length === 0) throw new WrongCall('--maps names no map.');
  const usual = [...format.builtIn.keys()].slice(0, 1);
  const { maps, warnings } = await loadMaps<unknown>(format, entries ?? usual, userFolders().maps);
  warnings.forEach((warning) => warn(warning));
  return maps;
}

export async function planTournament(
  game: GameDefinition,
  options: PlanOptions,
): Promise<{ run: Run; output: OutputOptions }> {
  const {
    players = [],
    gauntlet,
    games,
    maxTurns,
    independent,
    sprt,
    watch,
    records,
    timeLimit: timeMs,
  } = options;
  if (options.players === undefined && options.bots === undefined)
    throw new WrongCall(
      `Name the players with --players A,B. For the bots, see parlor tournament ${gameWord(game)} --help.`,
    );
  if (gauntlet?.length === 0) throw new WrongCall('--gauntlet names no bot.');
  if (records === '') throw new WrongCall('--records names no folder.');
  const settings = settingsFor(game, options.set);
  const maps = await chosenMaps(game, options.maps);
  const named = await parseBots(options.bot ?? [], game);
  const entrants = await enterClass({ game, settings, board: maps.at(0)?.board, timeMs }, named, options);
  const admitted = entrants?.bots ?? [];
  const listed = [...players, ...(gauntlet ?? [])].map(folded);
  const unlisted = admitted.filter(({ name }) => !listed.includes(folded(name)));
  const run = required(
    planRun({
      players: lineUp(
        game,
        [...players, ...unlisted.map(({ name }) => name), ...(gauntlet ?? [])].map((player) => ({ player })),
        { outside: [...named, ...admitted] },
      ),
      seats: options.seats ?? (entrants && CLASS_SEATS),
      opponents: gauntlet?.length,
      gamesEach: games ?? usualGames(sprt !== undefined),
      seed: seedOrTime(options.seed),
      records: records !== undefined,
      ...{ game, settings, maps, maxTurns, independent, sprt, watch, timeMs },
    }),
  );
  const output: OutputOptions = {
    bots: [...named, ...admitted].filter(({ name }) => run.players.map(outsideNameOf).includes(name)),
    botLog: options.botLog,
    records,
    reports: options.report ?? [],
    maps: options.maps,
    botWords: botWords(options),
    ofClass: entrants && storedClass(entrants, options),
  };
  return { run, output };
}
