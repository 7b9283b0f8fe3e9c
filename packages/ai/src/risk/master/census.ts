import type { Seat } from '@parlor/core';
import { FULL_HAND } from '@parlor/core/risk';
import { LOSS_PER_DEFENDER, spreadAgainst } from '../planning/battles.ts';
import type { Field } from '../planning/field.ts';
import { Hunts, likelihood } from './hunts.ts';

/** In deviations: the margin of a kill that is out of the question. */
const HOPELESS = -6;

/** The sums for one seat. */
export class Tally {
  /** Its largest stack on a front, and the armies that can leave that and the next largest. */
  stack = -1;
  most = 0;
  nextMost = 0;
  inland = 0;
  fronts = 0;
  thinFronts = 0;
  /** The fronts that have armies for an attack with two dice or more, and the armies that can leave those. */
  bases = 0;
  mobile = 0;
  /** Of the territories that it can attack: the fewest defenders, and the borders to a single army. */
  weakest = Infinity;
  singles = 0;
  /** Continents' values: by the chance to keep one, to take one, by land held, and by armies there. */
  safe = 0;
  within = 0;
  progress = 0;
  claim = 0;
  /** What its next move brings, and what a set would then. */
  income = 0;
  set = 0;
  /** As a hunter: the best chance of a kill, that without a set, and that of one which forces an exchange. */
  kill = 0;
  plainKill = 0;
  chain = 0;
  /** The kills that no one before it makes, their cards' worth, and their cost. */
  firstKills = 0;
  loot = 0;
  price = 0;
  margin = HOPELESS;
  might = 0;
  /** As the prey: the chance to live through the hunters so far, and through those who move before it. */
  spared = 1;
  sparedBefore = 1;
  peril = HOPELESS;
  frailty = 0;
}

/** Counts what each seat has and could do, as the mover's move begins. */
export class Census {
  /** The seats that are playing, in the order of their next moves. */
  readonly order: Seat[] = [];
  readonly hunts: Hunts;
  /** By seat. */
  tallies: Tally[] = [];

  constructor({ size, seats }: Field) {
    this.hunts = new Hunts(size, seats);
  }

  /** `sets` has each seat's chance to hold a set. */
  take(field: Field, sets: Float64Array): void {
    const { order } = this;
    order.length = 0;
    this.tallies = [];
    for (let ahead = 0; ahead < field.seats; ahead++) {
      const seat = (field.mover + ahead) % field.seats;
      if (field.playing[seat] === 1) order.push(seat);
      this.tallies.push(new Tally());
    }
    this.countFronts(field);
    this.countIncomes(field, sets);
    this.countContinents(field);
    this.countKills(field, sets);
  }

  private countFronts({ owner, armies, atlas, size }: Field): void {
    for (let place = 0; place < size; place++) {
      const seat = owner[place];
      const tally = this.tallies[seat];
      const others = atlas.neighbours[place];
      let isFront = false;
      for (let index = 0; index < others.length; index++) {
        if (owner[others[index]] === seat) continue;
        const defenders = armies[others[index]];
        isFront = true;
        if (defenders < tally.weakest) tally.weakest = defenders;
        if (defenders === 1) tally.singles++;
      }
      const spare = armies[place] - 1;
      if (!isFront) {
        tally.inland += spare;
        continue;
      }
      tally.fronts++;
      if (spare === 0) tally.thinFronts++;
      if (spare > 1) tally.bases++;
      if (spare > 1) tally.mobile += spare;
      tally.nextMost = Math.max(tally.nextMost, Math.min(spare, tally.most));
      if (spare <= tally.most && tally.stack >= 0) continue;
      tally.most = spare;
      tally.stack = place;
    }
  }

  private countIncomes(field: Field, sets: Float64Array): void {
    const { cards } = field.terms.settings;
    let { setValue } = field;
    const rise =
      cards === 'fives' || (cards === 'official' && setValue >= 15) ? 5 : cards === 'official' ? 2 : 0;
    for (const seat of this.order) {
      this.tallies[seat].income = field.income(seat);
      this.tallies[seat].set = setValue;
      setValue += rise * (field.cards[seat] >= FULL_HAND ? 1 : sets[seat] / 3);
    }
  }

  private countContinents(field: Field): void {
    const { atlas, terms } = field;
    for (let continent = 0; continent < atlas.members.length; continent++) {
      const size = atlas.members[continent].length;
      const { value } = terms.board.continents[continent];
      for (const seat of this.order) {
        const lands = field.landsOf(seat, continent);
        if (lands === 0) continue;
        const tally = this.tallies[seat];
        if (lands === size) {
          tally.safe += value * this.safetyOf(field, continent);
          continue;
        }
        const own = field.troopsOf(seat, continent);
        const defenders = field.troopsIn[continent] - own;
        const margin = own - lands + tally.income - LOSS_PER_DEFENDER * defenders - 0.8 * (size - lands) - 1;
        const share = own / field.troopsIn[continent];
        tally.within = Math.max(tally.within, value * likelihood(margin / spreadAgainst(defenders)));
        tally.progress += value * (lands / size) ** 3;
        tally.claim = Math.max(tally.claim, (value * share * share) / Math.sqrt(size - lands));
      }
    }
  }

  /** How well the weakest way into a continent is guarded, from 0 to 1. */
  private safetyOf({ owner, armies, atlas }: Field, continent: number): number {
    let safety = 1;
    for (const place of atlas.members[continent]) {
      for (const other of atlas.entrances[place]) {
        if (owner[other] === owner[place]) continue;
        const threat = armies[other] + this.tallies[owner[other]].income / 2;
        safety = Math.min(safety, armies[place] / (armies[place] + threat));
      }
    }
    return safety;
  }

  private countKills(field: Field, sets: Float64Array): void {
    const { hunts, tallies, order } = this;
    const { cards, troops, lands } = field;
    hunts.survey(field);
    for (const seat of order) {
      const hunter = tallies[seat];
      hunter.sparedBefore = hunter.spared;
      const set = sets[seat] > 0 ? hunter.set : 0;
      const force = troops[seat] - lands[seat] - hunter.inland + hunter.income;
      let hasSetOut = false;
      for (const other of order) {
        if (other === seat) continue;
        const prey = tallies[other];
        const toll = hunts.toll[other] + hunts.pieces[other];
        // Those who move first may have an exchange soon, so it counts a little even without a set.
        const might = (force + (hunter.set * cards[seat]) / FULL_HAND) / toll;
        hunter.might = Math.max(hunter.might, might);
        prey.frailty = Math.max(prey.frailty, might);
        const spread = spreadAgainst(troops[other]);
        if (force + set < toll - 2 * spread || hunter.stack < 0) continue;
        if (!hasSetOut) hunts.setOut(field, hunter.stack, hunter.most + hunter.income + set);
        hasSetOut = true;
        const margin = hunter.income - hunts.shortfall(field, other, spread);
        const plain = likelihood(margin / spread);
        const rich = likelihood((margin + set) / spread);
        const chance = plain + sets[seat] * (rich - plain);
        const held = cards[seat] + cards[other];
        const chain = held > FULL_HAND + 3 ? chance : held > FULL_HAND ? plain : 0;
        const first = chance * prey.spared;
        hunter.kill = Math.max(hunter.kill, chance);
        hunter.plainKill = Math.max(hunter.plainKill, plain);
        hunter.chain = Math.max(
          hunter.chain,
          Math.max(chain, held > FULL_HAND ? chance / 2 : 0) * prey.spared,
        );
        hunter.firstKills += first;
        hunter.loot += (first * cards[other] * hunter.set) / 3;
        hunter.price += first * troops[other];
        hunter.margin = Math.max(hunter.margin, (margin + set) / spread);
        prey.peril = Math.max(prey.peril, (margin + set) / spread);
        // A kill for few cards is often passed up.
        prey.spared *= 1 - chance * Math.min(1, 0.3 + (cards[other] * hunter.set) / 3 / toll);
      }
    }
  }
}
