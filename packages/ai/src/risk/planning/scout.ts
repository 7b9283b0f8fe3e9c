import { range } from '@parlor/core';
import { Appraiser } from './appraiser.ts';
import { lossAgainst } from './battles.ts';
import type { Campaign } from './campaign.ts';
import type { Outlook } from './outlook.ts';
import type { Pursuit } from './pursuit.ts';
import { type Assault, Router } from './route.ts';

/** A route over more territories than this is left to be found in parts. */
export const LONGEST_ROUTE = 60;

/** The least that a conquest uses up: this much for each defender, and for each territory. */
export const LEAST_TOLL = { defender: 0.8, territory: 0.6 };

/** In armies: what a route may pick up on its way, beyond what it sets out for. */
const WINDFALL = 2;

/** A continent of up to so many territories is worth a try without a foothold in it. */
const SMALL_CONTINENT = 4;

/** With more continents than this, it pays to find out first which are out of reach. */
const MANY_CONTINENTS = 12;

/** A campaign that would win the game is weighed from this chance on. */
export const LONG_SHOT = 0.08;

/** In armies: a territory that the goals make worth so much is worth a detour. */
const KEY_PRIZE = 2;
const MOST_DETOURS = 4;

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

  /** As `best`, but with no routes for continents. It takes a few passes over the map, not one for each of them. */
  bestBlow(inHand: number): Campaign | undefined {
    return this.survey({ inHand, bar: 0, keepsAll: false, found: [] }, false).at(-1);
  }

  private survey(survey: Survey, seeksContinents = true): Campaign[] {
    this.outlook.refresh();
    const force = survey.inHand + this.singleBattles(survey);
    const { pursuit } = this.outlook;
    if (pursuit) {
      this.goal(survey, pursuit, force);
      this.keyPlaces(survey, pursuit);
    }
    if (seeksContinents) this.continents(survey, force);
    if (this.ruthless) {
      this.kills(survey, force);
      if (seeksContinents && force > 3) this.raids(survey);
    }
    return survey.found;
  }

  private consider(survey: Survey, assaults: readonly Assault[]): void {
    this.keep(survey, this.appraiser.appraise(assaults, survey.inHand));
  }

  private keep(survey: Survey, campaign: Campaign): void {
    const nerve = campaign.aim.kind === 'goal' ? LONG_SHOT : this.outlook.weights.nerve;
    if (campaign.chance < nerve || campaign.gain <= survey.bar) return;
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

  /** All that the mover's quest still takes, in one move. */
  private goal(survey: Survey, pursuit: Pursuit, force: number): void {
    const { field } = this.outlook;
    const { quest } = pursuit;
    if (quest === undefined || field.turn === 0) return;
    if (quest.kind === 'territories') return this.land(survey, quest.count, quest.armies, force);
    const targets = range(field.size).filter(
      (place) => field.owner[place] !== field.mover && pursuit.wants(place),
    );
    const troops = targets.reduce((total, place) => total + field.armies[place], 0);
    if (this.mostGain(targets.length, troops, force + WINDFALL) > -Infinity) this.cover(survey, targets);
  }

  /** New armies first fill the garrisons, since that is the cheapest way to one more that counts. */
  private land(survey: Survey, count: number, garrison: number, force: number): void {
    const { field, pursuit } = this.outlook;
    const { mover, owner, armies } = field;
    const lacking = count - field.landsWith(mover, garrison);
    if (lacking > force || lacking <= 0) return;
    const filled = range(field.size)
      .filter((place) => owner[place] === mover && armies[place] === garrison - 1 && garrison > 1)
      .slice(0, Math.min(lacking, survey.inHand))
      .map((place) => ({ place, armies: 1 }));
    const [conquests, inHand] = [lacking - filled.length, survey.inHand - filled.length];
    if (conquests === 0) {
      const gain = 2 * (pursuit?.victory ?? 0);
      return this.keep(survey, {
        aim: { kind: 'goal', subject: garrison },
        assaults: [],
        deployments: filled,
        chance: 1,
        gain,
      });
    }
    if (this.mostGain(conquests, conquests, force + WINDFALL) === -Infinity) return;
    const assaults = this.router.sweep(conquests, inHand, garrison);
    if (assaults === undefined) return;
    const campaign = this.appraiser.appraise(assaults, inHand, garrison);
    this.keep(survey, { ...campaign, deployments: [...filled, ...campaign.deployments] });
  }

  /** The strongest ways to the territories that matter most in the race. */
  private keyPlaces(survey: Survey, { prize }: Pursuit): void {
    const { router } = this;
    const { owner, mover, size } = this.outlook.field;
    const places = range(size).filter((place) => prize[place] >= KEY_PRIZE && owner[place] !== mover);
    if (places.length === 0) return;
    router.explore(survey.inHand);
    const merit = (place: number): number => prize[place] + router.arriving[place];
    const reached = places.filter((place) => router.arriving[place] > -Infinity);
    for (const place of reached.sort((one, other) => merit(other) - merit(one)).slice(0, MOST_DETOURS))
      this.consider(survey, router.pathTo(place));
  }

  private continents(survey: Survey, force: number): void {
    const { field, worth, rivalry } = this.outlook;
    const { mover, owner, atlas } = field;
    const keenest = Math.max(...rivalry);
    const inReach =
      atlas.members.length > MANY_CONTINENTS ? this.router.continentsInReach(survey.inHand) : undefined;
    for (let continent = 0; continent < atlas.members.length; continent++) {
      if (inReach?.[continent] === false) continue;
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
    const assaults = this.router.cover(targets, survey.inHand);
    if (assaults !== undefined) this.consider(survey, assaults);
  }
}
