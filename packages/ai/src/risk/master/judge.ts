import type { Seat } from '@parlor/core';
import type { Field } from '../planning/field.ts';
import { setChance } from '../planning/sets.ts';
import { Features, type Seating } from './features.ts';
import { LEARNED } from './learned.ts';
import { bankFor, Network, unpacked } from './network.ts';

let learned: Network | undefined;

/** Estimates the chances to win with the network, as the mover's move begins. Two seats or more must be playing. */
export class Judge {
  private readonly features: Features;
  private readonly seating: Seating;

  /** `field` only gives the table's terms. */
  constructor(
    field: Field,
    private readonly network = (learned ??= new Network(unpacked(LEARNED))),
  ) {
    this.features = new Features(field);
    this.seating = { sets: new Float64Array(field.seats), skills: new Float64Array(field.seats) };
  }

  /** By seat, if all play equally well. `sets` has the chance that a seat holds a set, where that is known. */
  chances(field: Field, sets: readonly (number | undefined)[] = []): number[] {
    this.assume(field);
    sets.forEach((set, seat) => (this.seating.sets[seat] = set ?? this.seating.sets[seat]));
    const byRow = this.run(field);
    const chances = Array.from(field.playing, () => 0);
    this.features.order.forEach((seat, row) => (chances[seat] = byRow[row]));
    return chances;
  }

  /** For a seat that goes on as `master` would. Knowing itself the stronger, it shuns gambles that an equal would take. */
  chanceOf(field: Field, seat: Seat, set: number): number {
    this.assume(field);
    this.seating.sets[seat] = set;
    this.seating.skills[seat] = 1;
    const { quests } = field;
    // In training, the field has every seat's mission.
    if (field.possibleMissions)
      field.quests = quests.map((quest, other) => (other === seat ? quest : undefined));
    const chances = this.run(field);
    field.quests = quests;
    return chances[this.features.order.indexOf(seat)];
  }

  private assume({ cards, seats }: Field): void {
    for (let seat = 0; seat < seats; seat++) {
      this.seating.sets[seat] = setChance(cards[seat]);
      this.seating.skills[seat] = 0;
    }
  }

  private run(field: Field): Float64Array {
    this.features.write(field, this.seating, this.network.inputs);
    return this.network.run(bankFor(field), this.features.order.length);
  }
}
