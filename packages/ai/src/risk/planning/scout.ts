import { Appraiser, type Campaign } from './campaign.ts';
import type { Outlook } from './outlook.ts';
import { Router } from './route.ts';

/** A route over more territories than this is left to be found in parts. */
const LONGEST_ROUTE = 60;

/** The least that a conquest uses up: this much for each defender, and for each territory. */
const LEAST_TOLL = { defender: 0.8, territory: 0.6 };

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
    let best: Campaign | undefined;
    this.survey(inHand, least, (campaign) => {
      if (campaign.gain > (best?.gain ?? least)) best = campaign;
      return best?.gain ?? least;
    });
    return best;
  }

  /** Those that may fail or lose too, the best first. */
  all(inHand: number): Campaign[] {
    const campaigns: Campaign[] = [];
    this.survey(inHand, -Infinity, (campaign) => {
      campaigns.push(campaign);
      return -Infinity;
    });
    return campaigns.sort((one, other) => other.gain - one.gain);
  }

  /** `report` answers with the gain that a campaign must have from then on to be of interest. */
  private survey(inHand: number, least: number, report: (campaign: Campaign) => number): void {
    const { outlook, appraiser } = this;
    const { field, weights } = outlook;
    const { owner, armies, mover, size, atlas } = field;
    outlook.refresh();
    this.nodes += size;
    let bar = least;
    const consider = (assaults: Campaign['assaults'] | undefined): void => {
      if (assaults === undefined) return;
      const campaign = appraiser.appraise(assaults, inHand);
      if (campaign.chance >= weights.nerve) bar = report(campaign);
    };

    let force = inHand;
    for (let from = 0; from < size; from++) {
      const attackers = armies[from] - 1 + inHand;
      if (owner[from] !== mover || attackers === 0) continue;
      let isFront = false;
      for (const to of atlas.neighbours[from]) {
        if (owner[to] === mover) continue;
        isFront = true;
        if (attackers < LEAST_TOLL.defender * armies[to]) continue;
        if (appraiser.spoilsOf(to) + appraiser.tradeAt(to) > bar) consider([{ from, to }]);
      }
      if (isFront) force += armies[from] - 1;
    }
    const isWithinMeans = (lands: number, troops: number): boolean =>
      lands > 0 &&
      lands <= LONGEST_ROUTE &&
      LEAST_TOLL.defender * troops + LEAST_TOLL.territory * lands < force;

    for (let continent = 0; continent < atlas.members.length; continent++) {
      const places = atlas.members[continent];
      const own = field.landsOf(mover, continent);
      const defenders = field.troopsIn[continent] - field.troopsOf(mover, continent);
      if (own === 0 && places.length > 4) continue;
      if (!isWithinMeans(places.length - own, defenders)) continue;
      consider(
        this.cover(
          places.filter((place) => owner[place] !== mover),
          inHand,
        ),
      );
    }
    if (!this.ruthless) return;
    for (let seat = 0; seat < field.seats; seat++) {
      if (seat === mover || !isWithinMeans(field.lands[seat], field.troops[seat])) continue;
      const targets: number[] = [];
      for (let place = 0; place < size; place++) if (owner[place] === seat) targets.push(place);
      consider(this.cover(targets, inHand));
    }
    if (force > 3) for (const target of this.weakSpots(inHand)) consider(this.router.pathTo(target));
  }

  private cover(targets: readonly number[], inHand: number): Campaign['assaults'] | undefined {
    this.nodes += this.outlook.field.size;
    return this.router.cover(targets, inHand);
  }

  /** Of each continent that a rival holds, the territory that the most armies can reach. */
  private weakSpots(inHand: number): number[] {
    const { field } = this.outlook;
    const { arriving } = this.router;
    const spots: number[] = [];
    let explored = false;
    for (let continent = 0; continent < field.atlas.members.length; continent++) {
      const places = field.atlas.members[continent];
      if (places.length === 0) continue;
      const holder = field.owner[places[0]];
      if (holder === field.mover || !field.holds(holder, continent)) continue;
      if (!explored) this.router.explore(inHand);
      explored = true;
      let spot = places[0];
      for (const place of places) if (arriving[place] > arriving[spot]) spot = place;
      if (arriving[spot] > -Infinity) spots.push(spot);
    }
    return spots;
  }
}
