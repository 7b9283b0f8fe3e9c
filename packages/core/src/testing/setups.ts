import {
  anyAction,
  type Bot,
  type Match,
  drawBoard,
  type Game,
  type GameTypes,
  type MatchSetup,
  parseSettings,
  range,
} from '../index.ts';

export interface SetupOptions<T extends GameTypes> {
  /** As for `--set`. */
  readonly set?: readonly string[];
  /** A number of seats, or their names. */
  readonly seats?: number | readonly string[];
  readonly cheaters?: readonly number[];
  readonly board?: T['board'];
  readonly maxTurns?: number;
  readonly seed?: number;
}

/** A set-up with defaults for whatever a test doesn't care about. */
export function setupFor<T extends GameTypes>(game: Game<T>, options: SetupOptions<T> = {}): MatchSetup<T> {
  const { set = [], seats = Math.max(2, game.seats[0]), cheaters = [], maxTurns = null, seed = 1 } = options;
  const settings = parseSettings(game.settings, set);
  if (!settings.ok) throw new Error(settings.reason);
  const names = typeof seats === 'number' ? range(seats).map((seat) => `P${seat + 1}`) : seats;
  return {
    settings: settings.value,
    board: options.board ?? drawBoard(game, settings.value, seed),
    maxTurns,
    seed,
    seats: names.map((name, seat) => ({
      name,
      player: name,
      rights: { person: false, cheat: cheaters.includes(seat) },
    })),
  };
}

/** Every combination of the values that the set-up form offers, less those that clash. */
export function everySetting<T extends GameTypes>(game: Game<T>): string[][] {
  return game.settings.fields
    .reduce<string[][]>(
      (sets, { key, offered, members = [] }) =>
        sets.flatMap((set) => [...offered, ...members].map((value) => [...set, `${key}=${value}`])),
      [[]],
    )
    .filter((set) => parseSettings(game.settings, set).ok);
}

/** A set-up whose random game is short. */
export const quickSetup = <T extends GameTypes>(game: Game<T>, set: readonly string[] = []) =>
  setupFor(game, { set, maxTurns: game.takesTurnLimit ? 6 : undefined });

/** For each seat, a bot that takes any legal action. */
export const anyBots = <T extends GameTypes>({ game, terms }: Match<T>): Bot<T>[] =>
  terms.rights.map(() => ({ decide: (view, random) => anyAction(game, game.choices(view, terms), random) }));
