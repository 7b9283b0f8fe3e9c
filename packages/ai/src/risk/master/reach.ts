import type { Seat } from '@parlor/core';
import { spreadAgainst, tollOf } from '../planning/battles.ts';
import { Field } from '../planning/field.ts';
import { Router } from '../planning/route.ts';
import { likelihood } from './hunts.ts';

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

export const NO_REACH: Reach = { lands: 0, sweep: 0, taken: 0, broken: 0, price: 0, struck: 0 };

/** Between two players the whole map changes hands from move to move, so it matters how far each can get. */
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
}
