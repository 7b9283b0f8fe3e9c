import {
  anyAction,
  type Bot,
  type Chance,
  type Choice,
  type Game,
  type GameTypes,
  Purpose,
  type Random,
  range,
  type Seat,
  SeededChance,
  Stream,
  type Terms,
} from '@parlor/core';

/** Every member is optional: the defaults suit a small game of which only the rules are known. */
export interface SearchOptions<T extends GameTypes> {
  /** Playouts for one decision. The default is 2,000. */
  readonly playouts?: number;
  /** Fewer playouts are made once they have tried this many actions in all. The default is 25,000. */
  readonly steps?: number;
  /** Whether a playout from `start` may stop and be judged. By default it may after twelve turns. */
  readonly isFarEnough?: (state: T['state'], start: T['state']) => boolean;
  /** How well each seat stands in an unfinished game. The default is the game's `scoresSoFar`. */
  readonly evaluate?: (state: T['state']) => readonly number[];
  /** The actions that are worth a look, at least one. The default is all. */
  readonly shortlist?: (view: T['view']) => readonly T['action'][];
  /** Plays every seat below the tree. By default each takes what gains most at once. */
  readonly policy?: Bot<T>['decide'];
}

type SampledGame<T extends GameTypes> = Game<T> & Required<Pick<Game<T>, 'sample'>>;

export const canSample = <T extends GameTypes>(game: Game<T>): game is SampledGame<T> =>
  game.sample !== undefined;

/** What stays the same through a match. */
interface Searcher<T extends GameTypes> {
  readonly game: SampledGame<T>;
  readonly terms: Terms<T>;
  readonly seat: Seat;
  readonly options: SearchOptions<T>;
}

/** An information set: one seat is to decide, and has one view. */
interface Node<Action> {
  readonly seat: Seat;
  readonly actions: readonly Action[];
  /** By action. */
  readonly visits: number[];
  readonly totals: number[];
  arrivals: number;
  lowest: number;
  highest: number;
  /** The last playout that came here. */
  playout: number;
}

const USUAL_PLAYOUTS = 2000;
const USUAL_STEPS = 25_000;
/** At this many times its budget a search stops, even in the middle of a playout. */
export const OVERDRAWN = 2;
/** Any number of seats up to four, and six, have had equally many turns by then. */
const HORIZON_TURNS = 12;
const LONGEST_PLAYOUT = 400;
/** A node decides for itself once it has been reached this often for each of its actions. */
const ARRIVALS_TO_EXPAND = 2;
const EXPLORATION = 0.4;
const MOST_TRIED_IN_A_PLAYOUT_STEP = 48;
const AMOUNTS_OF_A_RANGE = 5;
/** A win counts this much less for each step that it takes, so that the bot does not put it off. */
const DISCOUNT = 0.999;

/** The choice's action or, of a range, those of both ends and a few amounts between. */
function actionsOf<T extends GameTypes>(game: Game<T>, choice: Choice<T['action']>): T['action'][] {
  if (choice.range === undefined) return [choice.action];
  const [least, most] = choice.range;
  const gaps = Math.min(AMOUNTS_OF_A_RANGE - 1, most - least);
  return range(gaps + 1).map(
    (gap) =>
      game.withAmount?.(choice.action, least + Math.round(((most - least) * gap) / Math.max(1, gaps))) ??
      choice.action,
  );
}

/** A seat's score less the others' mean. Alone, it is the score. */
function leadOf(scores: readonly number[], seat: Seat): number {
  let others = 0;
  for (let other = 0; other < scores.length; other++) if (other !== seat) others += scores[other];
  return scores[seat] - others / Math.max(1, scores.length - 1);
}

/** UCB1, scaled to the results that the node has seen, since scores come in any unit. */
function mostPromising({ visits, totals, arrivals, lowest, highest }: Node<unknown>): number {
  const untried = visits.indexOf(0);
  if (untried >= 0) return untried;
  const bonus = EXPLORATION * (highest - lowest || 1) * Math.sqrt(Math.log(arrivals));
  let best = 0;
  let bestBound = -Infinity;
  for (let index = 0; index < visits.length; index++) {
    const bound = totals[index] / visits[index] + bonus / Math.sqrt(visits[index]);
    if (bound > bestBound) [best, bestBound] = [index, bound];
  }
  return best;
}

/** The luck of one playout. */
class PlayoutChance implements Chance {
  hasDrawn = false;
  private readonly draws: Stream;
  private readonly dice: Chance;

  constructor(seed: number) {
    this.draws = new Stream(seed, Purpose.deal);
    this.dice = new SeededChance(seed);
  }

  readonly deal: Random = {
    below: (bound) => {
      this.hasDrawn = true;
      return this.draws.below(bound);
    },
  };

  turn(seat: Seat, turn: number): Random {
    this.hasDrawn = true;
    return this.dice.turn(seat, turn);
  }

  startTurn(turn: number): void {
    this.draws.at(turn);
  }
}

/**
 * The imagined games of one decision, and the tree that they grow. Each starts from a new sample of the
 * view. Nodes are keyed by the deciding seat's view, so no move in them rests on a secret.
 */
export class Playouts<T extends GameTypes> {
  private count = 0;
  private steps = 0;
  private readonly nodes = new Map<string, Node<T['action']>>();
  private readonly seed: number;
  private readonly evaluate: SearchOptions<T>['evaluate'];
  private rivalsInTree: boolean | undefined;

  constructor(
    private readonly searcher: Searcher<T>,
    private readonly view: T['view'],
    random: Random,
  ) {
    this.seed = random.below(2 ** 32) * 2 ** 20;
    this.evaluate = searcher.options.evaluate ?? searcher.game.scoresSoFar?.bind(searcher.game);
  }

  /** The share of the budget that is used. */
  get spent(): number {
    const { playouts = USUAL_PLAYOUTS, steps = USUAL_STEPS } = this.searcher.options;
    return Math.max(this.count / playouts, this.steps / steps);
  }

  actionsAt(view: T['view']): readonly T['action'][] {
    const { game, terms, options } = this.searcher;
    return (
      options.shortlist?.(view) ?? game.choices(view, terms).flatMap((choice) => actionsOf(game, choice))
    );
  }

  /** What the action comes to for the searcher. One `deal` has the same secrets and dice for every action. */
  play(first: T['action'], deal: number): number {
    const { game, terms, seat: searcher, options } = this.searcher;
    const seed = this.seed + deal;
    const luck = new Stream(seed, Purpose.decision);
    const chance = new PlayoutChance(seed);
    const start = game.sample(this.view, terms, luck);
    // Every sample has the searcher's own secrets, so rivals would learn in the tree to see through them.
    this.rivalsInTree ??= JSON.stringify(game.view(start, 'public')) === JSON.stringify(this.view);
    this.count++;

    const path: { node: Node<T['action']>; index: number }[] = [];
    let state = this.apply(start, first, chance);
    let inTree = true;
    let length = 1;
    let turns = 0;
    for (let last = searcher, seat = game.actor(state); seat !== undefined; seat = game.actor(state)) {
      if (length === LONGEST_PLAYOUT || this.spent >= OVERDRAWN || options.isFarEnough?.(state, start)) break;
      if (seat !== last) {
        last = seat;
        // Luck begins anew with each turn, so that a longer turn does not shift that of later ones.
        luck.at(++turns);
        chance.startTurn(turns);
        if (!options.isFarEnough && turns % HORIZON_TURNS === 0 && this.haveScoresMoved(state, start)) break;
      }
      // With luck, later turns are left out of the tree: it would grow deeper after an action with few
      // outcomes, such as banking, and rivals would then play better after that action than after others.
      if (turns > 0 && chance.hasDrawn) inTree = false;
      const view = game.view(state, seat);
      let node: Node<T['action']> | undefined;
      if (inTree && (seat === searcher || this.rivalsInTree)) {
        node = this.arriveAt(seat, view);
        inTree = node !== undefined;
      }
      const index = node === undefined ? -1 : mostPromising(node);
      if (node !== undefined) path.push({ node, index });
      state = this.apply(state, node ? node.actions[index] : this.quickAction(view, seat, luck), chance);
      length++;
    }

    const values = this.valuesOf(state, length);
    for (const { node, index } of path) {
      const value = values[node.seat];
      node.visits[index]++;
      node.totals[index] += value;
      node.lowest = Math.min(node.lowest, value);
      node.highest = Math.max(node.highest, value);
    }
    return values[searcher];
  }

  private apply(state: T['state'], action: T['action'], chance: Chance): T['state'] {
    this.steps++;
    return this.searcher.game.apply(state, action, chance);
  }

  /** Scores that stand still may count only at the end, and then say nothing of who is ahead. */
  private haveScoresMoved(state: T['state'], start: T['state']): boolean {
    const before = this.evaluate?.(start);
    return this.evaluate?.(state).some((score, seat) => score !== before?.[seat]) ?? false;
  }

  /** The node that is to decide, or undefined where the playout leaves the tree. */
  private arriveAt(seat: Seat, view: T['view']): Node<T['action']> | undefined {
    const key = `${seat}${JSON.stringify(view)}`;
    let node = this.nodes.get(key);
    if (node === undefined) {
      const actions = this.actionsAt(view);
      const [visits, totals] = [actions.map(() => 0), actions.map(() => 0)];
      node = { seat, actions, visits, totals, arrivals: 0, lowest: Infinity, highest: -Infinity, playout: 0 };
      this.nodes.set(key, node);
      this.steps += actions.length;
    }
    // Back at a position, the tree would choose as before and go round for ever.
    if (node.playout === this.count) return undefined;
    node.playout = this.count;
    return ++node.arrivals > ARRIVALS_TO_EXPAND * node.actions.length ? node : undefined;
  }

  /** The action that gains most at once, tried on a sample of the seat's own view with dice of its own. */
  private quickAction(view: T['view'], seat: Seat, luck: Random): T['action'] {
    const { game, terms, options } = this.searcher;
    if (options.policy !== undefined) return options.policy(view, luck);
    const choices = game.choices(view, terms);
    // Listing many choices takes time too, so it counts against the budget.
    this.steps += choices.length >> 3;
    if (choices.length === 1 || this.evaluate === undefined) return anyAction(game, choices, luck);
    const guess = game.sample(view, terms, luck);
    const chance: Chance = { deal: luck, turn: () => luck };
    const isFew = choices.length <= MOST_TRIED_IN_A_PLAYOUT_STEP;
    let best = choices[0].action;
    let bestValue = -Infinity;
    let ties = 0;
    for (let tried = 0; tried < Math.min(choices.length, MOST_TRIED_IN_A_PLAYOUT_STEP); tried++) {
      const { action } = choices[isFew ? tried : luck.below(choices.length)];
      const after = this.apply(guess, action, chance);
      const value =
        game.actor(after) === undefined ? this.valuesOf(after, 0)[seat] : leadOf(this.evaluate(after), seat);
      if (value > bestValue) [bestValue, ties] = [value, 0];
      if (value === bestValue && luck.below(++ties) === 0) best = action;
    }
    return best;
  }

  /**
   * Each seat's lead. At the end of a game the winners also share a prize as large as the highest score,
   * twice over: winning comes first, and a bot that is sure to win or lose still plays for points.
   */
  private valuesOf(state: T['state'], length: number): number[] {
    const { game, terms } = this.searcher;
    const standing = this.evaluate?.(state);
    if (game.actor(state) !== undefined) {
      return terms.rights.map((_, seat) => (standing === undefined ? 0 : leadOf(standing, seat)));
    }
    const outcome = game.outcome(state);
    const scores = standing ?? outcome.scores;
    const prize = 2 * Math.max(1, ...scores.map(Math.abs)) * DISCOUNT ** length;
    const winners = outcome.places.filter((place) => place === 1).length;
    return outcome.places.map(
      (place, seat) => leadOf(scores, seat) + prize * ((place === 1 ? 1 / winners : 0) - 1 / scores.length),
    );
  }
}
