import {
  anyAction,
  type Bot,
  type Match,
  drawBoard,
  type Game,
  type GameTypes,
  type MatchSetup,
  parseSettings,
  pick,
  type Random,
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

/** For each setting, what a form offers of it, as for `--set`. */
const offersOf = <T extends GameTypes>(game: Game<T>): string[][] =>
  game.settings.fields.map(({ key, offered, members = [] }) =>
    [...offered, ...members].map((value) => `${key}=${value}`),
  );

const keyOf = (assignment: string): string => assignment.split('=')[0];

const pairsIn = (set: readonly string[]): string[] =>
  set.flatMap((one, index) => set.slice(index + 1).map((other) => [one, other].sort().join(' ')));

/**
 * Sets of settings, the defaults first, in which each offered value meets each other one that it can.
 * All combinations would be millions.
 */
export function everySetting<T extends GameTypes>(game: Game<T>): string[][] {
  const offers = offersOf(game);
  const inOrder = (set: readonly string[]) => offers.flatMap((all) => all.filter((one) => set.includes(one)));
  /** With what it needs to have an effect, or undefined if it clashes. */
  function joined(set: readonly string[], assignment: string): string[] | undefined {
    const { onlyWith, key, offered } =
      game.settings.fields[offers.findIndex((all) => all.includes(assignment))];
    const needed =
      onlyWith && assignment !== `${key}=${offered[0]}` ? [`${onlyWith.key}=${onlyWith.value}`] : [];
    const all = [...new Set([...set, assignment, ...needed])];
    return new Set(all.map(keyOf)).size === all.length && parseSettings(game.settings, all).ok
      ? all
      : undefined;
  }
  const sets = [offers.map(([usual]) => usual)];
  const met = new Set(pairsIn(sets[0]));
  const novelty = (set: readonly string[]) => pairsIn(set).filter((pair) => !met.has(pair)).length;
  const completed = (begun: string[]): string[] =>
    offers.reduce(
      (set, all) =>
        all
          .map((one) => joined(set, one) ?? set)
          .reduce((best, next) => (novelty(next) + next.length > novelty(best) + best.length ? next : best)),
      begun,
    );
  for (const one of offers.flat())
    for (const other of offers.flat()) {
      if (one === other || novelty([one, other]) === 0) continue;
      const begun = joined(joined([], one) ?? [one], other);
      if (begun === undefined) continue;
      sets.push(inOrder(completed(begun)));
      for (const pair of pairsIn(sets[sets.length - 1])) met.add(pair);
    }
  return sets;
}

/** Any combination of the values that a form offers. */
export function drawnSettings<T extends GameTypes>(game: Game<T>, random: Random): string[] {
  for (;;) {
    const set = offersOf(game).map((all) => pick(all, random));
    if (parseSettings(game.settings, set).ok) return set;
  }
}

/** A set-up whose random game is short. */
export const quickSetup = <T extends GameTypes>(game: Game<T>, set: readonly string[] = []) =>
  setupFor(game, { set, maxTurns: game.takesTurnLimit ? 6 : undefined });

/** For each seat, a bot that takes any legal action. */
export const anyBots = <T extends GameTypes>({ game, terms }: Match<T>): Bot<T>[] =>
  terms.rights.map(() => ({ decide: (view, random) => anyAction(game, game.choices(view, terms), random) }));
