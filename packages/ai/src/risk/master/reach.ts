import { clamp, range, type Seat } from '@parlor/core';
import { lossAgainst, spreadAgainst, tollOf } from '../planning/battles.ts';
import { Field } from '../planning/field.ts';
import type { Quest } from '../planning/quests.ts';
import { type Assault, Router } from '../planning/route.ts';
import { likelihood } from './hunts.ts';
import { columnsOf } from './operation.ts';

/** What a seat could overrun in its next move. */
export interface Reach {
  /** The territories that its armies could get to, and how many of them they would last for. */
  readonly lands: number;
  readonly sweep: number;
  /** Continents' values: of those that it could take, the cheapest first, and of the rivals' that it could break. */
  readonly taken: number;
  readonly broken: number;
  /** The armies that breaking them all would use up. */
  readonly price: number;
  /** The largest stack that it could attack with the odds on its side. */
  readonly struck: number;
}

/** In armies: a bid is routed if it seems to lack no more than this, and is lent as much. */
const WITHIN_SIGHT = 8;

/** Routes a seat's next move in outline. That is too slow for every position, but decides duels and races. */
export class Reaches {
  private readonly field: Field;
  private readonly router: Router;

  constructor({ terms }: Field) {
    this.field = new Field(terms);
    this.router = new Router(this.field);
  }

  /** `force` is all the armies that the seat can attack with, `inHand` among them. */
  of(position: Field, seat: Seat, inHand: number, force: number): Reach {
    const field = this.field.copy(position);
    const { owner, armies, atlas } = field;
    const { arriving } = this.router;
    field.mover = seat;
    this.router.explore(inHand);
    let [lands, toll, broken, price, struck] = [0, 0, 0, 0, 0];
    const bids: { value: number; cost: number }[] = [];
    for (let continent = 0; continent < atlas.members.length; continent++) {
      const places = atlas.members[continent];
      let [cost, most, weakest] = [0, -Infinity, Infinity];
      for (const place of places) {
        if (owner[place] === seat) continue;
        const own = tollOf(armies[place]);
        cost += own;
        if (arriving[place] === -Infinity) continue;
        most = Math.max(most, arriving[place] + inHand + own);
        weakest = Math.min(weakest, own);
        struck = Math.max(struck, armies[place] - 1);
        // Large stacks are passed by.
        if (armies[place] > 3) continue;
        lands++;
        toll += own;
      }
      if (most === -Infinity) continue;
      const { value } = field.terms.board.continents[continent];
      bids.push({ value: value * likelihood((most - cost) / spreadAgainst(cost)), cost });
      if (!field.holds(owner[places[0]], continent)) continue;
      broken += value * likelihood((most - weakest) / spreadAgainst(weakest));
      price += weakest;
    }
    let [taken, left] = [0, force];
    for (const { value, cost } of bids.sort(
      (one, other) => other.value / other.cost - one.value / one.cost,
    )) {
      taken += value * Math.max(0, Math.min(1, left / cost)) ** 2;
      left -= cost;
    }
    return { lands, sweep: lands * Math.min(1, force / (toll || 1)), taken, broken, price, struck };
  }

  /**
   * The new armies that the seat needs for an even chance to meet its goal in one move, and the spread of that. By
   * the rule of thumb, it is `short` of so many beyond `inHand`.
   */
  bid(
    position: Field,
    seat: Seat,
    quest: Quest,
    inHand: number,
    short: number,
  ): { lacking: number; spread: number } {
    const field = this.field.copy(position);
    field.mover = seat;
    const assaults = short > WITHIN_SIGHT ? undefined : this.routeTo(quest, inHand + WITHIN_SIGHT);
    if (assaults === undefined) return { lacking: inHand + Math.max(WITHIN_SIGHT + 2, short), spread: 5 };
    const aim = { kind: 'goal', subject: quest.kind === 'territories' ? quest.armies : 1 } as const;
    let [lacking, surplus, defenders] = [0, 0, 1];
    for (const column of columnsOf(field, { aim, assaults })) {
      const spare = field.armies[column.place] - 1 - column.idle - lossAgainst(column.defenders);
      lacking += Math.max(0, -spare);
      surplus += clamp(spare, 0, 2 * spreadAgainst(column.defenders));
      defenders += column.defenders;
    }
    return { lacking: lacking - surplus / (1 + lacking / 2), spread: spreadAgainst(defenders) };
  }

  private routeTo(quest: Quest, inHand: number): Assault[] | undefined {
    const { field, router } = this;
    const { owner, mover, atlas } = field;
    if (quest.kind === 'territories') {
      const missing = quest.count - field.landsWith(mover, quest.armies);
      const filled = Math.min(missing, field.lands[mover] - (quest.count - missing), inHand - WITHIN_SIGHT);
      return router.sweep(missing - filled, inHand - filled, quest.armies);
    }
    const places =
      quest.kind === 'capitals'
        ? field.capitals
        : quest.kind === 'continents'
          ? quest.continents.flatMap((continent) => atlas.members[continent])
          : range(field.size).filter((place) => owner[place] === quest.seat);
    return router.cover(
      places.filter((place) => owner[place] !== mover),
      inHand,
    );
  }
}
