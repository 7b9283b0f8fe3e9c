import { Purpose, range, seedAt, shuffled, Stream } from '@parlor/core';
import type { Run } from './run.ts';

/** What a schedule needs of a run. Of players and maps, only the number counts. */
export interface ScheduleOptions extends Pick<
  Run,
  'seats' | 'gamesEach' | 'seed' | 'independent' | 'opponents'
> {
  readonly players: readonly unknown[];
  readonly maps: readonly unknown[];
}

/** One seed, played by one group on one map through the rotations of its seats. */
export interface Block {
  readonly map: number;
  readonly group: number;
  /** In a round, each group plays one block on each map. */
  readonly round: number;
  /** The players' numbers, as they sit in the first rotation. */
  readonly order: readonly number[];
  /** Fewer than the seats only in the last round. */
  readonly games: number;
}

/** In how many ways `size` of `count` can be chosen. */
function combinations(count: number, size: number): number {
  let ways = 1;
  for (let taken = 0; taken < size; taken++) ways = (ways * (count - taken)) / (taken + 1);
  return ways;
}

/** The nth group of players who share a table, in dictionary order. */
export function groupAt(players: number, seats: number, index: number): number[] {
  const group: number[] = [];
  let rest = index;
  for (let player = 0; group.length < seats; player++) {
    const groupsWithPlayer = combinations(players - player - 1, seats - group.length - 1);
    if (rest < groupsWithPlayer) group.push(player);
    else rest -= groupsWithPlayer;
  }
  return group;
}

/** The nth way to sit round a table. Every way comes once before any comes again. */
function circleAt(players: readonly number[], index: number): number[] {
  const circle = players.slice(0, 2);
  let rest = index;
  // Carried from player to player, so that at a large table the last ones change places early too.
  let shift = 0;
  for (let seated = 2; seated < players.length; seated++) {
    shift += rest % seated;
    circle.splice(1 + (shift % seated), 0, players[seated]);
    rest = Math.floor(rest / seated);
  }
  return circle;
}

/** Who sits in each seat in one game of a block. */
export const seatedIn = ({ order }: Block, rotation: number): number[] =>
  order.map((_, seat) => order[(seat + rotation) % order.length]);

/**
 * The games of a run, computed by index and never listed. It goes round by round, so that a run that is
 * stopped early has still treated every map and group alike. A gauntlet goes entry by entry instead, so that
 * few of a large class's programs run at once, and it gives every entry the same seats and dice.
 */
export class Schedule {
  readonly groups: number;
  readonly blocksInRound: number;
  readonly blocks: number;
  readonly games: number;
  /** In a gauntlet, the groups that each entry sits in; else all the groups. */
  private readonly distinctGroups: number;
  private drawn?: { readonly slot: number; readonly players: readonly number[] };

  constructor(private readonly options: ScheduleOptions) {
    const { players, maps, seats, gamesEach, opponents } = options;
    this.distinctGroups = opponents
      ? combinations(opponents, seats - 1)
      : combinations(players.length, seats);
    this.groups = this.distinctGroups * (opponents ? players.length - opponents : 1);
    this.blocksInRound = Math.max(1, maps.length) * this.groups;
    this.blocks = this.blocksInRound * Math.ceil(gamesEach / seats);
    this.games = this.blocksInRound * gamesEach;
  }

  blockAt(place: number): Block {
    const { seats, gamesEach } = this.options;
    const index = this.inRounds(place);
    const round = Math.floor(index / this.blocksInRound);
    const slot = index % this.blocksInRound;
    return {
      map: Math.floor(slot / this.groups),
      group: slot % this.groups,
      round,
      order: circleAt(this.drawnFor(slot), round),
      games: Math.min(seats, gamesEach - round * seats),
    };
  }

  /** How many games come before that block. */
  gamesBefore(index: number): number {
    const { seats, gamesEach } = this.options;
    const whole = Math.min(index, this.blocksInRound * Math.floor(gamesEach / seats));
    return whole * seats + (index - whole) * (gamesEach % seats);
  }

  /** The maps that a stretch of blocks is played on. */
  mapsOf(firstBlock: number, blocks: number): Set<number> {
    const offsets = range(this.options.opponents ? blocks : Math.min(blocks, this.blocksInRound));
    return new Set(
      offsets.map((offset) =>
        Math.floor((this.inRounds(firstBlock + offset) % this.blocksInRound) / this.groups),
      ),
    );
  }

  seedOf({ map, group, round }: Block, rotation: number): number {
    const { seed, seats, independent } = this.options;
    return seedAt(seed, this.luckOf(map, group), round * seats + (independent ? rotation : 0));
  }

  /** Groups that differ only in a gauntlet's entry get the same number. */
  private luckOf(map: number, group: number): number {
    return map * this.distinctGroups + (group % this.distinctGroups);
  }

  /** Where a block would come if the run went round by round. A last round of short blocks always does. */
  private inRounds(place: number): number {
    const { opponents, seats, gamesEach, maps } = this.options;
    if (!opponents) return place;
    const wholeRounds = Math.floor(gamesEach / seats);
    if (place >= wholeRounds * this.blocksInRound) return place;
    const ofEntryInRound = Math.max(1, maps.length) * this.distinctGroups;
    const entry = Math.floor(place / (ofEntryInRound * wholeRounds));
    const round = Math.floor(place / ofEntryInRound) % wholeRounds;
    const map = Math.floor((place % ofEntryInRound) / this.distinctGroups);
    return (
      round * this.blocksInRound +
      map * this.groups +
      entry * this.distinctGroups +
      (place % this.distinctGroups)
    );
  }

  private membersOf(group: number): number[] {
    const { players, seats, opponents } = this.options;
    if (!opponents) return groupAt(players.length, seats, group);
    const met = groupAt(opponents, seats - 1, group % this.distinctGroups);
    return [
      Math.floor(group / this.distinctGroups),
      ...met.map((opponent) => players.length - opponents + opponent),
    ];
  }

  /** A group's first order is drawn, so that a short block favours nobody by his place in the list. */
  private drawnFor(slot: number): readonly number[] {
    if (this.drawn?.slot !== slot) {
      const group = slot % this.groups;
      const luck = new Stream(
        this.options.seed,
        Purpose.order,
        this.luckOf(Math.floor(slot / this.groups), group),
      );
      this.drawn = { slot, players: shuffled(this.membersOf(group), luck) };
    }
    return this.drawn.players;
  }
}
