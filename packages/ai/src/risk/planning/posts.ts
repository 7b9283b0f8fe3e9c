import { clamp } from '@parlor/core';
import type { Deployment } from './campaign.ts';
import type { Outlook } from './outlook.ts';
import type { Pursuit } from './pursuit.ts';

/** One of the mover's territories, as a place for armies to stand. */
export interface Post {
  readonly place: number;
  readonly isFront: boolean;
  /** The worth of each army here. */
  readonly rate: number;
  /** The continent that it guards, or -1. */
  readonly guards: number;
  /** The armies of a full guard, and what that is worth. */
  readonly garrison: number;
  readonly stake: number;
}

/** Armies sent from one of the mover's territories to another. */
export interface March {
  readonly from: number;
  readonly to: number;
  readonly armies: number;
  readonly gain: number;
}

/** Judges where armies should stand: together, on a front, and at the ways into the mover's continents. */
export class Posts {
  constructor(private readonly outlook: Outlook) {}

  at(place: number): Post {
    const post = this.onTheMap(place);
    const { pursuit } = this.outlook;
    return pursuit === undefined || post.rate < 0 ? post : this.inTheRace(post, pursuit);
  }

  private threatFrom(place: number): number {
    const { field } = this.outlook;
    const seat = field.owner[place];
    return field.playing[seat] * (field.armies[place] + field.income(seat) / 2);
  }

  /** A post also counts for standing in a rival's way, for facing what the quest names, and as a garrison. */
  private inTheRace(post: Post, pursuit: Pursuit): Post {
    const { owner, mover, atlas } = this.outlook.field;
    const { place, isFront, garrison, stake } = post;
    const faces = atlas.neighbours[place].some((other) => owner[other] !== mover && pursuit.wants(other));
    const rate = post.rate + pursuit.hold[place] + (faces ? pursuit.zeal.lure : 0);
    const reserve = pursuit.reserve[place];
    if (reserve > 1)
      return {
        ...post,
        isFront: true,
        rate,
        garrison: Math.max(garrison, reserve),
        stake: stake + pursuit.stake[place],
      };
    return {
      ...post,
      isFront: isFront || rate >= this.outlook.weights.front,
      rate,
      ...(pursuit.garrison > 0 && { garrison: Math.max(2, garrison), stake: stake + 2 * pursuit.garrison }),
    };
  }

  private onTheMap(place: number): Post {
    const { outlook } = this;
    const { field, weights, worth } = outlook;
    const { owner, mover, atlas } = field;
    const home = atlas.continentOf[place];
    let guards = field.holds(mover, home) ? home : -1;
    let enemies = 0;
    let threat = 0;
    let prospect = 0;
    let doomed = false;
    for (const other of atlas.neighbours[place]) {
      const continent = atlas.continentOf[other];
      const seat = owner[other];
      if (seat === mover) {
        if (guards < 0 && field.holds(mover, continent)) guards = continent;
        continue;
      }
      enemies++;
      threat = Math.max(threat, this.threatFrom(other));
      prospect = Math.max(prospect, outlook.appeal(continent));
      doomed ||= field.isCheating(seat);
    }
    if (atlas.entrances !== atlas.neighbours) {
      const foes = atlas.entrances[place].filter((other) => owner[other] !== mover);
      threat = Math.max(0, ...foes.map((other) => this.threatFrom(other)));
      doomed = foes.some((other) => field.isCheating(owner[other]));
      enemies = Math.max(enemies, foes.length);
    }
    if (enemies === 0 || doomed) {
      // Armies left beside a cheater become the cheater's.
      return { place, isFront: enemies > 0, rate: doomed ? -1 : 0, guards: -1, garrison: 1, stake: 0 };
    }
    return {
      place,
      isFront: true,
      rate: weights.front + weights.prospect * prospect + weights.openness * enemies,
      guards,
      garrison: guards < 0 ? 1 : 1 + Math.ceil(weights.garrison * threat),
      stake: guards < 0 ? 0 : weights.guard * worth[guards],
    };
  }

  /** Of having so many armies at the post. */
  private worthOf({ isFront, rate, garrison, stake }: Post, armies: number): number {
    const { field, weights } = this.outlook;
    const mass = isFront ? (weights.mass * armies * armies) / (field.troops[field.mover] + armies) : 0;
    return rate * (armies - 1) + mass + stake * Math.min(1, armies / garrison);
  }

  /** Of so many armies more, or fewer, than the post has. */
  gainAt(post: Post, more: number): number {
    const armies = this.outlook.field.armies[post.place];
    return this.worthOf(post, armies + more) - this.worthOf(post, armies);
  }

  gainOfSending(source: Post, target: Post, armies: number): number {
    return this.gainAt(source, -armies) + this.gainAt(target, armies);
  }

  own(): Post[] {
    const { owner, mover, size } = this.outlook.field;
    const posts: Post[] = [];
    for (let place = 0; place < size; place++) if (owner[place] === mover) posts.push(this.at(place));
    return posts;
  }

  /** Where the next of the armies that no campaign needs do the most: a guard made full, or all on one stack. */
  station(posts: readonly Post[], inHand: number): Deployment {
    const { armies } = this.outlook.field;
    let best = { place: posts[0].place, armies: inHand };
    let highest = -Infinity;
    for (const post of posts) {
      const missing = post.garrison - armies[post.place];
      const count = missing > 0 ? Math.min(missing, inHand) : inHand;
      const rate = this.gainAt(post, count) / count;
      if (rate <= highest) continue;
      best = { place: post.place, armies: count };
      highest = rate;
    }
    return best;
  }

  /** The best number, from `least` to `most`, to send from one post to another. */
  march(source: Post, target: Post, least: number, most: number): March {
    const { armies } = this.outlook.field;
    let best = most;
    let gain = -Infinity;
    const spare = armies[source.place] - source.garrison;
    const missing = target.garrison - armies[target.place];
    for (const wish of [most, spare, missing, least]) {
      const count = clamp(wish, least, most);
      const worth = this.gainOfSending(source, target, count);
      if (worth <= gain) continue;
      best = count;
      gain = worth;
    }
    return { from: source.place, to: target.place, armies: best, gain };
  }
}
