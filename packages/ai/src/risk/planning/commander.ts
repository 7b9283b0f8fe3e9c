import { bestBy, clamp, range } from '@parlor/core';
import { conquerChance, spreadAgainst, tollOf } from './battles.ts';
import { type Campaign, DECISIVE, type Deployment } from './campaign.ts';
import { capitalWorth } from './capitals.ts';
import type { Field } from './field.ts';
import { marchesOf } from './marches.ts';
import { Outlook } from './outlook.ts';
import { type March, type Post, Posts } from './posts.ts';
import { ALARMING } from './pursuit.ts';
import type { Assault } from './route.ts';
import { LONG_SHOT, Scout } from './scout.ts';
import { setChance } from './sets.ts';
import type { Weights } from './weights.ts';
import type { Zeal } from './zeal.ts';

/** What a player knows, and how he judges. */
export interface Doctrine {
  readonly weights: Weights;
  /** Hunts players for their cards, breaks continents, and saves a set for the right moment. */
  readonly ruthless: boolean;
  /** Left out, the strong player's. */
  readonly zeal?: Zeal;
  /** Which of the mover's territories gets the next opening army. Left out, all go on the best one. */
  readonly opening?: (outlook: Outlook, own: readonly number[]) => number;
}

/** Makes the decisions of the field's mover. The caller carries them out, at the table or in a rollout. */
export interface Leader {
  readonly field: Field;
  /** Where an opening army goes. */
  open(): number;
  capital(): number;
  /** Whether to give up a set that could be kept. */
  exchanges(inHand: number, setValue: number): boolean;
  /** Plans the move, and puts the new armies on the field. */
  reinforce(inHand: number, hasSet: boolean): Deployment[];
  /** Whether so many attackers, the one who stays left out, go on with a battle. */
  presses(attackers: number, defenders: number): boolean;
  /** The next battle, or undefined to end the attack. */
  nextAssault(): Assault | undefined;
  moveIn(assault: Assault, least: number, most: number): number;
  fortify(): Omit<March, 'gain'> | undefined;
}

/** In standard deviations: what a column takes along beyond its average losses, if it can. */
const MARGIN = 2.5;

/** Leads by rules of thumb: it fights the campaign that gains the most, for as long as one gains anything. */
export class Commander implements Leader {
  readonly outlook: Outlook;
  readonly scout: Scout;
  readonly posts: Posts;
  /** What is left of the present campaign. */
  private assaults: readonly Assault[] = [];
  /** While that campaign is for the goal, the armies that must stay on each territory; else 0. */
  private garrison = 0;

  constructor(
    readonly field: Field,
    readonly doctrine: Doctrine,
  ) {
    this.outlook = new Outlook(field, doctrine.weights, doctrine.zeal);
    this.scout = new Scout(this.outlook, doctrine.ruthless);
    this.posts = new Posts(this.outlook);
  }

  open(): number {
    this.watchRace();
    const own = this.posts.own();
    const { pursuit } = this.outlook;
    const kind = pursuit?.quest?.kind;
    // Where land may win, one stack could sweep up a map of single armies in the first move.
    const spreads =
      kind === 'continents' ? !pursuit?.zeal.stacks : kind === 'territories' || kind === 'rival';
    const thin = spreads ? own.filter(({ place }) => this.field.armies[place] < 2) : [];
    const { opening } = this.doctrine;
    if (opening && thin.length === 0)
      return opening(
        this.outlook,
        own.map(({ place }) => place),
      );
    return this.posts.station(thin.length > 0 ? thin : own, 1).place;
  }

  capital(): number {
    const { owner, mover, size } = this.field;
    const own = range(size).filter((place) => owner[place] === mover);
    return bestBy(own, (place) => capitalWorth(this.outlook, place));
  }

  exchanges(inHand: number, setValue: number): boolean {
    return this.exchangeGain(inHand, setValue) > 0;
  }

  reinforce(inHand: number): Deployment[] {
    return this.deploy(this.scout.best(inHand), inHand);
  }

  /** In armies: what exchanging a set now gains over keeping it while its value rises. */
  exchangeGain(inHand: number, setValue: number): number {
    const { field, scout } = this;
    const { weights, ruthless } = this.doctrine;
    const { cards } = field.terms.settings;
    const price = weights.patience * setValue;
    this.watchRace();
    // With no reason to wait, the exchange is a plain gain.
    if (!ruthless || cards === 'fixed' || field.playersLeft === 2 || this.isInDanger(inHand)) return price;
    const richer = scout.bestGain(inHand + setValue);
    return richer - price - (richer > price ? scout.bestGain(inHand) : 0);
  }

  /** Takes up the campaign, and puts the new armies on the field: those that it doesn't need on `rally`, if given. */
  protected deploy(campaign: Campaign | undefined, inHand: number, rally?: number): Deployment[] {
    const { field, posts } = this;
    this.watchRace();
    this.takeUp(campaign);
    const deployments: Deployment[] = [];
    let left = inHand;
    const put = (deployment: Deployment): void => {
      deployments.push(deployment);
      field.add(deployment.place, deployment.armies);
      left -= deployment.armies;
    };
    campaign?.deployments.forEach(put);
    if (left === 0) return deployments;
    // A decisive campaign gets the spare armies too. So does one for a continent, unless a capital needs them.
    const isDecisive =
      campaign !== undefined &&
      (campaign.aim.kind === 'continent'
        ? !this.outlook.pursuit?.isExposed
        : DECISIVE.has(campaign.aim.kind));
    const place = rally ?? (isDecisive ? this.assaults.at(0)?.from : undefined);
    if (place !== undefined) put({ place, armies: left });
    const own = left > 0 ? posts.own() : [];
    while (left > 0) put(posts.station(own, left));
    return deployments;
  }

  presses(attackers: number, defenders: number): boolean {
    const isForTheGame = this.garrison === 1 && this.assaults.length === 0;
    return conquerChance(attackers, defenders) >= (isForTheGame ? LONG_SHOT : this.doctrine.weights.nerve);
  }

  nextAssault(): Assault | undefined {
    const { owner, armies, mover } = this.field;
    const next = this.assaults.at(0);
    const goesOn =
      next !== undefined &&
      owner[next.from] === mover &&
      owner[next.to] !== mover &&
      this.presses(armies[next.from] - 1, armies[next.to]);
    if (!goesOn) this.takeUp(this.nextCampaign());
    const { assaults } = this;
    this.assaults = assaults.slice(1);
    return assaults.at(0);
  }

  /** How many armies follow a conquest: what the rest of the campaign needs on each side, then where they stand best. */
  moveIn({ from, to }: Assault, least: number, most: number): number {
    const { field, posts } = this;
    const ahead = this.columnFrom(to);
    const behind = this.columnFrom(from);
    if (this.garrison > 0) {
      // Nothing need be held after a win, so every army goes where the rest of the campaign is.
      const [fewest, spare] = [this.garrison, most + 1 - this.garrison];
      const share = behind.needs === 0 ? 1 : ahead.needs / (ahead.needs + behind.needs);
      return clamp(Math.max(fewest, Math.round(spare * share)), least, most);
    }
    if (ahead.needs + behind.needs > most) {
      return clamp(Math.round((most * ahead.needs) / (ahead.needs + behind.needs)), least, most);
    }
    // The posts are judged as they will be when the campaign is over.
    const owners = this.assaults.map((assault) => field.owner[assault.to]);
    for (const assault of this.assaults) field.transfer(assault.to, field.mover);
    const source = { ...this.bestPost(behind.places), place: from };
    const target = { ...this.bestPost(ahead.places), place: to };
    this.assaults.forEach((assault, index) => field.transfer(assault.to, owners[index]));
    const fewest = Math.max(least, ahead.needs);
    if (!target.isFront) return fewest;
    return posts.march(source, target, fewest, Math.max(fewest, most - behind.needs)).armies;
  }

  fortify(): March | undefined {
    const last = this.lastGarrison();
    if (last) return last;
    return marchesOf(this.field, this.posts).at(0);
  }

  /** The march that meets a quest for garrisons, of which one is lacking. */
  lastGarrison(): March | undefined {
    const { field } = this;
    const { mover, owner, armies } = field;
    const quest = field.quests.at(mover);
    if (quest?.kind !== 'territories' || field.landsWith(mover, quest.armies) !== quest.count - 1)
      return undefined;
    for (let from = 0; from < field.size; from++) {
      if (owner[from] !== mover || armies[from] <= quest.armies) continue;
      const to = field.atlas.neighbours[from].find(
        (other) => owner[other] === mover && armies[other] === quest.armies - 1,
      );
      if (to !== undefined) return { from, to, armies: 1, gain: this.outlook.pursuit?.victory ?? 0 };
    }
    return undefined;
  }

  /** What follows a campaign that is over, or has stalled. */
  protected nextCampaign(): Campaign | undefined {
    return this.scout.best(0);
  }

  protected takeUp(campaign: Campaign | undefined): void {
    this.assaults = campaign?.assaults ?? [];
    this.garrison = campaign?.aim.kind === 'goal' ? campaign.aim.subject : 0;
  }

  /** Where there are goals, the posts' worth changes with every move. */
  private watchRace(): void {
    if (this.field.hasQuests) this.outlook.refresh();
  }

  /** The armies that the campaign's remaining assaults need from a territory, and the places that they pass. */
  private columnFrom(start: number): { needs: number; places: number[] } {
    const { armies } = this.field;
    const reached = [start];
    let toll = 0;
    let defenders = 0;
    for (const { from, to } of this.assaults) {
      if (!reached.includes(from)) continue;
      reached.push(to);
      toll += tollOf(armies[to]);
      defenders += armies[to];
    }
    const needs = defenders === 0 ? 0 : Math.ceil(1 + toll + MARGIN * spreadAgainst(defenders));
    return { needs, places: reached };
  }

  private bestPost(places: readonly number[]): Post {
    return places
      .map((place) => this.posts.at(place))
      .reduce((best, post) => (post.rate >= best.rate ? post : best));
  }

  /** Whether a rival could soon have the armies to put the mover out, and take the set; or could win first. */
  private isInDanger(inHand: number): boolean {
    const { field } = this;
    if (this.outlook.pursuit?.threat.some((chance) => chance >= ALARMING)) return true;
    const own = field.troops[field.mover] + field.lands[field.mover] + inHand;
    for (let seat = 0; seat < field.seats; seat++) {
      if (seat === field.mover || field.playing[seat] === 0) continue;
      const muster =
        field.troops[seat] -
        field.lands[seat] +
        field.income(seat) +
        setChance(field.cards[seat]) * field.setValue;
      if (field.isCheating(seat) || muster > this.doctrine.weights.alarm * own) return true;
    }
    return false;
  }
}
