import { Purpose, range, Stream } from '@parlor/core';
import { ratingOfTwo, RatingTally, ShareTally } from '../statistics/index.ts';
import type { GameOutcome } from './batch.ts';
import type { Block } from './schedule.ts';
import type { PlayerShare, Standing, Summary } from './summary.ts';

interface Counts {
  wins: number;
  draws: number;
  losses: number;
  faults: number;
}

const tallies = (count: number): ShareTally[] => range(count).map(() => new ShareTally());

/** Every share and rating of a run. Its size depends on the players and maps, never on the games. */
export class Shares {
  private readonly counts: Counts[];
  private readonly overall: ShareTally[];
  private readonly bySeat: ShareTally[];
  private readonly byMap: ShareTally[][];
  private readonly headToHead: ShareTally[][];
  private readonly ratings: RatingTally;
  /** The latest block's points, by seat and by place in the block's order. Reused, since blocks are many. */
  private readonly seatPoints: number[];
  private readonly points: number[];

  constructor(
    private readonly players: readonly string[],
    private readonly maps: readonly string[],
    private readonly seats: number,
  ) {
    this.counts = players.map(() => ({ wins: 0, draws: 0, losses: 0, faults: 0 }));
    this.overall = tallies(players.length);
    this.bySeat = tallies(seats);
    this.byMap = maps.map(() => tallies(players.length));
    this.headToHead = players.map(() => tallies(players.length));
    this.ratings = new RatingTally(players.length, seats);
    this.seatPoints = range(seats);
    this.points = range(seats);
  }

  /** `outcomes` has one entry a rotation. */
  addBlock({ order, map, games }: Block, outcomes: readonly GameOutcome[]): void {
    const { seats, points, seatPoints } = this;
    const whole = games === seats;
    for (let seat = 0; seat < seats; seat++) points[seat] = seatPoints[seat] = 0;
    for (let rotation = 0; rotation < games; rotation++) this.addGame(order, rotation, outcomes[rotation]);
    this.ratings.startBlock(order, whole);
    for (let one = 0; one < seats; one++) {
      this.bySeat[one].addBlock(seatPoints[one], games, whole);
      this.overall[order[one]].addBlock(points[one], games, whole);
      if (this.maps.length > 0) this.byMap[map][order[one]].addBlock(points[one], games, whole);
      for (let other = 0; other < seats; other++) {
        if (other === one) continue;
        const ahead = this.gamesAhead(one, other, outcomes);
        this.headToHead[order[one]][order[other]].addBlock(ahead, games, whole);
        this.ratings.addAhead(order[one], order[other], ahead);
      }
    }
  }

  /** A player's share of the block that was added last. */
  latestShare({ order, games }: Block, player: number): number {
    return this.points[order.indexOf(player)] / games;
  }

  ofPlayers(): PlayerShare[] {
    return this.named(this.overall);
  }

  estimate(seed: number): Pick<Summary, 'standings' | 'headToHead' | 'bySeat' | 'byMap'> {
    const shares = this.ofPlayers();
    const ratings =
      shares.length === 2 ? shares.map(ratingOfTwo) : this.ratings.estimate(new Stream(seed, Purpose.deal));
    const standings = shares.map(({ player, games, ...share }, index): Standing => ({
      player,
      games,
      ...this.counts[index],
      ...share,
      ...ratings[index],
    }));
    return {
      standings: standings.sort((one, other) => other.share - one.share || other.elo - one.elo),
      headToHead: this.players.flatMap((player, index) =>
        this.named(this.headToHead[index])
          .filter(({ games }) => games > 0)
          .map(({ player: opponent, ...share }) => ({ player, opponent, ...share })),
      ),
      bySeat: this.bySeat.map((tally, seat) => ({ seat: seat + 1, ...tally.estimate() })),
      byMap: this.maps.map((map, index) => ({ map, shares: this.named(this.byMap[index]) })),
    };
  }

  private named(byPlayer: readonly ShareTally[]): PlayerShare[] {
    return byPlayer.map((tally, index) => ({ player: this.players[index], ...tally.estimate() }));
  }

  private addGame(order: readonly number[], rotation: number, { places, faults }: GameOutcome): void {
    const { seats } = this;
    let firsts = 0;
    for (const place of places) if (place === 1) firsts++;
    for (let seat = 0; seat < seats; seat++) {
      const sitter = (seat + rotation) % seats;
      const counts = this.counts[order[sitter]];
      if (faults.includes(seat)) counts.faults++;
      if (places[seat] > 1) {
        counts.losses++;
        continue;
      }
      if (firsts === 1) counts.wins++;
      else counts.draws++;
      this.points[sitter] += 1 / firsts;
      this.seatPoints[seat] += 1 / firsts;
    }
  }

  private gamesAhead(one: number, other: number, outcomes: readonly GameOutcome[]): number {
    const { seats } = this;
    let ahead = 0;
    for (let rotation = 0; rotation < outcomes.length; rotation++) {
      const { places } = outcomes[rotation];
      const lead = places[(other + seats - rotation) % seats] - places[(one + seats - rotation) % seats];
      ahead += (Math.sign(lead) + 1) / 2;
    }
    return ahead;
  }
}
