import { conquerChance } from '../planning/battles.ts';
import type { Deployment } from '../planning/campaign.ts';
import type { Leader } from '../planning/commander.ts';
import type { Field } from '../planning/field.ts';
import type { Assault } from '../planning/route.ts';
import { setChance } from '../planning/sets.ts';
import { chanceOfColumns, chanceOfTask, type Column, columnsOf, movedIn, type Route } from './operation.ts';
import { type March, marches, movesIn, openings, usualAmounts } from './postings.ts';
import type { Plan, Strategist } from './strategist.ts';

/** A plan is made anew once the dice have left it this share of its chance. */
export const STILL_SOUND = 0.85;

/** An opening is planned anew after so many of its armies. */
const OPENING_STRIDE = 4;

/** Carries out the strategist's plans for the field's mover, and has them made anew when the dice say otherwise. */
export class Marshal implements Leader {
  readonly field: Field;
  private plan?: Plan;
  /** The plan that an exchange was decided by, with the armies that it places. */
  private prepared?: { readonly plan: Plan; readonly inHand: number };
  /** How many of the plan's assaults have begun, and the chance below which it is given up. */
  private begun = 0;
  private floor = 0;
  /** For the present battle: the rest of its column's task, and the chance of the other columns. */
  private rest?: Column;
  private elsewhere = 1;
  /** The mover's cards when he last looked, and the chance that they held a set. */
  private hand = { cards: 0, set: 0 };
  private opening: number[] = [];

  /** The deputy sees to what comes before capitals are named, which the network cannot judge. */
  constructor(
    private readonly deputy: Leader,
    protected readonly strategist: Strategist,
  ) {
    this.field = deputy.field;
  }

  capital(): number {
    return this.deputy.capital();
  }

  open(): number {
    if (this.field.terms.settings.goal === 'capitals') return this.deputy.open();
    if (this.opening.length === 0 || this.field.owner[this.opening[0]] !== this.field.mover) {
      const stride = OPENING_STRIDE * Math.ceil(this.field.size / 50);
      this.opening = this.bestOpening()
        .flatMap(({ place, armies }) => new Array<number>(armies).fill(place))
        .slice(0, stride);
    }
    const [place, ...later] = this.opening;
    this.opening = later;
    return place;
  }

  exchanges(inHand: number, setValue: number): boolean {
    const [kept] = this.strategist.plans(this.field, inHand, 1);
    const [spent] = this.strategist.plansAfterExchange(this.field, inHand, setValue);
    const exchanges = spent.value > kept.value;
    this.prepared = exchanges ? undefined : { plan: kept, inHand };
    return exchanges;
  }

  reinforce(inHand: number, hasSet: boolean): Deployment[] {
    const { field, prepared } = this;
    this.hand = { cards: field.cards[field.mover], set: Number(hasSet) };
    this.prepared = undefined;
    const plan =
      prepared?.inHand === inHand ? prepared.plan : this.strategist.plans(field, inHand, this.set)[0];
    this.takeUp(plan);
    for (const { place, armies } of plan.deployments) field.add(place, armies);
    return [...plan.deployments];
  }

  presses(attackers: number, defenders: number): boolean {
    const { rest } = this;
    if (rest === undefined) return false;
    const chance =
      rest.defenders === 0
        ? conquerChance(attackers, defenders)
        : chanceOfTask({ ...rest, defenders: rest.defenders + defenders }, attackers + 1);
    return this.elsewhere * chance >= this.floor && attackers > 0;
  }

  nextAssault(): Assault | undefined {
    const { field } = this;
    const left = this.routeLeft();
    if (!left || chanceOfColumns(field, columnsOf(field, left)) < this.floor)
      this.takeUp(this.strategist.plans(field, 0, this.set, left ? [left] : [])[0]);
    const route = this.routeLeft();
    const assault = route?.assaults[0];
    this.rest = undefined;
    if (route === undefined || assault === undefined) return (this.plan = undefined);
    const columns = columnsOf(field, route);
    const [column] = columns.filter(({ place }) => place === assault.from);
    this.rest = { ...column, defenders: column.defenders - field.armies[assault.to] };
    this.elsewhere = chanceOfColumns(
      field,
      columns.filter((other) => other !== column),
    );
    this.begun++;
    return assault;
  }

  moveIn(assault: Assault, least: number, most: number): number {
    const { field, plan, begun, hand } = this;
    if (least === most) return most;
    if (plan?.assaults[begun - 1]?.to === assault.to && begun < plan.assaults.length)
      return movedIn(field, plan, begun - 1, least, most);
    return movesIn(this.strategist, field, assault, usualAmounts(least, most), hand.set, hand.cards, 2)[0]
      .armies;
  }

  fortify(): March | undefined {
    this.plan = this.rest = undefined;
    return marches(this.strategist, this.field, this.set)[0].march;
  }

  protected bestOpening(): readonly Deployment[] {
    return openings(this.strategist, this.field)[0].deployments;
  }

  private get set(): number {
    const cards = this.field.cards[this.field.mover];
    return cards === this.hand.cards ? this.hand.set : setChance(cards);
  }

  private takeUp(plan: Plan): void {
    this.plan = plan;
    this.begun = 0;
    this.floor = STILL_SOUND * plan.chance;
  }

  /** The assaults still to win, from the one that was broken off. Undefined if there are none, or no army can begin them. */
  private routeLeft(): Route | undefined {
    const { plan, field } = this;
    const { owner, armies, mover } = field;
    if (plan === undefined) return undefined;
    if (this.begun > 0 && owner[plan.assaults[this.begun - 1].to] !== mover) this.begun--;
    const assaults = plan.assaults.slice(this.begun);
    const first = assaults.at(0);
    const isOpen =
      first &&
      owner[first.from] === mover &&
      armies[first.from] > 1 &&
      assaults.every(({ to }) => owner[to] !== mover);
    return isOpen ? { aim: plan.aim, assaults } : undefined;
  }
}
