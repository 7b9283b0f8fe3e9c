import { bestBy } from '@parlor/core';
import { FULL_HAND } from '@parlor/core/risk';
import { bestFirst } from '../../choosing.ts';
import { DECISIVE, type Deployment } from '../planning/campaign.ts';
import { Commander, type Doctrine } from '../planning/commander.ts';
import { Field } from '../planning/field.ts';
import { setChance } from '../planning/sets.ts';
import { Judge } from './judge.ts';
import { Kills } from './kills.ts';
import type { Network } from './network.ts';
import { chanceOfColumns, columnsOf, forecast, type Operation, type Route } from './operation.ts';
import { operationOf, sharedWithOthers, variantsOf } from './supplies.ts';

/** A way to go on with the mover's move. */
export interface Plan extends Operation {
  /** That all its assaults succeed. With none, the armies are placed and the attack ends. */
  readonly chance: number;
  /** About the mover's chance to win, with all that may follow. */
  readonly value: number;
  /** What would follow a success, if the search found something. */
  readonly next?: Plan;
}

/** How widely one level of the search looks. */
export interface Breadth {
  /** The campaigns that are forecast, beside all those for a kill or the goal. */
  readonly campaigns: number;
  /** The best of them, which are tried with the spare armies in other places. */
  readonly varied: number;
  /** The best after that, which are followed by a search of the next level. */
  readonly deepened: number;
}

/** By level. The last serves all further ones, which only a kill leads to. */
export type Effort = readonly Breadth[];

export const FULL_EFFORT: Effort = [
  { campaigns: 24, varied: 6, deepened: 5 },
  { campaigns: 8, varied: 2, deepened: 1 },
  { campaigns: 4, varied: 0, deepened: 0 },
];

/** A failure that is less likely than this is not forecast, but taken to leave this share of the chance to win. */
const RARE = { chance: 0.03, left: 0.6 };

/** The posts that spare armies are tried on. */
const RALLIES = 3;

/**
 * The network cannot tell a sure win from a surer one, so a share of the map adds a little. It adds more from a
 * late turn on, as a table without rising sets could otherwise wait for ever.
 */
const APPETITE = { least: 0.004, from: 25, pace: 0.01, most: 0.5 };

/** Chooses among whole plans: the scout finds campaigns, each is forecast, and the network judges what it leaves. */
export class Strategist {
  readonly judge: Judge;
  /** Finds the campaigns and posts, on a field of its own. */
  private readonly commander: Commander;
  private readonly kills: Kills;
  /** One for each level of the search, and one for the position that is judged. */
  private readonly fields: Field[] = [];
  private readonly last: Field;

  /** `field` only gives the table's terms. */
  constructor(
    field: Field,
    doctrine: Doctrine,
    readonly effort: Effort = FULL_EFFORT,
    network?: Network,
  ) {
    this.judge = new Judge(field, network);
    this.commander = new Commander(new Field(field.terms), doctrine);
    this.kills = new Kills(field);
    this.last = new Field(field.terms);
  }

  /**
   * The plans for a mover who has `inHand` armies to place, or 0 in the attack; the best first. `set` is the chance
   * that his cards hold a set. The plans for the routes in `also` are among them.
   */
  plans(position: Field, inHand: number, set: number, also: readonly Route[] = [], level = 0): Plan[] {
    const { campaigns, varied, deepened } = this.effort[Math.min(level, this.effort.length - 1)];
    const { scout, field } = this.commander;
    field.copy(position);
    const found = scout.all(inHand).filter(({ aim }, rank) => rank < campaigns || DECISIVE.has(aim.kind));
    const rallies = this.ralliesFor(inHand);
    const value = (operation: Operation, deepens = false): Plan =>
      this.valued(position, operation, set, level, deepens);

    const plans = [...also, ...found, ...this.kills.routes(position, inHand, found)].map((route) =>
      value(operationOf(position, route, inHand)),
    );
    const stays = rallies
      .slice(0, varied > 0 ? undefined : 1)
      .map((deployments) => value({ aim: STAY, deployments, assaults: [], advances: false }));
    plans.sort(bestFirst);
    for (let rank = 0; rank < Math.min(varied, plans.length); rank++) {
      const variants = variantsOf(position, plans[rank], inHand, rallies).map((operation) =>
        value(operation),
      );
      plans[rank] = bestBy([plans[rank], ...variants], (plan) => plan.value);
    }
    plans.sort(bestFirst);
    for (let rank = 0, left = deepened; rank < plans.length && deepened > 0; rank++) {
      // A kill may pay only by the one that it makes possible.
      if (left-- > 0 || plans[rank].aim.kind === 'kill') plans[rank] = value(plans[rank], true);
    }
    if (level === 0 && inHand > 1 && plans.length > 1) {
      const shared = sharedWithOthers(position, plans.sort(bestFirst), inHand, deepened);
      plans[0] = bestBy(
        [plans[0], ...shared.map((operation) => value(operation, true))],
        (plan) => plan.value,
      );
    }
    return [...plans, ...stays].sort(bestFirst);
  }

  /** The same after the mover has given up a set for so many armies. */
  plansAfterExchange(position: Field, inHand: number, setValue: number): Plan[] {
    const field = new Field(position.terms).copy(position);
    field.setsExchanged++;
    return this.plans(field, inHand + setValue, setChance((field.cards[field.mover] -= 3)));
  }

  /** What an operation is worth. If it `deepens`, the best plan after its success counts. */
  valued(position: Field, operation: Operation, set: number, level = 0, deepens = true): Plan {
    const { aim, deployments, assaults, advances } = operation;
    const field = (this.fields[level] ??= new Field(position.terms));
    const deploy = (): Field => {
      field.copy(position);
      for (const { place, armies } of deployments) field.add(place, armies);
      return field;
    };
    const columns = columnsOf(deploy(), operation);
    const chance = chanceOfColumns(field, columns);
    if (columns.length > 0) forecast(field, operation, columns, true);
    const held = position.cards[position.mover];
    const { value: success, next } = this.outcome(
      field,
      set,
      held,
      level + 1,
      deepens && assaults.length > 0,
    );
    let failure = RARE.left * success;
    if (1 - chance >= RARE.chance) {
      forecast(deploy(), operation, columns, false);
      failure = Math.min(success, this.valueOfEnding(field, set));
    }
    return {
      aim,
      deployments,
      assaults,
      advances,
      chance,
      value: chance * success + (1 - chance) * failure,
      next,
    };
  }

  /** The mover's chance to win if his attack ends here. He has yet to fortify, unless `fortifies` is false. */
  valueOfEnding(position: Field, set: number, fortifies = true): number {
    const { mover } = position;
    const appetite = Math.min(
      APPETITE.most,
      APPETITE.least + APPETITE.pace * Math.max(0, position.turn - APPETITE.from),
    );
    if (position.playersLeft === 1 || position.moverHasWon) return 1 + APPETITE.least + appetite;
    const field = this.last.copy(position);
    if (fortifies) freeStack(field);
    let holdsSet = set;
    if (field.conquered && field.setValue > 0) {
      const lacking = 1 - setChance(field.cards[mover]++);
      if (lacking > 0) holdsSet += (1 - set) * (1 - (1 - setChance(field.cards[mover])) / lacking);
    }
    field.passMove();
    return this.judge.chanceOf(field, mover, holdsSet) + (appetite * field.lands[mover]) / field.size;
  }

  /** After a conquest that may have brought cards to a hand of `held`. It changes the field. */
  outcome(
    field: Field,
    set: number,
    held: number,
    level: number,
    deepens: boolean,
  ): Pick<Plan, 'value' | 'next'> {
    const { cards, mover } = field;
    if (field.playersLeft === 1 || field.moverHasWon) return { value: this.valueOfEnding(field, set) };
    let holdsSet = cards[mover] > held ? Math.max(set, setChance(cards[mover])) : set;
    let inHand = 0;
    if (cards[mover] > held && cards[mover] > FULL_HAND) {
      for (; cards[mover] >= FULL_HAND; cards[mover] -= 3, field.setsExchanged++) inHand += field.setValue;
      holdsSet = setChance(cards[mover]);
    }
    if (inHand === 0 && !deepens) return { value: this.valueOfEnding(field, holdsSet) };
    const [next] = this.plans(field, inHand, holdsSet, [], deepens ? level : level + this.effort.length);
    return { value: next.value, next: next.assaults.length > 0 ? next : undefined };
  }

  /** Ways to place armies that no campaign needs: as `hard` would, and all on one of the strongest fronts. */
  private ralliesFor(inHand: number): Deployment[][] {
    if (inHand === 0) return [[]];
    const { field, posts, outlook } = this.commander;
    const own = posts.own();
    const fronts = own.filter(({ isFront }) => isFront).map(({ place }) => place);
    const stacks = fronts.sort((one, other) => field.armies[other] - field.armies[one]).slice(0, RALLIES);
    const hold = outlook.pursuit?.hold;
    if (hold && fronts.length > 0) stacks.push(bestBy(fronts, (place) => hold[place]));
    const usual: Deployment[] = [];
    for (let left = inHand; left > 0; left -= usual[usual.length - 1].armies) {
      usual.push(posts.station(own, left));
      field.add(usual[usual.length - 1].place, usual[usual.length - 1].armies);
    }
    const whole = [...new Set(stacks)].filter((place) => usual.length > 1 || place !== usual[0].place);
    return [usual, ...whole.map((place) => [{ place, armies: inHand }])];
  }
}

const STAY: Operation['aim'] = { kind: 'land', subject: -1 };

/** Stands in for fortifying: the largest stack that is shut in steps out to a front, if one is beside it. */
function freeStack(field: Field): void {
  const { owner, armies, mover, atlas } = field;
  let from = -1;
  for (let place = 0, most = 1; place < field.size; place++)
    if (owner[place] === mover && armies[place] > most && !field.isFront(place))
      most = armies[(from = place)];
  if (from < 0) return;
  const fronts = atlas.neighbours[from].filter((place) => field.isFront(place));
  if (fronts.length > 0)
    field.send(
      from,
      bestBy(fronts, (place) => armies[place]),
      armies[from] - 1,
    );
}
