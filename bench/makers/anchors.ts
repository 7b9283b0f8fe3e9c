// Prints packages/core/src/ratings/anchors.ts: the built-in bots' ratings, from tournaments among them.
// Arguments: [a factor for the numbers of games] [the one game to measure]. All take about seven minutes of one processor.
import { SolverCache } from '@parlor/ai';
import { type GameDefinition, lineUp, loadGame, required, tablesFor } from '@parlor/arena';
import { loadMaps } from '@parlor/arena/maps';
import { planRun, playRun, poolExecutor, withCopies } from '@parlor/arena/runs';
import { ELO_PER_LOG_ODDS, RatingTally } from '@parlor/arena/statistics';
import { type GameResult, TournamentTally } from '@parlor/arena/tournament';
import { assignmentsOf, parseSettings, Purpose, Stream, sum } from '@parlor/core';
import { type Anchor, anchorsOf } from '@parlor/core/ratings';
import { inlinePool, userFolders } from '@parlor/platform';

/** People's ratings rest on the present ones, so the bots that are known this well keep their mean. */
const WELL_KNOWN = 30;
/** Added to the standard error of a bot whose games were played under other rules. */
const BORROWING_ERROR = 100;
const SEED = 1;
const MOST_TURNS = 100;

/** The games for each group of the bots. A last bot fills the rest of the table with copies. */
type Contest = readonly [games: number, bots: string];

interface Ladder {
  readonly game: string;
  /** The settings that it is used for. The first that fits a game counts. */
  readonly when?: Readonly<Record<string, string>>;
  /** More settings for the measuring: without luck, bots would play one game again and again. */
  readonly using?: Readonly<Record<string, string>>;
  readonly contests: readonly Contest[];
  /** Costly bots are as far from their rival here as in the game's last ladder. */
  readonly borrowed?: readonly string[];
}

const LADDERS: readonly Ladder[] = [
  {
    game: 'risk',
    contests: [
      [72, 'random benevolent aggressive easy medium hard'],
      [200, 'master hard'],
      [400, 'builder hard'],
      [400, 'hunter hard'],
      [400, 'turtle hard'],
      [8, 'search easy'],
    ],
  },
  {
    game: 'farkle',
    contests: [
      [2000, 'random easy cautious aggressive greedy master'],
      [30, 'search cautious'],
    ],
  },
  {
    game: 'yatzy',
    when: { order: 'forced' },
    contests: [
      [150, 'random easy greedy medium hard average'],
      [6000, 'master average'],
    ],
    borrowed: ['search greedy'],
  },
  {
    game: 'yatzy',
    contests: [
      [300, 'random easy greedy medium hard average'],
      [20_000, 'master average'],
      [14, 'search greedy'],
    ],
  },
  {
    game: 'mia',
    contests: [
      [300, 'random honest bluffer sceptic equilibrium master'],
      [45, 'search sceptic'],
      [45, 'search equilibrium'],
    ],
  },
  ...['kalah', 'arcade'].map((mode): Ladder => ({
    game: 'mancala',
    when: { mode },
    using: { opening: 'random' },
    contests: [
      [100, 'random greedy easy medium'],
      [30, 'hard medium'],
    ],
    borrowed: ['master hard', 'search easy'],
  })),
  {
    game: 'mancala',
    using: { opening: 'balanced' },
    contests: [
      [400, 'random greedy easy medium'],
      [200, 'hard medium'],
      [200, 'master hard'],
      [40, 'search easy'],
    ],
  },
];

const scale = Number(process.argv[2] ?? 1);
const only = process.argv.at(3);
const cache = new SolverCache({ folder: userFolders().cache, pool: inlinePool });

/** At tables of the size that a set-up form opens on. */
async function play(game: GameDefinition, ladder: Ladder, [games, bots]: Contest): Promise<GameResult[]> {
  const began = process.cpuUsage();
  const seats = game.usualOpponents.length + 1;
  const named = lineUp(
    game,
    bots.split(' ').map((player) => ({ player })),
  );
  const players = withCopies(named, Math.max(seats, named.length));
  const settings = required(parseSettings(game.settings, assignmentsOf({ ...ladder.when, ...ladder.using })));
  const { maps: format } = game;
  const loaded =
    format && (await loadMaps(format, [...format.builtIn.keys()].slice(0, 1), userFolders().maps));
  const run = required(
    planRun({
      ...{ game, players, seats, settings, maps: loaded?.maps, seed: SEED },
      gamesEach: Math.ceil(games * scale),
      maxTurns: format && MOST_TURNS,
    }),
  );
  const results: GameResult[] = [];
  await playRun(run, new TournamentTally(run), {
    executor: poolExecutor(inlinePool, await cache.load(tablesFor(game, settings, players))),
    onGames: (played) => void results.push(...played.map(({ result }) => result)),
  });
  const seconds = (process.cpuUsage(began).user / 1e6).toFixed(1);
  console.error(
    `${game.name} ${assignmentsOf(ladder.when ?? {}).join()}: ${bots}, ${results.length} games, ${seconds} s`,
  );
  return results.filter(({ cutOff }) => !cutOff);
}

/**
 * Each bot's rating, and its standard error against rivals that are taken as known.
 * Only winning counts: by the lower places, a bot that never attacks would pass for a good one.
 */
function fit(
  bots: readonly string[],
  results: readonly GameResult[],
  present: readonly Anchor[],
): Record<string, [number, number]> {
  const tally = new RatingTally(bots.length, 2);
  const tables = results.map(({ players }) => players.map((name) => bots.indexOf(name.split('#')[0])));
  results.forEach(({ places }, index) =>
    tables[index].forEach((one, seat) =>
      tables[index].forEach((other, rival) => {
        if (one !== other && (places[seat] === 1 || places[rival] === 1))
          tally.addAhead(one, other, (1 + Math.sign(places[rival] - places[seat])) / 2);
      }),
    ),
  );
  const elos = tally.estimate(new Stream(SEED, Purpose.sample)).map(({ elo }) => elo);
  const known = present.filter(({ bot, standardError }) => bot !== 'master' && standardError <= WELL_KNOWN);
  const shift = sum(known.map(({ bot, rating }) => rating - elos[bots.indexOf(bot)])) / known.length;
  const information = (bot: number, table: readonly number[]): number => {
    const odds = (players: readonly number[]): number =>
      sum(players.map((player) => Math.exp(elos[player] / ELO_PER_LOG_ODDS)));
    const share = odds(table.filter((player) => player === bot)) / odds(table);
    return share * (1 - share);
  };
  const rated = bots.map((name, bot): [string, [number, number]] => [
    name,
    [
      Math.round(elos[bot] + shift),
      Math.round(ELO_PER_LOG_ODDS / Math.sqrt(sum(tables.map((table) => information(bot, table))))),
    ],
  ]);
  return Object.fromEntries(rated.sort(([, [one]], [, [other]]) => one - other));
}

const played = new Map<string, GameResult[]>();
const entries: string[] = [];
for (const ladder of LADDERS.toReversed()) {
  const game = await loadGame(ladder.game);
  const present = anchorsOf(game.name, ladder.when);
  if (only !== undefined && only !== game.name) {
    const bots = Object.fromEntries(
      present.map(({ bot, rating, standardError }) => [bot, [rating, standardError]]),
    );
    entries.unshift(JSON.stringify({ game: game.name, when: ladder.when ?? {}, bots }));
    continue;
  }
  const results = (ladder.borrowed ?? []).flatMap((bots) => played.get(`${game.name} ${bots}`) ?? []);
  for (const contest of ladder.contests) {
    const games = await play(game, ladder, contest);
    if (ladder.when === undefined) played.set(`${game.name} ${contest[1]}`, games);
    results.push(...games);
  }
  const bots = fit(
    game.bots.filter(({ cheats }) => !cheats).map(({ name }) => name),
    results,
    present,
  );
  for (const [name] of (ladder.borrowed ?? []).map((pair) => pair.split(' ')))
    bots[name][1] = Math.round(Math.hypot(bots[name][1], BORROWING_ERROR));
  entries.unshift(JSON.stringify({ game: game.name, when: ladder.when ?? {}, bots }));
  console.error(entries[0]);
}

console.log(`// Made by bench/makers/anchors.ts.

interface Ladder {
  readonly game: string;
  /** The settings that it holds for. The first ladder that fits a game counts. */
  readonly when: Readonly<Record<string, string>>;
  /** The weakest first. */
  readonly bots: Readonly<Record<string, readonly [rating: number, standardError: number]>>;
}

export const LADDERS: readonly Ladder[] = [${entries.join(',\n')}];`);
