// What the network sees of a position. Armies are measured against the table's average, so it suits any map.
import type { Seat } from '@parlor/core';
import { FULL_HAND } from '@parlor/core/risk';
import type { Field } from '../planning/field.ts';
import { costOf, forceOf, prospectsIn } from '../planning/race.ts';
import { Census } from './census.ts';
import { likelihood } from './hunts.ts';
import { Reaches } from './reach.ts';

/** Of a seat. The last few depend on the kind of game. */
export const FEATURES = 92;
const BY_KIND = 15;

/** What is known or assumed of each seat, beyond the map. */
export interface Seating {
  /** The chance that its cards hold a set. */
  readonly sets: Float64Array;
  /** 1 for one who plays as `master` does, 0 for one like `hard`, and -1 for a casual player. */
  readonly skills: Float64Array;
}

/** Keeps a rare large value from swamping the rest. */
const soft = (value: number): number => value / (1 + Math.abs(value) / 4);

export class Features {
  private readonly census: Census;
  private readonly reaches: Reaches;

  constructor(field: Field) {
    this.census = new Census(field);
    this.reaches = new Reaches(field);
  }

  /** The seats that the rows are of. */
  get order(): readonly Seat[] {
    return this.census.order;
  }

  /** Fills a row for each seat of `order`, as the mover's move begins. */
  write(field: Field, { sets, skills }: Seating, rows: Float32Array): void {
    this.census.take(field, sets);
    const { order, tallies, hunts } = this.census;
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
    let unmet = 1;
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
      for (let left = BY_KIND; left > 0; left--) rows[at++] = 0;
    }
    if (count === 2) this.writeDuel(field, sets, unit, rows);
    else if (field.hasQuests) this.writeRace(field, sets, unit, rows);
  }

  /** How far each of two players could get in his next move. */
  private writeDuel(field: Field, sets: Float64Array, unit: number, rows: Float32Array): void {
    const { order, tallies } = this.census;
    const { lands, size } = field;
    const perIncome = 1 / (tallies[order[0]].income + tallies[order[1]].income);
    let [swept, broken] = [0, 0];
    order.forEach((seat, waits) => {
      const tally = tallies[seat];
      const inHand = tally.income + sets[seat] * tally.set;
      const force = inHand + tally.most + tally.nextMost;
      const reach = this.reaches.of(field, seat, inHand, force);
      const moves = waits === 0;
      let at = (waits + 1) * FEATURES - BY_KIND;
      rows[at++] = (3 * reach.lands) / size;
      rows[at++] = (4 * reach.sweep) / size;
      rows[at++] = 3 * reach.taken * perIncome;
      rows[at++] = 3 * reach.broken * perIncome;
      rows[at++] = soft((2 * reach.price) / force);
      rows[at++] = soft((2 * reach.struck) / unit);
      rows[at++] = moves ? (4 * reach.sweep) / size : 0;
      rows[at++] = moves ? 3 * (reach.taken + reach.broken) * perIncome : 0;
      rows[at++] = moves ? 0 : 3 * field.bonus[seat] * perIncome;
      rows[at++] = lands[seat] > 9 ? (lands[seat] % 3) - 1 : 0;
      rows[at++] = soft(tally.bases / 2);
      rows[at++] = soft((3 * tally.mobile) / unit);
      // The land and the income that the mover's sweep would leave the seat.
      if (moves) [swept, broken] = [reach.sweep, reach.broken];
      const kept = lands[seat] + (moves ? swept : -swept);
      const bonus = field.bonus[seat] + (moves ? reach.taken : -broken);
      rows[at++] = (4 * kept) / size - 2;
      rows[at++] = 3 * (Math.max(3, kept / 3) + bonus) * perIncome;
      rows[at] = 4 * bonus * perIncome;
    });
  }

  /** What a bid for the goal would take, for each seat whose goal is known. */
  private writeRace(field: Field, sets: Float64Array, unit: number, rows: Float32Array): void {
    const { order, tallies } = this.census;
    let unmet = 1;
    order.forEach((seat, waits) => {
      const tally = tallies[seat];
      const quest = field.quests[seat];
      const force = forceOf(field, seat);
      let at = (waits + 1) * FEATURES - BY_KIND;
      rows[at++] = Number(field.quests.some((other) => other?.kind === 'rival' && other.seat === seat));
      rows[at++] = (6 * field.landsWith(seat, 2)) / field.size - 1;
      rows[at++] = (6 * field.lands[seat]) / field.size - 1.5;
      rows[at++] = soft((2 * force) / unit) - 1;
      rows[at++] = soft((2 * tally.mobile) / unit) - 1;
      if (quest === undefined) return;
      const cost = costOf(field, seat, quest);
      const set = sets[seat] > 0 ? tally.set : 0;
      const { lacking, spread } = this.reaches.bid(field, seat, quest, tally.income + set, cost - force);
      const plain = likelihood((tally.income - lacking) / spread);
      const chance = plain + sets[seat] * (likelihood((tally.income + set - lacking) / spread) - plain);
      rows[at++] = Number(quest.kind === 'rival');
      rows[at++] = Number(quest.kind === 'territories' && quest.armies > 1);
      rows[at++] = soft((2 * cost) / unit) - 1.5;
      rows[at++] = soft((cost - force) / tally.income / 2);
      rows[at++] = soft((cost - force) / spread / 2);
      rows[at++] = soft((tally.income + sets[seat] * set - lacking) / spread / 2);
      rows[at++] = 2 * chance;
      rows[at++] = 2 * chance * unmet;
      rows[at++] = 2 * (1 - unmet);
      rows[at] = quest.kind === 'rival' ? 2 * (1 - tallies[quest.seat].sparedBefore) : 0;
      unmet *= 1 - chance;
    });
  }
}
