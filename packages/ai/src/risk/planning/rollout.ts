import { fraction, type Random, type Seat } from '@parlor/core';
import { FULL_HAND, mostAttackDice, mostDefendDice, throwOdds } from '@parlor/core/risk';
import type { Commander, Plan } from './commander.ts';
import type { Field } from './field.ts';
import { drawQuest } from './race.ts';
import type { Assault } from './route.ts';
import { setChance } from './sets.ts';

/** Plays moves on a field, far quicker than the referee. Of a hand it knows the size, and whether it has a set. */
export class Rollout {
  private readonly hasSet: boolean[] = [];

  /** The commanders, one a seat, all look at this field. */
  constructor(
    readonly field: Field,
    private readonly commanders: readonly Commander[],
  ) {}

  get isOver(): boolean {
    return this.field.playersLeft === 1 || this.field.moverHasWon;
  }

  /** Starts from a position, with a guess at the hands and the missions. Only the mover's may be known. */
  start(position: Field, moverHasSet: boolean, luck: Random): void {
    const { cards, seats, mover } = this.field.copy(position);
    for (let seat = 0; seat < seats; seat++) this.hasSet[seat] = fraction(luck) < setChance(cards[seat]);
    this.hasSet[mover] = moverHasSet;
    if (position.possibleMissions)
      this.field.quests = position.quests.map((quest, seat) =>
        seat === mover ? quest : drawQuest(position, seat, luck),
      );
  }

  /** A whole move, as the mover's commander would make it. */
  playMove(luck: Random): void {
    const inHand = this.muster(luck);
    this.playPlan(this.commanders[this.field.mover].plan(inHand), inHand, luck);
  }

  /** The mover's new armies, with those of the sets that his commander would exchange. */
  muster(luck: Random): number {
    const { field } = this;
    const commander = this.commanders[field.mover];
    let inHand = field.income(field.mover) + this.exchangeForced(luck);
    if (this.hasSet[field.mover] && commander.exchangeGain(inHand, field.setValue) > 0) {
      inHand += this.exchange(luck);
    }
    return inHand;
  }

  /** The rest of a move, from the placing of its armies. */
  playPlan(plan: Plan, inHand: number, luck: Random): void {
    const { field } = this;
    const { mover } = field;
    const commander = this.commanders[mover];
    commander.deploy(plan, inHand);
    if (field.moverHasWon) return;
    for (let assault = commander.nextAssault(); assault !== undefined; assault = commander.nextAssault()) {
      const held = field.cards[mover];
      this.fight(assault, commander, luck);
      if (this.isOver) return;
      // Only a kill brings cards in mid-move, and too many are exchanged at once.
      if (field.cards[mover] === held) continue;
      this.noteCards(mover, held, luck);
      if (field.cards[mover] <= FULL_HAND) continue;
      const armies = this.exchangeForced(luck);
      commander.deploy(commander.plan(armies), armies);
      if (field.moverHasWon) return;
    }
    const march = commander.fortify();
    if (march !== undefined) field.send(march.from, march.to, march.armies);
    if (field.moverHasWon) return;
    if (field.conquered && field.setValue > 0) this.noteCards(mover, field.cards[mover]++, luck);
    field.passMove();
  }

  /** The mover gives up a set, and this is what he gets. */
  exchange(luck: Random): number {
    const { field } = this;
    const armies = field.setValue;
    field.setsExchanged++;
    field.cards[field.mover] -= 3;
    this.hasSet[field.mover] = false;
    this.noteCards(field.mover, 0, luck);
    return armies;
  }

  private exchangeForced(luck: Random): number {
    let armies = 0;
    while (this.field.cards[this.field.mover] >= FULL_HAND) armies += this.exchange(luck);
    return armies;
  }

  /** A hand has grown from `before` cards, and may have a set now. */
  private noteCards(seat: Seat, before: number, luck: Random): void {
    const lacking = 1 - setChance(before);
    this.hasSet[seat] ||= fraction(luck) * lacking >= 1 - setChance(this.field.cards[seat]);
  }

  private fight(assault: Assault, commander: Commander, luck: Random): void {
    const { field } = this;
    const { from, to } = assault;
    let armies = field.armies[from];
    let defenders = field.armies[to];
    let dice: number;
    do {
      dice = mostAttackDice(armies);
      const results = throwOdds(dice, mostDefendDice(defenders));
      let index = 0;
      for (let left = fraction(luck); index < results.length - 1 && left >= results[index].chance; index++) {
        left -= results[index].chance;
      }
      armies -= results[index].attackerLoses;
      defenders -= results[index].defenderLoses;
    } while (defenders > 0 && commander.presses(armies - 1, defenders));
    field.add(from, armies - field.armies[from]);
    field.add(to, defenders - field.armies[to]);
    if (defenders > 0) return;
    field.conquer(to);
    const least = field.terms.settings['move-in'] === 'dice' ? dice : 1;
    field.send(from, to, commander.moveIn(assault, least, armies - 1));
  }
}
