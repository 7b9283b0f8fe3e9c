import { Purpose, range, seedAt, shuffled, Stream } from '@parlor/core';
import type { Run } from './run.ts';

/** What a schedule needs of a run. Of players and maps, only the number counts. */
export interface ScheduleOptions extends Pick<Run, 'seats' | 'gamesEach' | 'seed' | 'independent'> {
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
 * stopped early has still treated every map and group alike.
 */
export class Schedule {
  readonly groups: number;
  readonly blocksInRound: number;
  readonly blocks: number;
  readonly games: number;
  private drawn?: { readonly slot: number; readonly players: readonly number[] };

  constructor(private readonly options: ScheduleOptions) {
    const { players, maps, seats, gamesEach } = options;
    this.groups = combinations(players.length, seats);
    this.blocksInRound = Math.max(1, maps.length) * this.groups;
    this.blocks = this.blocksInRound * Math.ceil(gamesEach / seats);
    this.games = this.blocksInRound * gamesEach;
  }

  blockAt(index: number): Block {
    const { seats, gamesEach } = this.options;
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
    const slots = range(Math.min(blocks, this.blocksInRound));
    return new Set(slots.map((slot) => Math.floor(((firstBlock + slot) % this.blocksInRound) / this.groups)));
  }

  seedOf({ map, group, round }: Block, rotation: number): number {
    const { seed, seats, independent } = this.options;
    return seedAt(seed, map * this.groups + group, round * seats + (independent ? rotation : 0));
  }

  /** A group's first order is drawn, so that a short block favours nobody by his place in the list. */
  private drawnFor(slot: number): readonly number[] {
    if (this.drawn?.slot !== slot) {
      const { players, seats, seed } = this.options;
      const group = groupAt(players.length, seats, slot % this.groups);
      this.drawn = { slot, players: shuffled(group, new Stream(seed, Purpose.order, slot)) };
    }
    return this.drawn.players;
  }
}
