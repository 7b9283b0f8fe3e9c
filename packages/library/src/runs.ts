import { type GameDefinition, lineUp, required, seedOrTime, tablesFor } from '@parlor/arena';
import { fileChance } from '@parlor/arena/game-files';
import { loadMaps, type NamedMap } from '@parlor/arena/maps';
import { checkBotName, type LocalBot } from '@parlor/arena/outside';
import {
  planRun,
  playRun,
  poolExecutor,
  type Run,
  type Tally,
  USUAL_COUNT,
  usualGames,
} from '@parlor/arena/runs';
import { SimulationTally } from '@parlor/arena/simulation';
import {
  planSweep,
  playSweep,
  readAxes,
  USUAL_CELL_GAMES,
  varies,
  withMapsVaried,
  withTablesReady,
} from '@parlor/arena/sweep';
import { TournamentTally } from '@parlor/arena/tournament';
import { settingsFrom, settingsSchema } from '@parlor/arena/setup';
import { conform, givenSettingsSchema, Match as Referee, type Seating, spellGiven } from '@parlor/core';
import { inlinePool, userFolders, WrongCall } from '@parlor/platform';
import * as z from 'zod';
import { countSchema, definitionOf, readOptions, seedSchema, withThreads } from './inputs.ts';
import { copyOf, LibraryMatch } from './library-match.ts';
import type { SimulationSummary, SweepSummary, TournamentSummary } from './results.ts';
import type { Bot, BotFor, Game, SimulationOptions, SweepOptions, TournamentOptions } from './types.ts';

const SEEDS = 2 ** 32;

const botShape = z.object({ name: z.string(), decide: z.function() });
/** The bot itself goes on, not a copy, since its `decide` may use `this`. */
const playerSchema = z.custom<string | Bot>(
  (player) => typeof player === 'string' || botShape.safeParse(player).success,
  "Give a built-in bot's name, or an object with a name and a decide function",
);
const RUN_OPTIONS = {
  seed: seedSchema,
  settings: settingsSchema,
  maxTurns: countSchema,
  workers: countSchema,
};

function localBot(bot: Bot): LocalBot {
  return {
    name: bot.name,
    create: ({ game, setup, terms }, seat) => {
      const events: unknown[] = [];
      return {
        awaited: true,
        observe: (event) => events.push(copyOf(event)),
        decide: async (view, random) => {
          // Under a seed of the bot's own: the match's would give its dice away.
          const sample = (): LibraryMatch =>
            new LibraryMatch(
              required(Referee.fromView(game, { ...setup, seed: random.below(SEEDS) }, view)),
              true,
            );
          const choices = game.choices(view, terms).map((choice) => copyOf(choice));
          const decision = {
            seat,
            view: copyOf(view),
            choices,
            events: events.splice(0),
            chance: fileChance(random),
            sample,
          };
          const action = conform(game.action, copyOf(await bot.decide(decision)), 'action');
          return action.ok ? { action: action.value } : { fault: `Illegal action: ${action.reason}` };
        },
      };
    },
  };
}

function enter(
  game: GameDefinition,
  entries: readonly (string | Bot)[],
): { players: Seating[]; own: LocalBot[] } {
  const own: LocalBot[] = [];
  for (const bot of new Set(entries.filter((entry) => typeof entry !== 'string'))) {
    const refusal = checkBotName(bot.name, own, game);
    if (refusal !== undefined) throw new WrongCall(refusal);
    own.push(localBot(bot));
  }
  const named = entries.map((entry) => ({ player: typeof entry === 'string' ? entry : entry.name }));
  return { players: lineUp(game, named, { outside: own }), own };
}

async function mapsNamed(
  { maps: format, title }: GameDefinition,
  named?: readonly string[],
): Promise<readonly NamedMap<unknown>[]> {
  if (named && !format) throw new WrongCall(`${title} is not played on a map.`);
  if (!format) return [];
  return (await loadMaps(format, named ?? [...format.builtIn.keys()].slice(0, 1), userFolders().maps)).maps;
}

function play<Result, Summary>(
  game: Game,
  run: Run,
  tally: Tally<Result, Summary>,
  own: readonly LocalBot[],
  workers?: number,
): Promise<Summary> {
  return withThreads(game, workers, async ({ pool, tables: cache }) => {
    const tables = await cache.load(tablesFor(run.game, run.settings, run.players));
    const executor = poolExecutor(own.length > 0 ? inlinePool : pool, tables, { bots: [], local: own });
    return playRun(run, tally, { executor });
  });
}

/** Plays bots against each other, and gives what `parlor tournament --json` prints. */
export function tournament<G extends Game>(
  game: G,
  options: TournamentOptions<NoInfer<BotFor<G>>>,
): Promise<TournamentSummary>;
export async function tournament(game: Game, given: unknown): Promise<TournamentSummary> {
  const definition = await definitionOf(game);
  const { map, sprt, games, workers, ...options } = readOptions(
    {
      ...RUN_OPTIONS,
      players: z.array(playerSchema),
      games: countSchema,
      seats: z.int().min(2).optional(),
      map: z.string().optional(),
      maps: z.array(z.string()).min(1).optional(),
      independent: z.boolean().optional(),
      sprt: z
        .tuple([z.number(), z.number()])
        .refine(([elo0, elo1]) => elo0 < elo1, 'Give the lower first')
        .optional(),
    },
    given,
  );
  const maps = await mapsNamed(definition, map === undefined ? options.maps : [map, ...(options.maps ?? [])]);
  const { players, own } = enter(definition, options.players);
  const run = required(
    planRun({
      ...options,
      ...{ game: definition, players, maps, seed: seedOrTime(options.seed) },
      settings: settingsFrom(definition.settings, options.settings),
      gamesEach: games ?? usualGames(sprt !== undefined),
      sprt: sprt && { elo0: sprt[0], elo1: sprt[1] },
    }),
  );
  return play(game, run, new TournamentTally(run), own, workers);
}

/** Lets one bot play many games alone, and gives what `parlor simulate --json` prints. */
export function simulate<G extends Game>(
  game: G,
  options: SimulationOptions<NoInfer<BotFor<G>>>,
): Promise<SimulationSummary>;
export async function simulate(game: Game, given: unknown): Promise<SimulationSummary> {
  const definition = await definitionOf(game);
  const options = readOptions({ ...RUN_OPTIONS, player: playerSchema, count: countSchema }, given);
  const { players, own } = enter(definition, [options.player]);
  const run = required(
    planRun({
      ...{ game: definition, players, seats: 1, maxTurns: options.maxTurns, seed: seedOrTime(options.seed) },
      settings: settingsFrom(definition.settings, options.settings),
      gamesEach: options.count ?? USUAL_COUNT,
    }),
  );
  return play(game, run, new SimulationTally(run), own, options.workers);
}

/** Plays every combination of some settings, and gives what `parlor sweep --json` prints. */
export function sweep<G extends Game>(
  game: G,
  options: SweepOptions<NoInfer<BotFor<G>>>,
): Promise<SweepSummary>;
export async function sweep(game: Game, given: unknown): Promise<SweepSummary> {
  const definition = await definitionOf(game);
  const options = readOptions(
    {
      ...RUN_OPTIONS,
      vary: z.record(z.string(), z.array(givenSettingsSchema.valueType)),
      players: z.array(playerSchema).min(1),
      games: countSchema,
      seats: countSchema,
      map: z.string().optional(),
    },
    given,
  );
  const axes = Object.entries(options.vary).map(([key, values]) => ({
    key,
    texts: values.map((value) => spellGiven(definition.settings, { [key]: value })[0].slice(key.length + 1)),
  }));
  const grid = {
    game: definition,
    assignments: spellGiven(definition.settings, options.settings),
    axes: required(readAxes(definition, axes)),
  };
  if (varies(grid, 'map') && options.map !== undefined)
    throw new WrongCall('The map is both fixed and varied. Leave out one of the two.');
  const { players, own } = enter(definition, options.players);
  const planned = required(
    planSweep({
      ...(varies(grid, 'map')
        ? await withMapsVaried(grid, userFolders().maps)
        : {
            ...grid,
            maps: await mapsNamed(definition, options.map === undefined ? undefined : [options.map]),
          }),
      ...{ players, seats: options.seats, maxTurns: options.maxTurns ?? null, independent: false },
      ...{ gamesEach: options.games ?? USUAL_CELL_GAMES, seed: seedOrTime(options.seed) },
    }),
  );
  return withThreads(game, options.workers, async ({ pool, tables }) => {
    const executor = poolExecutor(own.length > 0 ? inlinePool : pool, tables, { bots: [], local: own });
    return playSweep(await withTablesReady(planned, tables), { executor });
  });
}
