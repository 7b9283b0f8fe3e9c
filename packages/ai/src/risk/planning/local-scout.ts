import { Appraiser } from './appraiser.ts';
import type { Campaign } from './campaign.ts';
import type { Outlook } from './outlook.ts';
import { type Assault, Router } from './route.ts';
import { LEAST_TOLL, LONGEST_ROUTE } from './scout.ts';

/** Finds gainful campaigns in one corner of the map, at a cost that does not grow with the rest of it. */
export class LocalScout {
  private readonly appraiser: Appraiser;
  private readonly router: Router;

  constructor(private readonly outlook: Outlook) {
    this.appraiser = new Appraiser(outlook);
    this.router = new Router(outlook.field);
  }

  /** The best battle from one of the mover's territories, or the best campaign for a continent that it faces. */
  bestFrom(from: number): Campaign | undefined {
    const { field } = this.outlook;
    const { owner, armies, mover, atlas } = field;
    let best = this.battleFrom(from, 0);
    const tried = new Set<number>();
    for (const to of atlas.neighbours[from]) {
      const continent = atlas.continentOf[to];
      if (owner[to] === mover || tried.has(continent)) continue;
      tried.add(continent);
      const campaign = this.forContinent(continent, 0, armies[from]);
      if (campaign && campaign.gain > (best?.gain ?? 0)) best = campaign;
    }
    return best;
  }

  battleFrom(from: number, inHand: number): Campaign | undefined {
    const { appraiser } = this;
    const { owner, armies, mover, atlas } = this.outlook.field;
    let best: Campaign | undefined;
    for (const to of atlas.neighbours[from]) {
      if (owner[to] === mover || armies[from] - 1 + inHand < LEAST_TOLL.defender * armies[to]) continue;
      const bar = best?.gain ?? 0;
      if (appraiser.spoilsOf(to) + appraiser.tradeAt(to) > bar)
        best = this.gaining([{ from, to }], inHand, bar) ?? best;
    }
    return best;
  }

  /** From within it or beside it. `nearby` armies may join the mover's own in it. */
  forContinent(continent: number, inHand: number, nearby = 0): Campaign | undefined {
    const { field } = this.outlook;
    const { owner, mover, atlas } = field;
    const [held, troops] = [field.landsOf(mover, continent), field.troopsOf(mover, continent)];
    const lands = atlas.members[continent].length - held;
    const toll = LEAST_TOLL.defender * (field.troopsIn[continent] - troops) + LEAST_TOLL.territory * lands;
    if (lands === 0 || lands > LONGEST_ROUTE || toll >= inHand + nearby + troops - held) return undefined;
    const targets = atlas.members[continent].filter((place) => owner[place] !== mover);
    const area = new Set(targets);
    for (const target of targets) for (const other of atlas.entrances[target]) area.add(other);
    this.router.confine([...area]);
    const assaults = this.router.cover(targets, inHand);
    return assaults && this.gaining(assaults, inHand, 0);
  }

  private gaining(assaults: readonly Assault[], inHand: number, bar: number): Campaign | undefined {
    const campaign = this.appraiser.appraise(assaults, inHand);
    return campaign.chance >= this.outlook.weights.nerve && campaign.gain > bar ? campaign : undefined;
  }
}
