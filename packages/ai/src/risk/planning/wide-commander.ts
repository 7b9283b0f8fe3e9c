import { range } from '@parlor/core';
import { openingAllowance } from '@parlor/core/risk';
import { armiesIn, type Campaign, type Deployment } from './campaign.ts';
import { Commander, type Doctrine } from './commander.ts';
import type { Field } from './field.ts';
import { LocalScout } from './local-scout.ts';
import type { Assault } from './route.ts';

/** Past this many territories, a search of the whole map after each campaign takes too long. */
const MOST_TERRITORIES = 1000;

/** Capitals and missions are won by one stack and one blow on a map of any size, and a wide front loses to that. */
export const needsWideFront = ({ size, terms: { settings } }: Field): boolean =>
  size > MOST_TERRITORIES && (settings.goal === 'world' || settings.goal === 'share');

/** In armies: a territory's worth to a strong player here, where income counts for far more than cards. */
const LAND = 2;

/** A use for new armies: a campaign, or a guard. */
interface Need {
  readonly deployments: readonly Deployment[];
  readonly assaults: readonly Assault[];
  /** The gain for each army. */
  readonly rate: number;
}

/**
 * The commander of a huge map, where one stack could never use a move's armies. It judges as any other does, but
 * shares the armies among many small campaigns, and each stack then looks only at what is next to it.
 */
export class WideCommander extends Commander {
  private readonly local = new LocalScout(this.outlook);
  /** Where the rest of the opening armies go, the next last. */
  private opening: number[] = [];
  /** The territories that may still have an attack to make in this move, the next last. */
  private stacks: number[] = [];

  constructor(field: Field, doctrine: Doctrine) {
    super(
      field,
      doctrine.ruthless ? { ...doctrine, weights: { ...doctrine.weights, land: LAND } } : doctrine,
    );
  }

  get hasOpeningLeft(): boolean {
    return this.opening.length > 0;
  }

  /** A casual player still builds one stack, as on any other map. */
  override open(): number {
    if (!this.hasOpeningLeft) {
      const { seats, size, troops, mover } = this.field;
      const inHand = Math.max(1, openingAllowance(seats, size) - troops[mover]);
      this.outlook.refresh();
      const deployments = this.doctrine.ruthless
        ? this.share(inHand)
        : [{ place: super.open(), armies: inHand }];
      this.opening = deployments.flatMap(({ place, armies }) => range(armies).fill(place)).reverse();
    }
    return this.opening.splice(-1)[0];
  }

  /** A set is small beside the income here, and is not worth saving. */
  override exchangeGain(_inHand: number, setValue: number): number {
    return setValue;
  }

  override reinforce(inHand: number): Deployment[] {
    const campaign = this.scout.bestBlow(inHand);
    this.takeUp(campaign);
    const first = campaign?.deployments ?? [];
    for (const { place, armies } of first) this.field.add(place, armies);
    const rest = this.share(inHand - armiesIn(first));
    this.stacks = this.allStacks();
    return [...first, ...rest];
  }

  protected override nextCampaign(): Campaign | undefined {
    const { field, stacks } = this;
    for (let place = stacks.pop(); place !== undefined; place = stacks.pop()) {
      if (field.owner[place] !== field.mover || field.armies[place] < 2) continue;
      const campaign = this.local.bestFrom(place);
      if (campaign === undefined) continue;
      stacks.push(place);
      return campaign;
    }
    const blow = this.scout.bestBlow(0);
    if (blow) this.stacks = this.allStacks();
    return blow;
  }

  override nextAssault(): Assault | undefined {
    const assault = super.nextAssault();
    if (assault) this.stacks.push(assault.to);
    return assault;
  }

  /** The largest last. */
  private allStacks(): number[] {
    const { owner, armies, mover, size } = this.field;
    return range(size)
      .filter((place) => owner[place] === mover && armies[place] > 1)
      .sort((one, other) => armies[one] - armies[other]);
  }

  /** Puts new armies on the field: where each gains most, and what is then left behind the campaigns, evenly. */
  private share(inHand: number): Deployment[] {
    if (inHand === 0) return [];
    const { field, posts } = this;
    const deployments: Deployment[] = [];
    const engaged = new Set<number>();
    const bases: number[] = [];
    let left = inHand;
    for (const need of this.needs(inHand)) {
      const cost = armiesIn(need.deployments);
      if (cost > left || need.assaults.some(({ from, to }) => engaged.has(from) || engaged.has(to))) continue;
      for (const { from, to } of need.assaults) engaged.add(from).add(to);
      if (need.assaults.length > 0) bases.push(need.assaults[0].from);
      deployments.push(...need.deployments);
      left -= cost;
    }
    if (bases.length === 0) bases.push(posts.station(posts.own(), inHand).place);
    bases.slice(0, left).forEach((place, index) => {
      deployments.push({ place, armies: Math.ceil((left - index) / bases.length) });
    });
    for (const { place, armies } of deployments) field.add(place, armies);
    return deployments;
  }

  /** The best first. */
  private needs(inHand: number): Need[] {
    const { field, local } = this;
    const fronts = this.posts.own().filter(({ isFront }) => isFront);
    const campaigns = [
      ...field.atlas.members.map((_, continent) => local.forContinent(continent, inHand)),
      ...fronts.map(({ place }) => local.battleFrom(place, inHand)),
    ]
      .filter((campaign) => campaign !== undefined)
      .map(({ deployments, assaults, gain }) => ({
        deployments,
        assaults,
        rate: gain / (1 + armiesIn(deployments)),
      }));
    const guards = fronts
      .filter(({ place, garrison, stake }) => stake > 0 && garrison > field.armies[place])
      .map(({ place, garrison, stake }) => ({
        deployments: [{ place, armies: Math.min(inHand, garrison - field.armies[place]) }],
        assaults: [],
        rate: stake / garrison,
      }));
    return [...campaigns, ...guards].sort((one, other) => other.rate - one.rate);
  }
}
