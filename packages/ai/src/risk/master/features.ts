// What the network sees of a position. Armies are measured against the table's average, so it suits any map.
import type { Seat } from '@parlor/core';
import { FULL_HAND } from '@parlor/core/risk';
import { LOSS_PER_DEFENDER, spreadAgainst } from '../planning/battles.ts';
import type { Field } from '../planning/field.ts';
import { prospectsIn } from '../planning/race.ts';
import { Hunts, likelihood } from './hunts.ts';
import { NO_REACH, Reaches } from './reach.ts';

export const FEATURES = 92;

/** What is known or assumed of each seat, beyond the map. */
export interface Seating {
  /** The chance that its cards hold a set. */
  readonly sets: Float64Array;
  /** 1 for one who plays as `master` does, 0 for one like `hard`, and -1 for a casual player. */
  readonly skills: Float64Array;
}

/** Keeps a rare large value from swamping the rest. */
const soft = (value: number): number => value / (1 + Math.abs(value) / 4);

/** In deviations: the margin of a kill that is out of the question. */
const HOPELESS = -6;

/** The sums for one seat. */
class Tally {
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

export class Features {
  /** The seats that are playing, in the order of their next moves. */
  readonly order: Seat[] = [];
  private readonly hunts: Hunts;
  private readonly reaches: Reaches;
  private tallies: Tally[] = [];

  constructor(field: Field) {
    this.hunts = new Hunts(field.size, field.seats);
    this.reaches = new Reaches(field);
  }

  /** Fills a row for each seat of `order`, as the mover's move begins. */
  write(field: Field, seating: Seating, rows: Float32Array): void {
    const { order } = this;
    order.length = 0;
    this.tallies = [];
    for (let ahead = 0; ahead < field.seats; ahead++) {
      const seat = (field.mover + ahead) % field.seats;
      if (field.playing[seat] === 1) order.push(seat);
      this.tallies.push(new Tally());
    }
    this.countFronts(field);
    this.countIncomes(field, seating);
    this.countContinents(field);
    this.countKills(field, seating);
    this.fill(field, seating, rows);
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

  private countIncomes(field: Field, { sets }: Seating): void {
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

  private countKills(field: Field, { sets }: Seating): void {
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

  private fill(field: Field, { sets, skills }: Seating, rows: Float32Array): void {
    const { order, tallies, hunts } = this;
    const { troops, lands, cards, size, setValue, owner, armies } = field;
    const { settings } = field.terms;
    const count = order.length;
    let [allTroops, allIncome, allCards] = [0, 0, 0];
    for (const seat of order) {
      allTroops += troops[seat];
      allIncome += tallies[seat].income;
      allCards += cards[seat];
    }
    const unit = allTroops / count + 3;
    const scale = Math.log(unit / 30);
    const extent = Math.log(size / 42);
    const prospects = field.hasQuests ? prospectsIn(field) : undefined;
    let [unmet, swept, broken] = [1, 0, 0];
    let at = 0;
    for (let waits = 0; waits < count; waits++) {
      const seat = order[waits];
      const tally = tallies[seat];
      const held = cards[seat];
      rows[at++] = skills[seat];
      // The table.
      rows[at++] = Number(waits === 0);
      rows[at++] = Number(waits === 1);
      rows[at++] = Number(waits === count - 1);
      rows[at++] = waits / 3;
      rows[at++] = Number(count === 2);
      rows[at++] = Number(count === 3);
      rows[at++] = Math.max(0, count - 4) / 2;
      rows[at++] = soft(setValue / unit);
      rows[at++] = Number(settings.cards === 'fixed');
      rows[at++] = Number(settings.cards === 'none');
      rows[at++] = Number(settings.fortify === 'connected') / 2;
      rows[at++] = scale;
      rows[at++] = extent;
      rows[at++] = soft((4 * allIncome) / allTroops) - 1;
      rows[at++] = Math.min(field.turn, 40) / 20;
      rows[at++] = (allCards - held) / (count - 1) / 3;
      // Armies, land and income.
      rows[at++] = Math.log((troops[seat] + 3) / unit);
      rows[at++] = (3 * troops[seat]) / allTroops - 1;
      rows[at++] = soft((2 * (troops[seat] - lands[seat])) / unit) - 1;
      rows[at++] = soft((count * lands[seat]) / size - 1);
      rows[at++] = 2 / (1 + lands[seat]);
      rows[at++] = soft((5 * tally.income) / unit) - 1;
      rows[at++] = soft((2 * count * tally.income) / allIncome - 2);
      rows[at++] = soft((8 * field.bonus[seat]) / unit);
      rows[at++] = soft((12 * tally.safe) / unit);
      rows[at++] = soft((8 * tally.within) / unit);
      rows[at++] = soft((8 * tally.progress) / unit);
      rows[at++] = soft((12 * tally.claim) / unit);
      // Cards.
      for (let least = 1; least <= FULL_HAND; least++) rows[at++] = Number(held >= least);
      rows[at++] = sets[seat];
      rows[at++] = soft((held * tally.set) / 2 / unit);
      rows[at++] = soft((2 * sets[seat] * tally.set) / unit);
      rows[at++] = soft((tally.most + tally.income + sets[seat] * tally.set) / unit) - 1;
      // Where the armies stand.
      rows[at++] = soft((2 * tally.most) / unit) - 1;
      rows[at++] = soft((4 * tally.nextMost) / unit);
      rows[at++] = soft((4 * tally.inland) / unit);
      rows[at++] = tally.fronts / lands[seat] - 0.5;
      rows[at++] = soft((4 * tally.thinFronts) / unit) - 1;
      rows[at++] = 1 / tally.weakest - 0.5;
      rows[at++] = soft(tally.singles / 6) - 1;
      rows[at++] = soft(hunts.pieces[seat] / 3) - 1;
      let [weakest, strongest, ways, faced] = [Infinity, 0, 0, 0];
      for (const other of tally.stack < 0 ? [] : field.atlas.neighbours[tally.stack]) {
        if (owner[other] === seat) continue;
        weakest = Math.min(weakest, armies[other]);
        strongest = Math.max(strongest, armies[other]);
        faced |= 1 << owner[other];
        ways++;
      }
      rows[at++] = 1 / weakest - 0.5;
      rows[at++] = ways === 0 ? 1 : soft((2 * weakest) / unit);
      rows[at++] = soft((2 * strongest) / unit);
      rows[at++] = soft(ways / 3) - 0.5;
      rows[at++] = Number((faced & (faced - 1)) !== 0);
      // Who can kill whom.
      rows[at++] = tally.kill;
      rows[at++] = tally.plainKill;
      rows[at++] = tally.chain;
      rows[at++] = tally.firstKills;
      rows[at++] = tally.firstKills * tally.sparedBefore;
      rows[at++] = soft(tally.loot / unit);
      rows[at++] = soft(tally.price / unit);
      rows[at++] = soft(tally.margin / 2) / 2;
      rows[at++] = soft(tally.might) - 1;
      rows[at++] = 1 - tally.spared;
      rows[at++] = 1 - tally.sparedBefore;
      rows[at++] = soft(tally.peril / 2) / 2;
      rows[at++] = soft(tally.frailty) - 1;
      rows[at++] = soft((held * setValue) / 3 / hunts.toll[seat]);
      rows[at++] = Math.log((hunts.toll[seat] + hunts.pieces[seat] + 3) / unit);
      // The race to a goal.
      const { nearness, chance } = prospects?.[seat] ?? { nearness: 0, chance: 0 };
      rows[at++] = Number(settings.goal === 'share');
      rows[at++] = Number(settings.goal === 'capitals');
      rows[at++] = Number(settings.goal === 'missions');
      rows[at++] = Number(settings.goal === 'missions' && field.quests[seat] !== undefined);
      rows[at++] = prospects ? 6 * nearness - 2 : 0;
      rows[at++] = 2 * chance;
      rows[at++] = 2 * chance * unmet;
      rows[at++] = 2 * (1 - unmet);
      unmet *= 1 - chance;
      let [capitals, guard] = [0, 0];
      for (const place of field.capitals) {
        if (owner[place] !== seat) continue;
        capitals++;
        guard = Math.max(guard, armies[place]);
      }
      rows[at++] = (2 * capitals) / field.seats;
      rows[at++] = soft((2 * guard) / unit);
      rows[at++] = Number(field.quests[seat]?.kind === 'continents');
      // How far a move could get, in a duel.
      const inHand = tally.income + sets[seat] * tally.set;
      const force = inHand + tally.most + tally.nextMost;
      const reach = count === 2 ? this.reaches.of(field, seat, inHand, force) : NO_REACH;
      const total = count === 2 ? 1 / allIncome : 0;
      rows[at++] = (3 * reach.lands) / size;
      rows[at++] = (4 * reach.sweep) / size;
      rows[at++] = 3 * reach.taken * total;
      rows[at++] = 3 * reach.broken * total;
      rows[at++] = soft((2 * reach.price) / force);
      rows[at++] = soft((2 * reach.struck) / unit);
      rows[at++] = waits === 0 ? (4 * reach.sweep) / size : 0;
      rows[at++] = waits === 0 ? 3 * (reach.taken + reach.broken) * total : 0;
      rows[at++] = waits === 1 ? 3 * field.bonus[seat] * total : 0;
      rows[at++] = count === 2 && lands[seat] > 9 ? (lands[seat] % 3) - 1 : 0;
      rows[at++] = count === 2 ? soft(tally.bases / 2) : 0;
      rows[at++] = count === 2 ? soft((3 * tally.mobile) / unit) : 0;
      // The land and the income that the mover's sweep would leave the seat.
      if (waits === 0) swept = reach.sweep;
      const kept = lands[seat] + (waits === 0 ? swept : -swept);
      if (waits === 0) broken = reach.broken;
      const bonus = field.bonus[seat] + (waits === 0 ? reach.taken : -broken);
      rows[at++] = count === 2 ? (4 * kept) / size - 2 : 0;
      rows[at++] = 3 * (Math.max(3, kept / 3) + bonus) * total;
      rows[at++] = 4 * bonus * total;
    }
  }
}
