import { fraction, type Random, type Seat } from '@parlor/core';
import { FULL_HAND, mostAttackDice, mostDefendDice, throwOdds } from '@parlor/core/risk';
import type { Leader } from './commander.ts';
import type { Field } from './field.ts';
import { drawQuest } from './race.ts';
import type { Assault } from './route.ts';
import { setChance } from './sets.ts';

/** For `bestByHalving`: its rounds share the trials evenly. A map larger than `territories` gets fewer. */
export function withinTrials(
  budget: { readonly trials: number; readonly territories: number },
  { size }: Field,
): (round: number, rounds: number, trials: number) => boolean {
  const all = budget.trials * Math.min(1, budget.territories / size) ** 2;
  return (_, rounds, trials) => trials < all / rounds;
}

/** Plays moves on a field, far quicker than the referee. Of a hand it knows the size, and whether it has a set. */
export class Rollout {
  readonly hasSet: boolean[];

  /** The commanders, one a seat, all look at this field. */
  constructor(
    readonly field: Field,
    private readonly commanders: readonly Leader[],
  ) {
    this.hasSet = commanders.map(() => false);
  }

  get isOver(): boolean {
    return this.field.playersLeft === 1 || this.field.moverHasWon;
  }

  /** Starts from a position, with a guess at the others' hands and missions. */
  start(position: Field, moverHasSet: boolean, luck: Random): void {
    const { cards, seats, mover } = this.field.copy(position);
    for (let seat = 0; seat < seats; seat++) this.hasSet[seat] = fraction(luck) < setChance(cards[seat]);
    this.hasSet[mover] = moverHasSet;
    this.field.quests = position.quests.map((quest, seat) =>
      seat === mover ? quest : drawQuest(position, seat, luck),
    );
  }

  /** A whole move, as the mover's commander would make it. */
  playMove(luck: Random): void {
    const { mover } = this.field;
    if (this.field.moverHasWon) return;
    const inHand = this.muster(luck);
    this.commanders[mover].reinforce(inHand, this.hasSet[mover]);
    this.finishMove(luck);
  }

  /** The mover's new armies, with those of the sets that his commander would exchange. */
  muster(luck: Random): number {
    const { field } = this;
    const inHand = field.income(field.mover) + this.exchangeForced(luck);
    const exchanges =
      this.hasSet[field.mover] && this.commanders[field.mover].exchanges(inHand, field.setValue);
    return exchanges ? inHand + this.exchange(luck) : inHand;
  }

  /** The rest of a move, once its armies are placed. */
  finishMove(luck: Random): void {
    const { field } = this;
    const { mover } = field;
    const commander = this.commanders[mover];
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
