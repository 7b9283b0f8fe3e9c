import type { Seat } from './game.ts';
import { type Luck, streamOf } from './keyed-stream.ts';
import { Purpose, type Random, shuffled, Stream } from './random.ts';

/** The luck of one match. Only the rules draw from it. */
export interface Chance {
  /** For deals, shuffles and orders of play. */
  readonly deal: Random;
  /**
   * The draws of one seat's turn; asking again within the turn goes on where they stopped.
   * A turn's dice don't depend on earlier play, so games with the seats rotated see much the same luck.
   */
  turn(seat: Seat, turn: number): Random;
}

export class SeededChance implements Chance {
  deal: Stream;
  private seats: (Stream | undefined)[] = [];

  constructor(private readonly luck: Luck) {
    this.deal = streamOf(luck, Purpose.deal);
  }

  /** Has the same luck to come, and goes on by itself. */
  copy(): SeededChance {
    const copy = new SeededChance(this.luck);
    copy.deal = this.deal.copy();
    copy.seats = this.seats.map((stream) => stream?.copy());
    return copy;
  }

  get used(): boolean {
    return this.deal.used || this.seats.some((stream) => stream?.used);
  }

  turn(seat: Seat, turn: number): Random {
    return (this.seats[seat] ??= streamOf(this.luck, Purpose.turn, seat)).at(turn);
  }
}

/** Dice that show the given faces in order, to work through an example. Deals come from the seed. */
export function givenDice(faces: readonly number[], seed = 1): Chance {
  let thrown = 0;
  const dice: Random = {
    below: () => {
      if (thrown === faces.length) throw new Error(`More than the ${faces.length} given dice were thrown.`);
      return faces[thrown++] - 1;
    },
  };
  return { deal: new Stream(seed, Purpose.deal), turn: () => dice };
}

/** Draws the order of play. Seat 0 goes to the first of the result. */
export const drawOrder = <Item>(players: readonly Item[], seed: number): Item[] =>
  shuffled(players, new Stream(seed, Purpose.order));
