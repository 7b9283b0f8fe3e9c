import { lineUp, required, seedOrTime, tablesFor } from '@parlor/arena';
import { loadMaps, type NamedMap } from '@parlor/arena/maps';
import type { Outside } from '@parlor/arena/outside';
import type { Hypotheses } from '@parlor/arena/statistics';
import { MOST_GAMES_IN_RUN, planRun, poolExecutor, type Run } from '@parlor/arena/tournament';
import { folded, GAME_IDS, type GameId, GAMES, type TypesOf } from '@parlor/core';
import { userFolders, WrongCall } from '@parlor/platform';
import { hostTournament, startProgress, textReport } from '@parlor/tournament';
import type { Entrants } from '@parlor/tournament/class';
import { tournamentSubject, withReports } from '@parlor/tournament/reports';
import { type Command, InvalidArgumentError } from 'commander';
import {
  botLogOption,
  botOption,
  type BotOptions,
  namedBots,
  readyOutside,
  timeLimitOption,
} from '../bot-options.ts';
import { tableStore } from '../coaching.ts';
import {
  addHelp,
  commaList,
  gameArgument,
  jsonOption,
  maxTurnsOption,
  seedOption,
  setOption,
  settingsFor,
  wholeNumberFrom,
  workersOption,
} from '../options.ts';
import { print, printJson, warn } from '../output.ts';
import { reportOption, warnOfUnwritten } from '../reports.ts';
import { withThreads } from '../threads.ts';
import { botReportsOption, botsOption, type ClassOptions, enterClass, reportToClass } from './bot-class.ts';

/** Whole blocks at tables of two to six. */
const USUAL_GAMES = 120;
const USUAL_SPRT_CAP = 120_000;
const MOST_SEATS = 100;
const CLASS_SEATS = 2;
const MOST_ELO = 1000;
const INTERRUPTED = 130;

interface TournamentOptions extends BotOptions, ClassOptions {
  readonly players?: readonly string[];
  readonly maps?: readonly string[];
  readonly games?: number;
  readonly maxTurns?: number;
  readonly seats?: number;
  readonly independent?: boolean;
  readonly sprt?: Hypotheses;
  readonly set?: readonly string[];
  readonly seed?: number;
  readonly workers?: number;
  readonly watch?: boolean;
  readonly records?: string;
  readonly report?: readonly string[];
  readonly json?: boolean;
}

function hypotheses(text: string): Hypotheses {
  const elos = text
    .split(',')
    .map((part) => (/^[+-]?(\d+\.?\d*|\.\d+)$/.test(part.trim()) ? Number(part) : NaN));
  const [elo0, elo1] = elos;
  if (elos.length === 2 && -MOST_ELO <= elo0 && elo0 < elo1 && elo1 <= MOST_ELO) return { elo0, elo1 };
  throw new InvalidArgumentError(
    `Give two numbers from -${MOST_ELO} to ${MOST_ELO}, the lower first, such as 0,10.`,
  );
}

async function chosenMaps<K extends GameId>(
  game: K,
  entries: readonly string[] | undefined,
): Promise<readonly NamedMap<TypesOf[K]['board']>[]> {
  const { maps: format, title } = GAMES[game];
  if (format === undefined) {
    if (entries) throw new WrongCall(`${title} is not played on a map: leave out --maps.`);
    return [];
  }
  if (entries?.length === 0) throw new WrongCall('--maps names no map.');
  const usual = [...format.builtIn.keys()].slice(0, 1);
  const { maps, warnings } = await loadMaps<TypesOf[K]['board']>(
    format,
    entries ?? usual,
    userFolders().maps,
  );
  warnings.forEach((warning) => warn(warning));
  return maps;
}

interface Prepared {
  readonly run: Run;
  readonly outside: Outside;
  /** Those of `--bots`. */
  readonly entrants: Entrants | undefined;
}

async function prepare(game: GameId, options: TournamentOptions): Promise<Prepared> {
  const { players = [], games, maxTurns, independent, sprt, watch, records, timeLimit: timeMs } = options;
  if (options.players === undefined && options.bots === undefined)
    throw new WrongCall(
      `Name the players with --players A,B. For the bots, see parlor tournament ${game} --help.`,
    );
  if (records === '') throw new WrongCall('--records names no folder.');
  const settings = settingsFor(game, options.set);
  const maps = await chosenMaps(game, options.maps);
  const named = namedBots(options, game);
  const entrants = await enterClass({ game, settings, board: maps.at(0)?.board, timeMs }, named, options);
  const admitted = entrants?.bots ?? [];
  const unlisted = admitted.filter(({ name }) => !players.map(folded).includes(folded(name)));
  const run = required(
    planRun({
      players: lineUp(
        game,
        [...players, ...unlisted.map(({ name }) => name)].map((player) => ({ player })),
        { outside: [...named, ...admitted] },
      ),
      seats: options.seats ?? (entrants && CLASS_SEATS),
      gamesEach: games ?? (sprt ? USUAL_SPRT_CAP : USUAL_GAMES),
      seed: seedOrTime(options.seed),
      records: records !== undefined,
      ...{ game, settings, maps, maxTurns, independent, sprt, watch, timeMs },
    }),
  );
  const outside = await readyOutside(named, run.players, options);
  return { run, entrants, outside: { ...outside, bots: [...outside.bots, ...admitted] } };
}

async function tournament(game: GameId, options: TournamentOptions): Promise<void> {
  const { run, outside, entrants } = await prepare(game, options);
  const summary = await withReports(options.report ?? [], tournamentSubject(run, options.maps), (onGames) =>
    withThreads(options.workers, async (pool) => {
      const progress = startProgress();
      const tables = await tableStore(pool)
        .load(tablesFor(game, run.settings, run.players), (title, share) => progress.update(share, title))
        .finally(progress.end);
      return hostTournament(run, {
        executor: poolExecutor(pool, tables, outside),
        recordsFolder: options.records,
        onGames,
        warn,
      });
    }),
  );
  const ofClass = await reportToClass(entrants, summary, options);
  if (options.json) printJson({ ...summary, ...ofClass });
  else print(textReport(summary));
  if (summary.finished) return;
  warnOfUnwritten(options.report);
  process.exitCode = INTERRUPTED;
}

export function defineTournamentCommand(command: Command): void {
  command
    .description(
      'Play bots against each other, and tell who is better. Each seed is played through every rotation of the seats. Ctrl-C prints the standings so far.',
    )
    .addArgument(gameArgument())
    .option('--players <list>', 'a comma list of bots; a name may repeat', commaList)
    .option(
      '--maps <list>',
      'a comma list of map names, files or folders, in a game that has maps',
      commaList,
    )
    .option(
      '--games <g>',
      `games for each map and table (default: ${USUAL_GAMES}); with --sprt, the cap (default: ${USUAL_SPRT_CAP})`,
      wholeNumberFrom(1, MOST_GAMES_IN_RUN),
    )
    .addOption(maxTurnsOption())
    .option(
      '--seats <k>',
      'players at a table; every such table plays (default: as many as fit)',
      wholeNumberFrom(2, MOST_SEATS),
    )
    .option('--independent', 'give each game its own seed')
    .option(
      '--sprt <elo0,elo1>',
      'stop once the first player is shown to be better than the second, or not',
      hypotheses,
    )
    .addOption(botOption())
    .addOption(botsOption())
    .addOption(botReportsOption())
    .addOption(timeLimitOption())
    .addOption(botLogOption())
    .addOption(setOption())
    .addOption(seedOption())
    .addOption(workersOption())
    .option('--watch', 'tell each game, move by move, on standard error')
    .option('--records <dir>', 'write each game to a file that parlor replay reads')
    .addOption(reportOption())
    .addOption(jsonOption())
    .action(tournament);
  addHelp(
    command,
    [
      'parlor tournament risk --players aggressive,benevolent,random,cheater --maps world,rome --games 4 --max-turns 30',
      'parlor tournament risk --players aggressive,benevolent,random --seats 2 --max-turns 50 --json',
      'parlor tournament risk --players aggressive,random --sprt 0,50',
      'parlor tournament farkle --bot "mine=python3 bot.py" --players mine,cautious',
      'parlor tournament mia --bots class --games 20',
    ],
    GAME_IDS,
  );
}
