// How near each seat is to its goal, by rules of thumb that are quick enough for every move of a search.
import { fraction, type Random, type Seat } from '@parlor/core';
import { LOSS_PER_DEFENDER, tollOf } from './battles.ts';
import type { Field } from './field.ts';
import type { Guess, Quest } from './quests.ts';
import { setChance } from './sets.ts';

// The figures were fitted to which moves won, in some 1,200 games of `medium` and `hard`.

/** In armies. */
const TOLL = {
  /** Of a conquest, beside its defenders' toll; and of the way to a target that the seat does not border. */
  conquest: 0.65,
  journey: 3.6,
  /** Of reaching each of a rival's territories, and of leaving a second army on one's own. */
  hunt: 0.8,
  garrison: 1.65,
  /** What goes astray in any campaign. */
  waste: 2.7,
};

/** How much an army counts: one of a set, any spare one, and on top of that one in the largest stack or on the spot. */
const READINESS = { set: 1.1, spare: 0.6, stack: 0.33, local: 0.07 };

/** Where any territory will do, the weakest go first. Their defenders rise toward the average by this power and share. */
const CHOICE = 0.33;

/** The spread of the estimate, by the root of all the armies in it. */
const DOUBT = 0.55;

/** How strongly a seat's armies in two continents point to them as its mission. */
const TELL = 2;

/** A seat's next move, set beside what its goal would take. */
export interface Prospect {
  /** Its armies as a share of those and the ones that the goal would use up: a half is just enough. */
  readonly nearness: number;
  /** That it meets the goal in that move. */
  readonly chance: number;
  /** In armies: how far the estimate may be out. */
  readonly doubt: number;
}

const tollFor = (lands: number, troops: number): number => TOLL.conquest * lands + LOSS_PER_DEFENDER * troops;

function costOfCapitals(field: Field, seat: Seat): number {
  const { owner, armies, atlas } = field;
  let cost = 0;
  for (const place of field.capitals) {
    if (owner[place] === seat) continue;
    const isBeside = atlas.entrances[place].some((other) => owner[other] === seat);
    cost += tollOf(armies[place]) + (isBeside ? 0 : TOLL.journey);
  }
  return cost;
}

function costOfLand(field: Field, seat: Seat, count: number, armies: number): number {
  const { lands, troops, size } = field;
  const missing = Math.max(0, count - lands[seat]);
  let others = -troops[seat];
  for (let other = 0; other < field.seats; other++) others += troops[other];
  const free = Math.max(1, size - lands[seat]);
  const defenders = 1 + (others / free - 1) * (missing / free) ** CHOICE * CHOICE;
  const garrisons = armies > 1 ? Math.max(0, count - field.landsWith(seat, armies)) : 0;
  return tollFor(missing, missing * defenders) + TOLL.garrison * garrisons;
}

/** The armies that meeting the quest would use up. */
export function costOf(field: Field, seat: Seat, quest: Quest): number {
  switch (quest.kind) {
    case 'territories':
      return costOfLand(field, seat, quest.count, quest.armies);
    case 'capitals':
      return costOfCapitals(field, seat);
    case 'rival':
      return tollFor(field.lands[quest.seat], field.troops[quest.seat]) + TOLL.hunt * field.lands[quest.seat];
    case 'continents': {
      let cost = 0;
      for (const continent of quest.continents) {
        const held = field.landsOf(seat, continent);
        const troops = field.troopsIn[continent] - field.troopsOf(seat, continent);
        cost +=
          tollFor(field.atlas.members[continent].length - held, troops) + (held === 0 ? TOLL.journey : 0);
        cost += Math.sqrt(field.atlas.members[continent].length - held);
        cost -= Math.min(cost / 2, READINESS.local * (field.troopsOf(seat, continent) - held));
      }
      return cost;
    }
  }
}

/** The armies that a seat could attack with in its next move. */
export function forceOf(field: Field, seat: Seat, countsCards = true): number {
  let stack = 1;
  for (let place = 0; place < field.size; place++)
    if (field.owner[place] === seat && field.armies[place] > stack) stack = field.armies[place];
  return (
    field.income(seat) +
    (countsCards ? READINESS.set * setChance(field.cards[seat]) * field.setValue : 0) +
    READINESS.spare * (field.troops[seat] - field.lands[seat]) +
    READINESS.stack * (stack - 1)
  );
}

export function prospectOf(field: Field, seat: Seat, quest: Quest, force = forceOf(field, seat)): Prospect {
  return prospectFrom(force, costOf(field, seat, quest));
}

export function prospectFrom(force: number, cost: number): Prospect {
  const doubt = DOUBT * Math.sqrt(force + cost);
  return {
    nearness: force / (force + cost),
    chance: 1 / (1 + Math.exp((cost - force + TOLL.waste) / doubt)),
    doubt,
  };
}

function likelihoodOf(field: Field, seat: Seat, quest: Quest): number {
  // One that is met would have ended the game.
  if (field.meets(seat, quest)) return 0;
  if (quest.kind !== 'continents') return 1;
  let excess = 0;
  for (const continent of quest.continents) {
    excess += field.troopsOf(seat, continent) / Math.max(1, field.troops[seat]);
    excess -= field.atlas.members[continent].length / field.size;
  }
  return Math.exp(TELL * excess);
}

/** What the others can tell of a seat's quest from the map. It never reads a mission, even one that the field has. */
export function guessesAt(field: Field, seat: Seat): Guess[] {
  const { possibleMissions } = field;
  if (possibleMissions === undefined) {
    const quest = field.quests[seat];
    return quest ? [{ quest, chance: 1 }] : [];
  }
  const guesses: { quest: Quest; chance: number }[] = [];
  let total = 0;
  for (const dealt of possibleMissions[seat]) {
    const quest = field.questNow(dealt.quest);
    const chance = dealt.chance * likelihoodOf(field, seat, quest);
    if (chance > 0) guesses.push({ quest, chance });
    total += chance;
  }
  for (const guess of guesses) guess.chance /= total;
  return guesses;
}

export function drawQuest(field: Field, seat: Seat, luck: Random): Quest | undefined {
  let left = fraction(luck);
  if (field.playing[seat] === 0) return undefined;
  return guessesAt(field, seat).find(({ chance }) => (left -= chance) < 0)?.quest;
}

/** By seat, on average over its quests where the field does not know which it has. */
export function prospectsIn(field: Field): Omit<Prospect, 'doubt'>[] {
  return field.quests.map((known, seat) => {
    const mean = { nearness: 0, chance: 0 };
    if (field.playing[seat] === 0 || field.lands[seat] === 0) return mean;
    const force = forceOf(field, seat);
    for (const { quest, chance } of known ? [{ quest: known, chance: 1 }] : guessesAt(field, seat)) {
      const prospect = prospectOf(field, seat, quest, force);
      mean.nearness += chance * prospect.nearness;
      mean.chance += chance * prospect.chance;
    }
    return mean;
  });
}
