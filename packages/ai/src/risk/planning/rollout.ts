import { fraction, type Random, type Seat } from '@parlor/core';
import { FULL_HAND, mostAttackDice, mostDefendDice, throwOdds } from '@parlor/core/risk';
import type { Leader } from './commander.ts';
import type { Field } from './field.ts';
import type { Assault } from './route.ts';
import { setChance } from './sets.ts';

/** Plays moves on a field, far quicker than the referee. Of a hand it knows the size, and whether it has a set. */
export class Rollout {
  readonly hasSet: boolean[];

  /** The commanders, one a seat, all look at this field, where no cards have been drawn yet. */
  constructor(
    readonly field: Field,
    private readonly commanders: readonly Leader[],
  ) {
    this.hasSet = commanders.map(() => false);
  }

  get isOver(): boolean {
    return this.field.playersLeft === 1 || this.field.moverHasWon;
  }

  /** A whole move, as the mover's commander would make it. */
  playMove(luck: Random): void {
    const { field } = this;
    const { mover } = field;
    const commander = this.commanders[mover];
    if (field.moverHasWon) return;
    let inHand = field.income(mover) + this.exchangeForced(luck);
    if (this.hasSet[mover] && commander.exchanges(inHand, field.setValue)) inHand += this.exchange(luck);
    commander.reinforce(inHand, this.hasSet[mover]);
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
      commander.reinforce(armies, this.hasSet[mover]);
      if (field.moverHasWon) return;
    }
    const march = commander.fortify();
    if (march !== undefined) field.send(march.from, march.to, march.armies);
    if (field.moverHasWon) return;
    if (field.conquered && field.setValue > 0) this.noteCards(mover, field.cards[mover]++, luck);
    field.passMove();
  }

  /** The mover gives up a set, and this is what he gets. */
  private exchange(luck: Random): number {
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

  private fight(assault: Assault, commander: Leader, luck: Random): void {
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
