import type { Field } from './field.ts';
import type { March, Post, Posts } from './posts.ts';

/** What is left of a front's worth to an army for each move that it takes to walk there. */
const PER_MOVE = 0.6;

/** The mover's posts by place. One inland is worth a share of the front that it is nearest to. */
function postsByPlace(field: Field, posts: Posts): (Post | undefined)[] {
  const byPlace = new Array<Post | undefined>(field.size);
  const queue = posts.own().filter(({ isFront }) => isFront);
  for (const post of queue) byPlace[post.place] = post;
  for (const { place, rate } of queue) {
    for (const other of field.atlas.entrances[place]) {
      if (byPlace[other] !== undefined || field.owner[other] !== field.mover) continue;
      const post = { place: other, isFront: false, rate: rate * PER_MOVE, guards: -1, garrison: 1, stake: 0 };
      byPlace[other] = post;
      queue.push(post);
    }
  }
  return byPlace;
}

/** With `fortify=connected`, only so many of a region's best fronts are tried. */
const MOST_TARGETS = 8;

/** By place: the most promising posts of the region that it lies in. */
function regionTargets(field: Field, posts: Posts, byPlace: readonly (Post | undefined)[]): Post[][] {
  const targets = new Array<Post[]>(field.size);
  const seen = new Uint8Array(field.size);
  // Across one-way borders, two places of a region need not reach the same ones.
  const isOneWay = field.atlas.entrances !== field.atlas.neighbours;
  for (const first of byPlace) {
    if (first === undefined || (isOneWay ? field.armies[first.place] < 2 : seen[first.place] === 1)) continue;
    if (isOneWay) seen.fill(0);
    seen[first.place] = 1;
    const region = [first];
    for (const { place } of region) {
      for (const other of field.atlas.neighbours[place]) {
        const post = byPlace[other];
        if (post !== undefined && seen[other] === 0) region.push(post);
        seen[other] = Number(post !== undefined);
      }
    }
    const best = region
      .toSorted((one, other) => posts.gainAt(other, 3) - posts.gainAt(one, 3))
      .slice(0, MOST_TARGETS);
    for (const { place } of isOneWay ? [first] : region) targets[place] = best;
  }
  return targets;
}

/** The fortifying moves that gain something, the best first. */
export function marchesOf(field: Field, posts: Posts): March[] {
  const byPlace = postsByPlace(field, posts);
  const regions =
    field.terms.settings.fortify === 'connected' ? regionTargets(field, posts, byPlace) : undefined;
  const marches: March[] = [];
  for (let from = 0; from < field.size; from++) {
    const source = byPlace[from];
    if (source === undefined || field.armies[from] < 2) continue;
    for (const target of regions?.[from] ?? field.atlas.neighbours[from].map((place) => byPlace[place])) {
      if (target === undefined || target === source) continue;
      const march = posts.march(source, target, 1, field.armies[from] - 1);
      if (march.gain > 0) marches.push(march);
    }
  }
  return marches.sort((one, other) => other.gain - one.gain);
}
