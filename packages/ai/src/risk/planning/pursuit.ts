import { bestBy, type Seat, sum } from '@parlor/core';
import { LOSS_PER_DEFENDER } from './battles.ts';
import type { Deployment } from './campaign.ts';
import type { Field } from './field.ts';
import type { Quest } from './quests.ts';
import { costOf, forceOf, guessesAt, prospectFrom, prospectOf } from './race.ts';
import type { Assault } from './route.ts';
import type { Zeal } from './zeal.ts';

/** In armies: what it takes to win back a territory where any will do, and one that nothing can replace. */
const SETBACK = { any: 2, named: 4 };

/** A rival with less chance than this to win in his next move is not watched. */
const FAINT = 0.005;

/** From this chance on, he is said to be near his goal. */
export const ALARMING = 0.2;
const LIKELY = 0.5;

/** All could sit on their capitals for ever. From this turn on, a reserve's worth wanes by so much a turn. */
const SIEGE = { from: 14, pace: 0.15 };

/** What the goals add to the mover's outlook: the way to his own, and the stopping of the others'. */
export class Pursuit {
  /** Of winning now. */
  victory = 0;
  /** By territory: of taking it; and of each army on it, where it stands in a rival's way. */
  readonly prize: Float64Array;
  readonly hold: Float64Array;
  /** By territory: the part of its prize that comes of setting a rival back. */
  readonly denial: Float64Array;
  /** By continent: of holding it. */
  readonly worth: Float64Array;
  /** By seat: of one army that it loses, and its chance to win in its next move. */
  readonly rivalry: Float64Array;
  readonly threat: Float64Array;
  /** By territory: the armies that a capital needs, and the worth of having them there. */
  readonly reserve: Float64Array;
  readonly stake: Float64Array;
  /** Of a second army on a territory. */
  garrison = 0;

  constructor(
    private readonly field: Field,
    readonly zeal: Zeal,
  ) {
    this.prize = new Float64Array(field.size);
    this.hold = new Float64Array(field.size);
    this.reserve = new Float64Array(field.size);
    this.stake = new Float64Array(field.size);
    this.denial = new Float64Array(field.size);
    this.worth = new Float64Array(field.atlas.members.length);
    this.rivalry = new Float64Array(field.seats);
    this.threat = new Float64Array(field.seats);
  }

  /** Undefined to one who may not see the mover's mission. */
  get quest(): Quest | undefined {
    return this.field.quests[this.field.mover];
  }

  refresh(strengths: readonly number[]): void {
    const { field, zeal, quest } = this;
    for (const list of [
      this.hold,
      this.reserve,
      this.stake,
      this.denial,
      this.worth,
      this.rivalry,
      this.threat,
    ])
      list.fill(0);
    this.garrison = 0;
    this.victory = zeal.victory * sum(strengths);
    // In the opening, armies and capitals are still to come, and no rival can be judged.
    for (let seat = 0; seat < field.seats && field.turn > 0; seat++) {
      if (seat !== field.mover && field.playing[seat] === 1)
        this.watch(seat, zeal.vigilance * strengths[field.mover]);
    }
    this.prize.set(this.denial);
    if (quest) this.pursue(quest);
  }

  /** Whether the quest names the territory. */
  wants(place: number): boolean {
    const { field, quest } = this;
    if (quest?.kind === 'capitals') return field.capitals.includes(place);
    if (quest?.kind === 'rival') return field.owner[place] === quest.seat;
    return quest?.kind === 'continents' && quest.continents.includes(field.atlas.continentOf[place]);
  }

  /** Whether these conquests meet the quest. For one that needs garrisons, they never do alone. */
  isWonBy(assaults: readonly Assault[]): boolean {
    const { field, quest } = this;
    if (quest === undefined) return false;
    const missing = this.missing(quest);
    if (assaults.length < missing) return false;
    if (quest.kind === 'territories') return quest.armies === 1;
    return assaults.filter(({ to }) => field.owner[to] !== field.mover && this.wants(to)).length === missing;
  }

  /** Of a campaign for the goal. Should it fail, its armies are gone; but they are no use once a rival has won. */
  gainOfBid(chance: number, staked: number): number {
    const survival = this.threat.reduce((left, threat) => left * (1 - this.zeal.despair * threat), 1);
    return chance * this.victory - (1 - chance) * survival * this.zeal.ruin * staked;
  }

  /** The cost of sending new armies elsewhere, with only `left` for a capital that is short of its reserve. */
  neglect(deployments: readonly Deployment[], left: number): number {
    const { reserve, stake, field } = this;
    let cost = 0;
    for (const place of field.capitals) {
      const elsewhere = sum(
        deployments.map((deployment) => (deployment.place === place ? 0 : deployment.armies)),
      );
      const short = reserve[place] - field.armies[place] - left;
      if (short > 0) cost += (Math.min(short, elsewhere) * stake[place]) / reserve[place];
    }
    return cost;
  }

  /** Whether one of the mover's capitals has fewer armies than it needs. */
  get isExposed(): boolean {
    return this.field.capitals.some((place) => this.field.armies[place] < this.reserve[place]);
  }

  /** How many conquests the quest still takes. */
  missing(quest: Quest): number {
    const { field } = this;
    const { mover, lands, owner, atlas } = field;
    switch (quest.kind) {
      case 'territories':
        return quest.count - lands[mover];
      case 'capitals':
        return field.capitals.filter((place) => owner[place] !== mover).length;
      case 'rival':
        return lands[quest.seat];
      case 'continents':
        return sum(
          quest.continents.map((index) => atlas.members[index].length - field.landsOf(mover, index)),
        );
    }
  }

  /** Whether taking the territory is mainly for setting back a rival who may be about to win. */
  isBlocking(place: number): boolean {
    return this.denial[place] > 0 && this.threat[this.field.owner[place]] >= ALARMING;
  }

  private pursue(quest: Quest): void {
    const { field, zeal, prize } = this;
    const { chance } = prospectOf(field, field.mover, quest);
    const rate = zeal.progress + zeal.finish * Math.min(1, 2 * chance);
    switch (quest.kind) {
      case 'territories':
        for (let place = 0; place < field.size; place++) prize[place] += SETBACK.any * rate;
        if (quest.armies > 1) this.garrison = zeal.garrison * rate;
        return;
      case 'capitals':
        for (const place of field.capitals) {
          prize[place] += rate * (SETBACK.named + field.armies[place]);
        }
        return;
      case 'rival':
        this.rivalry[quest.seat] += rate;
        return;
      case 'continents':
        for (const continent of quest.continents) {
          const places = field.atlas.members[continent];
          this.worth[continent] = zeal.continent * places.length;
          for (const place of places) prize[place] += rate * (1 + field.armies[place]);
        }
    }
  }

  private watch(seat: Seat, loss: number): void {
    const { field, zeal } = this;
    const force = forceOf(field, seat, zeal.countsCards);
    if (field.capitals.length > 0) this.guardCapitals(seat, force, loss);
    const dangers: { quest: Quest; heed: number; chance: number; doubt: number }[] = [];
    for (const { quest, chance: belief } of guessesAt(field, seat)) {
      const { chance, doubt } = prospectOf(field, seat, quest, force);
      const heed = belief * (quest.kind === 'continents' || quest.kind === 'rival' ? zeal.suspicion : 1);
      if (heed * chance < FAINT) continue;
      dangers.push({ quest, heed, chance, doubt });
      this.threat[seat] += heed * chance;
    }
    let stake = loss * Math.min(1, this.threat[seat] / LIKELY) ** zeal.certainty;
    // Those who move before him could stop him too, and the cost is better left to them.
    for (let ahead = 1; (field.mover + ahead) % field.seats !== seat; ahead++)
      if (field.playing[(field.mover + ahead) % field.seats] === 1) stake *= zeal.duty;
    for (const { quest, heed, chance, doubt } of dangers) {
      // One who seems past stopping is fought as hard as one who is just in reach: nothing else is left to do.
      const odds = Math.min(chance, LIKELY);
      this.oppose(
        seat,
        quest,
        (stake * heed * (odds / LIKELY) ** zeal.sharpness * odds * (1 - odds)) / doubt,
      );
    }
  }

  /** One capital that holds is enough, so only the mover's strongest gets a reserve. */
  private guardCapitals(seat: Seat, force: number, loss: number): void {
    const { field, zeal, reserve, stake } = this;
    const { owner, armies, mover, capitals } = field;
    const own = capitals.filter((place) => owner[place] === mover);
    if (own.length === 0) return;
    const keep = bestBy(own, (place) => armies[place]);
    const leaving = (place: number): number => (place === keep ? 1 : zeal.desertion) * (armies[place] - 1);
    const gone = sum(capitals.map((place) => (owner[place] === seat ? 0 : leaving(place))));
    const cost = Math.max(1, costOf(field, seat, { kind: 'capitals' }) - LOSS_PER_DEFENDER * gone);
    const { chance, doubt } = prospectFrom(force, cost);
    reserve[keep] = Math.max(
      reserve[keep],
      Math.ceil((force - cost + zeal.caution * doubt) / LOSS_PER_DEFENDER),
    );
    const patience = 1 / (1 + SIEGE.pace * Math.max(0, field.turn - SIEGE.from));
    stake[keep] = Math.max(stake[keep], zeal.bastion * patience * loss * chance);
  }

  /** `rate` is the worth of each army by which the seat is set back. */
  private oppose(seat: Seat, quest: Quest, rate: number): void {
    const { field, hold, denial } = this;
    const { owner } = field;
    const contest = (place: number): void => {
      if (owner[place] === seat) denial[place] += SETBACK.named * rate;
      else hold[place] += LOSS_PER_DEFENDER * rate;
    };
    this.rivalry[seat] += rate * this.zeal.attrition;
    switch (quest.kind) {
      case 'territories':
        for (let place = 0; place < field.size; place++) {
          if (owner[place] === seat) denial[place] += (SETBACK.any + quest.armies - 1) * rate;
        }
        return;
      case 'capitals':
        return field.capitals.forEach(contest);
      case 'continents':
        return quest.continents.forEach((continent) => field.atlas.members[continent].forEach(contest));
      case 'rival':
        // His prey is best left strong.
        if (quest.seat !== field.mover) this.rivalry[quest.seat] -= LOSS_PER_DEFENDER * rate;
    }
  }
}
