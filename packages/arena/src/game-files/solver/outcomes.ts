import { grouped, type Random } from '@parlor/core';
import { fileChance } from '../file-chance.ts';
import type { FileChance } from '../game-file.ts';
import type { FileRules } from '../rules.ts';

const MOST_OUTCOMES = 1_000_000;
/** A way that is less likely than one in this many is dropped, so that "throw again on a 1" comes to an end. */
const RAREST = 1e15;
const MOST_DROPPED = 1000;
const DROPPED = new Error('This way is too rare to follow.');

/** Finds every outcome of a move, by playing it once for each way that its draws can fall. */
export class Outcomes implements Random {
  /** The draws of the present way, and how many results each had. They count up as an odometer does. */
  private readonly draws: number[] = [];
  private readonly bounds: number[] = [];
  private length = 0;
  private drawn = 0;
  private oneIn = 1;
  private readonly chance = fileChance(this);

  constructor(private readonly rules: FileRules) {}

  below(bound: number): number {
    if (this.drawn === this.length) {
      this.draws[this.length] = 0;
      this.bounds[this.length++] = bound;
    }
    this.oneIn *= bound;
    if (this.oneIn > RAREST) throw DROPPED;
    return this.draws[this.drawn++];
  }

  /** `play` calls that member of the game file. Several ways may lead to the same state. */
  forEach(
    member: 'setup' | 'apply',
    play: (chance: FileChance) => unknown,
    visit: (state: unknown, probability: number) => void,
  ): void {
    let [count, dropped] = [0, 0];
    this.length = 0;
    do {
      this.drawn = 0;
      this.oneIn = 1;
      let state: unknown;
      try {
        state = play(this.chance);
      } catch (error) {
        if (this.oneIn <= RAREST) throw error;
      }
      if (this.oneIn <= RAREST) visit(state, 1 / this.oneIn);
      else dropped++;
      if (++count > MOST_OUTCOMES || dropped > MOST_DROPPED) {
        const what = `has more outcomes than the solver's limit of ${grouped(MOST_OUTCOMES)} for one move.`;
        throw this.rules.mistake(
          member,
          `${what} Throw fewer dice at once, or pick each card as it is drawn.`,
        );
      }
    } while (this.nextWay());
  }

  private nextWay(): boolean {
    while (this.length > 0 && ++this.draws[this.length - 1] === this.bounds[this.length - 1]) this.length--;
    return this.length > 0;
  }
}
