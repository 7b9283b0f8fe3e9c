import { type Atlas, isFront, placeNamed, placesOf, type RiskView } from '@parlor/core/risk';

/** The mover's territories that can attack, in the map's order, kept from one throw to the next. */
export class AttackSources {
  private places: number[] = [];
  private seen: RiskView | undefined;

  /** Only those with more than `reserve` armies count. */
  constructor(
    private readonly atlas: Atlas,
    private readonly reserve = 1,
  ) {}

  in(view: RiskView): readonly number[] {
    const { seen, atlas, reserve } = this;
    const { battle, territories, mover } = view;
    const canAttack = (place: number): boolean =>
      territories[place].armies > reserve && isFront(view, atlas, place);
    const isOneThrowOn =
      seen?.turn === view.turn &&
      seen.throws + 1 === view.throws &&
      seen.setsExchanged === view.setsExchanged;
    this.seen = view;
    if (battle === null || !isOneThrowOn) {
      this.places = placesOf(view, mover).filter(canAttack);
      return this.places;
    }
    const target = placeNamed(atlas, battle.to);
    const source = placeNamed(atlas, battle.from);
    if (territories[target].owner === mover) {
      const later = this.places.findIndex((place) => place > target);
      this.places.splice(later < 0 ? this.places.length : later, 0, target);
      this.places = this.places.filter(canAttack);
    } else if (!canAttack(source)) {
      this.places = this.places.filter((place) => place !== source);
    }
    return this.places;
  }
}
