import { clamp } from '@parlor/core';
import { strengthsOf } from './evaluation.ts';
import type { Field } from './field.ts';
import { Pursuit } from './pursuit.ts';
import type { Weights } from './weights.ts';
import { ZEAL } from './zeal.ts';

const RIVALRY = { least: 0.05, most: 2 };

/** Where no cards force an end, all could wait for ever. From this turn on, spite grows by so much a turn. */
const RESTLESSNESS = { from: 20, pace: 0.08 };

/** For each continent, how many of its territories border another: its choke points. */
function doorsOf({ atlas: { members, entrances, continentOf } }: Field): number[] {
  return members.map(
    (places, continent) =>
      places.filter((place) => entrances[place].some((other) => continentOf[other] !== continent)).length,
  );
}

/** What things are worth to the mover, in armies. */
export class Outlook {
  /** By continent: of holding it. */
  readonly worth: Float64Array;
  /** By seat: of one army that it loses. The leader's count most. */
  readonly rivalry: Float64Array;
  /** By seat: of putting it out. */
  readonly bounty: Float64Array;
  /** Of the card that a first conquest earns. */
  card = 0;
  /** Only where something short of the whole map wins. */
  readonly pursuit?: Pursuit;
  /** By continent: of its armies alone. */
  private readonly yield: Float64Array;

  constructor(
    readonly field: Field,
    readonly weights: Weights,
    zeal = ZEAL,
  ) {
    const { continents } = field.terms.board;
    this.worth = Float64Array.from(
      doorsOf(field),
      (doors, continent) => (weights.continent * continents[continent].value) / (1 + weights.doors * doors),
    );
    this.yield = field.hasQuests ? this.worth.slice() : this.worth;
    if (field.hasQuests) this.pursuit = new Pursuit(field, zeal);
    this.rivalry = new Float64Array(field.seats);
    this.bounty = new Float64Array(field.seats);
  }

  refresh(): void {
    const { field, weights } = this;
    const { mover, seats, setValue, playersLeft } = field;
    const strengths = strengthsOf(field);
    const own = strengths[mover];
    let rivals = 0;
    for (let seat = 0; seat < seats; seat++) {
      if (seat !== mover) rivals += strengths[seat] * strengths[seat] * strengths[seat];
    }
    // Hurting one rival also helps the others, so it counts in full only in a duel or when far ahead.
    const lead = playersLeft === 2 ? 1 : own ** 3 / (own ** 3 + rivals);
    const spite =
      weights.spite +
      (1 - weights.spite) * lead * lead +
      RESTLESSNESS.pace * Math.max(0, field.turn - RESTLESSNESS.from);
    for (let seat = 0; seat < seats; seat++) {
      // The worth of this rival's losing an army, in own armies, if the chance to win goes by strength cubed.
      const ratio = (own * strengths[seat] * strengths[seat]) / rivals;
      const rivalry = clamp(spite * ratio, RIVALRY.least, RIVALRY.most);
      this.rivalry[seat] = field.terms.rights[seat].cheat ? RIVALRY.most : field.playing[seat] * rivalry;
      const relief = playersLeft === 2 ? own : (weights.kill * own) / (playersLeft - 1);
      this.bounty[seat] = (weights.loot * field.cards[seat] * setValue) / 3 + field.playing[seat] * relief;
    }
    this.card = setValue === 0 ? 0 : weights.cardBase + (weights.card * setValue) / 3;
    if (this.pursuit) this.addGoals(this.pursuit, strengths);
  }

  private addGoals(pursuit: Pursuit, strengths: readonly number[]): void {
    const { rivalry, worth } = this;
    pursuit.refresh(strengths);
    pursuit.rivalry.forEach((more, seat) => (rivalry[seat] = Math.min(RIVALRY.most, rivalry[seat] + more)));
    pursuit.worth.forEach((more, continent) => (worth[continent] = this.yield[continent] + more));
  }

  /** Of owning so many of a continent's territories. */
  foothold(continent: number, lands: number): number {
    const share = lands / this.field.atlas.members[continent].length;
    return this.worth[continent] * (share === 1 ? 1 : this.weights.progress * share * share);
  }

  /** How much the mover wants to fight for a continent: its worth, by his share of the forces in it. */
  appeal(continent: number): number {
    const { field } = this;
    const size = field.atlas.members[continent].length;
    const own = field.troopsOf(field.mover, continent) + field.landsOf(field.mover, continent);
    return (this.worth[continent] * (own + 1)) / (field.troopsIn[continent] + size + 1) / Math.sqrt(size);
  }
}
