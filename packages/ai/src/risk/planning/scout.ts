import { Appraiser } from './appraiser.ts';
import { lossAgainst } from './battles.ts';
import type { Campaign } from './campaign.ts';
import type { Outlook } from './outlook.ts';
import { type Assault, Router } from './route.ts';

/** A route over more territories than this is left to be found in parts. */
const LONGEST_ROUTE = 60;

/** The least that a conquest uses up: this much for each defender, and for each territory. */
const LEAST_TOLL = { defender: 0.8, territory: 0.6 };

/** In armies: what a route may pick up on its way, beyond what it sets out for. */
const WINDFALL = 2;

/** A continent of up to so many territories is worth a try without a foothold in it. */
const SMALL_CONTINENT = 4;

interface Survey {
  readonly inHand: number;
  /** What a campaign must gain to be kept. Unless all are kept, it rises with each. */
  bar: number;
  readonly keepsAll: boolean;
  readonly found: Campaign[];
}

/** Finds the campaigns that are open to the mover. */
export class Scout {
  readonly appraiser: Appraiser;
  /** How many territories it has looked over: the measure of a search's budget. */
  nodes = 0;
  private readonly router: Router;

  /** One that is not `ruthless` never sets out to kill a player or to break a continent. */
  constructor(
    private readonly outlook: Outlook,
    private readonly ruthless: boolean,
  ) {
    this.appraiser = new Appraiser(outlook);
    this.router = new Router(outlook.field);
  }

  /** The campaign that gains the most, if that is more than `least`. */
  best(inHand: number, least = 0): Campaign | undefined {
    return this.survey({ inHand, bar: least, keepsAll: false, found: [] }).at(-1);
  }

  /** What the best campaign gains, or 0 if none gains anything. */
  bestGain(inHand: number): number {
    return this.best(inHand)?.gain ?? 0;
  }

  /** Those that lose too, the best first. */
  all(inHand: number): Campaign[] {
    return this.survey({ inHand, bar: -Infinity, keepsAll: true, found: [] }).sort(
      (one, other) => other.gain - one.gain,
    );
  }

  private survey(survey: Survey): Campaign[] {
    this.outlook.refresh();
    this.nodes += this.outlook.field.size;
    const force = survey.inHand + this.singleBattles(survey);
    this.continents(survey, force);
    if (this.ruthless) {
      this.kills(survey, force);
      if (force > 3) this.raids(survey);
    }
    return survey.found;
  }

  private consider(survey: Survey, assaults: readonly Assault[]): void {
    const campaign = this.appraiser.appraise(assaults, survey.inHand);
    if (campaign.chance < this.outlook.weights.nerve || campaign.gain <= survey.bar) return;
    survey.found.push(campaign);
    if (!survey.keepsAll) survey.bar = campaign.gain;
  }

  /** Returns how many armies on the fronts can attack. */
  private singleBattles(survey: Survey): number {
    const { appraiser } = this;
    const { owner, armies, mover, size, atlas } = this.outlook.field;
    let force = 0;
    for (let from = 0; from < size; from++) {
      const attackers = armies[from] - 1 + survey.inHand;
      if (owner[from] !== mover || attackers === 0) continue;
      let isFront = false;
      for (const to of atlas.neighbours[from]) {
        if (owner[to] === mover) continue;
        isFront = true;
        if (attackers < LEAST_TOLL.defender * armies[to]) continue;
        if (appraiser.spoilsOf(to) + appraiser.tradeAt(to) > survey.bar)
          this.consider(survey, [{ from, to }]);
      }
      if (isFront) force += armies[from] - 1;
    }
    return force;
  }

  private continents(survey: Survey, force: number): void {
    const { field, worth, rivalry } = this.outlook;
    const { mover, owner, atlas } = field;
    const keenest = Math.max(...rivalry);
    for (let continent = 0; continent < atlas.members.length; continent++) {
      const places = atlas.members[continent];
      const lands = places.length - field.landsOf(mover, continent);
      const troops = field.troopsIn[continent] - field.troopsOf(mover, continent);
      if (lands === places.length && lands > SMALL_CONTINENT) continue;
      if (this.mostGain(lands, troops, force) + worth[continent] + keenest * troops <= survey.bar) continue;
      this.cover(
        survey,
        places.filter((place) => owner[place] !== mover),
      );
    }
  }

  private kills(survey: Survey, force: number): void {
    const { field, bounty, rivalry } = this.outlook;
    for (let seat = 0; seat < field.seats; seat++) {
      if (seat === field.mover) continue;
      const troops = field.troops[seat];
      const hope = this.mostGain(field.lands[seat], troops, force) + bounty[seat] + rivalry[seat] * troops;
      if (hope <= survey.bar) continue;
      const targets: number[] = [];
      for (let place = 0; place < field.size; place++) if (field.owner[place] === seat) targets.push(place);
      this.cover(survey, targets);
    }
  }

  /** Into each continent that a rival holds, at the territory that the most armies can reach. */
  private raids(survey: Survey): void {
    const { router, appraiser } = this;
    const { field, weights } = this.outlook;
    let explored = false;
    for (let continent = 0; continent < field.atlas.members.length; continent++) {
      const places = field.atlas.members[continent];
      if (places.length === 0) continue;
      const holder = field.owner[places[0]];
      if (holder === field.mover || !field.holds(holder, continent)) continue;
      // Raids of one battle were tried already, so any found here costs at least two battles' losses.
      if (appraiser.spoilsOf(places[0]) + weights.land - 2 * lossAgainst(1) <= survey.bar) continue;
      if (!explored) router.explore(survey.inHand);
      explored = true;
      let spot = places[0];
      for (const place of places) if (router.arriving[place] > router.arriving[spot]) spot = place;
      if (router.arriving[spot] > -Infinity) this.consider(survey, router.pathTo(spot));
    }
  }

  /** A hopeful guess at the gain from so many conquests, their aim aside. It spares most of the routing. */
  private mostGain(lands: number, troops: number, force: number): number {
    const { field, weights, card } = this.outlook;
    const toll = LEAST_TOLL.defender * troops + LEAST_TOLL.territory * lands;
    if (lands === 0 || lands > LONGEST_ROUTE || toll >= force) return -Infinity;
    return (
      WINDFALL +
      (field.conquered ? 0 : card) +
      (1 + weights.land - LEAST_TOLL.territory) * lands -
      LEAST_TOLL.defender * troops
    );
  }

  private cover(survey: Survey, targets: readonly number[]): void {
    this.nodes += this.outlook.field.size;
    const assaults = this.router.cover(targets, survey.inHand);
    if (assaults !== undefined) this.consider(survey, assaults);
  }
}
