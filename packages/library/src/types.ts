// The library's own types. They are published as they stand, so they may import nothing but `game-types.ts`.
import type { BuiltInGames } from './game-types.ts';

export type GameName = keyof BuiltInGames;

/** Luck for a game file, or for a bot. The same seed gives the same draws. */
export interface Chance {
  /** From 1 to `sides`. */
  die(sides: number): number;
  pick<Item>(list: readonly Item[]): Item;
  /** A copy in another order. */
  shuffle<Item>(list: readonly Item[]): Item[];
}

export type SettingDeclaration =
  | { readonly default: number; readonly min: number; readonly max: number; readonly help?: string }
  | {
      readonly default: string | number | boolean;
      readonly values: readonly (string | number | boolean)[];
      readonly help?: string;
    };

/** What a game file exports. States, views and actions are JSON values. */
export interface GameFile<State = unknown, Action = unknown, View = State> {
  readonly name: string;
  /** The least and the most. */
  readonly seats: readonly number[] | number;
  readonly settings?: Readonly<Record<string, SettingDeclaration>>;
  setup(terms: { readonly seats: number; readonly settings: Settings }, chance: Chance): State;
  /** Undefined when the game is over. */
  actor(state: State): number | undefined;
  choices(view: View): readonly Action[];
  apply(state: State, action: Action, chance: Chance): State;
  /** At the end. The highest wins. */
  scores(state: State): readonly number[];
  /** `seat` is null for the public. Without it nothing is secret. */
  view?(state: State, seat: number | null): View;
  /** A state that gives this view. */
  sample?(view: View, chance: Chance): State;
  show?(view: View): string;
  label?(action: Action): string;
  readonly rules?: string;
  readonly bots?: Readonly<Record<string, GameFileBot<View, Action>['decide']>>;
}

interface GameFileBot<View, Action> {
  decide(view: View, choices: readonly Action[], chance: Chance): Action;
}

/** A built-in game's name, or a game file's object. */
export type Game = GameName | GameFile;

export type ViewOf<G> = G extends GameName
  ? BuiltInGames[G]['view']
  : G extends { choices(view: infer View): unknown }
    ? View
    : unknown;

export type ActionOf<G> = G extends GameName
  ? BuiltInGames[G]['action']
  : G extends { choices(view: never): readonly (infer Action)[] }
    ? Action
    : unknown;

export type EventOf<G> = G extends GameName ? BuiltInGames[G]['event'] : unknown;

/** The words of `--set`, or numbers. */
export type Settings = Readonly<Record<string, string | number | boolean | null | readonly string[]>>;

export interface Choice<Action> {
  readonly action: Action;
  /** With a range it stands for one action an amount, and `action` has the most. */
  readonly range?: readonly [least: number, most: number];
}

/** The lists have one entry a seat. */
export interface Outcome {
  /** 1 is best. Seats that tie share a place. */
  readonly places: readonly number[];
  readonly scores: readonly number[];
  readonly turns: number;
  /** A limit ended the game before anyone had won it. */
  readonly cutOff: boolean;
}

/** As JSON, it is the file that `parlor replay` and `parlor review` read. */
export interface GameRecord {
  readonly format: 'parlor-record';
  readonly version: number;
  readonly game: string;
  readonly seed: number;
  readonly settings: Settings;
  readonly outcome: Outcome | null;
  readonly steps: readonly { readonly seat: number; readonly action?: unknown; readonly fault?: string }[];
}

/** One game in play. Seats count from 0, in the order of play. */
export interface Match<View = unknown, Action = unknown> {
  /** Who decides next; undefined when the game is over. */
  readonly actor: number | undefined;
  /** Undefined until the game is over. */
  readonly outcome: Outcome | undefined;
  /** What that seat may know; without a seat, what the public may. */
  view(seat?: number | null): View;
  /** The actor's legal actions. */
  choices(): Choice<Action>[];
  /** Takes the actor's action, with that amount if it has a range. An illegal one throws, and changes nothing. */
  play(action: Action, amount?: number): void;
  /** The same position, secrets included. With a seed, other dice are to come. */
  clone(options?: { readonly seed?: number }): Match<View, Action>;
  record(): GameRecord;
}

export interface MatchOptions {
  /** By default two, or the nearest number that the game takes. */
  readonly seats?: number;
  /** 0 or none takes the time. */
  readonly seed?: number;
  readonly settings?: Settings;
  /** Risk's map, by name or file. */
  readonly map?: string;
  /** In a game that has such a limit. */
  readonly maxTurns?: number;
}

/** What a bot is asked. */
export interface Decision<View = unknown, Action = unknown, Event = unknown> {
  readonly seat: number;
  readonly view: View;
  readonly choices: Choice<Action>[];
  /** Since the bot's last decision in this game, as its seat may see them. */
  readonly events: readonly Event[];
  /** The bot's own luck, which tells nothing of the game's. Use it, and a seeded run repeats. */
  readonly chance: Chance;
  /** A match that the bot could be in, to look ahead on. Each call draws its secrets and its dice anew. */
  readonly sample: () => Match<View, Action>;
}

export interface Bot<View = unknown, Action = unknown, Event = unknown> {
  readonly name: string;
  /** An illegal action forfeits the game. An error ends the run. */
  readonly decide: (decision: Decision<View, Action, Event>) => Action | Promise<Action>;
}

export type BotFor<G> = Bot<ViewOf<G>, ActionOf<G>, EventOf<G>>;

interface RunOptions {
  /** 0 or none takes the time. */
  readonly seed?: number;
  readonly settings?: Settings;
  readonly maxTurns?: number;
  /** Threads to use, by default one a core. Your own bots and games run on the calling thread. */
  readonly workers?: number;
}

export interface TournamentOptions<Player = Bot> extends RunOptions {
  /** Built-in bots by name, and your own. */
  readonly players: readonly (string | Player)[];
  /** For each map and table: 120 by default. With `sprt`, the cap. */
  readonly games?: number;
  /** Players at a table; by default as many as fit. */
  readonly seats?: number;
  readonly map?: string;
  readonly maps?: readonly string[];
  /** Each game has its own seed. */
  readonly independent?: boolean;
  /** Stops once the first player is shown to lead the second by more than the one Elo, or less than the other. */
  readonly sprt?: readonly [elo0: number, elo1: number];
}

export interface SweepOptions<Player = Bot> extends RunOptions {
  /** For each setting, or `seats` or `map`, the values to try. */
  readonly vary: Readonly<Record<string, readonly Settings[string][]>>;
  /** One alone fills every seat. */
  readonly players: readonly (string | Player)[];
  /** In each cell: 1,200 by default. */
  readonly games?: number;
  readonly seats?: number;
  readonly map?: string;
}

export interface SimulationOptions<Player = Bot> extends RunOptions {
  readonly player: string | Player;
  /** 10,000 by default. */
  readonly count?: number;
}
