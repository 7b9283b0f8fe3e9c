import { Purpose, range, type Seating, Stream, sum } from '@parlor/core';
import type { Block, GameOutcome } from '../runs/index.ts';
import {
  ELO_LIMIT,
  type Rating,
  FEWEST_RATED_BLOCKS,
  MeanTally,
  ratingOfTwo,
  RatingTally,
  ShareTally,
} from '../statistics/index.ts';
import type { BotShare, PlayerShare, Standing, Summary } from './summary.ts';

interface Counts {
  wins: number;
  draws: number;
  losses: number;
  faults: number;
}

/** The copies of one bot. */
interface Copies {
  readonly bot: string;
  readonly players: readonly number[];
  readonly tally: ShareTally;
  /** The seats that they took, summed over games. */
  seatsTaken: number;
}

const UNRATED: Rating = { elo: 0, eloInterval: [-ELO_LIMIT, ELO_LIMIT] };

const tallies = (count: number): ShareTally[] => range(count).map(() => new ShareTally());

/** Every share and rating of a run. Its size depends on the players and maps, never on the games. */
export class Shares {
  /** The games whose first place was shared. */
  draws = 0;
  private readonly players: readonly string[];
  /** Only of the bots that were entered more than once. */
  private readonly copies: readonly Copies[];
  private readonly counts: Counts[];
  private readonly overall: ShareTally[];
  private readonly scores: number[];
  private readonly margins: MeanTally[];
  private readonly bySeat: ShareTally[];
  private readonly byMap: ShareTally[][];
  /** Only of those who have met. */
  private readonly headToHead: (ShareTally | undefined)[][];
  /** A gauntlet has none: its entries never meet. */
  private readonly ratings?: RatingTally;
  /** So many of the first players have a standing. */
  private readonly ranked: number;
  /** The latest block's points, by seat and by place in the block's order. Reused, since blocks are many. */
  private readonly seatPoints: number[];
  private readonly points: number[];
  private readonly leads: number[];

  constructor(
    private readonly entries: readonly Seating[],
    private readonly maps: readonly string[],
    private readonly seats: number,
    private readonly opponents = 0,
    rated = true,
  ) {
    this.ranked = entries.length - opponents;
    const players = (this.players = entries.map(({ name }) => name));
    this.copies = [...new Set(entries.map(({ player }) => player))]
      .map((bot) => ({
        bot,
        players: range(this.ranked).filter((index) => entries[index].player === bot),
        tally: new ShareTally(),
        seatsTaken: 0,
      }))
      .filter((copies) => copies.players.length > 1);
    this.counts = players.map(() => ({ wins: 0, draws: 0, losses: 0, faults: 0 }));
    this.overall = tallies(players.length);
    this.scores = players.map(() => 0);
    this.margins = players.map(() => new MeanTally());
    this.bySeat = tallies(seats);
    this.byMap = maps.map(() => tallies(players.length));
    this.headToHead = players.map(() => players.map(() => undefined));
    if (rated && opponents === 0) this.ratings = new RatingTally(players.length, seats);
    this.seatPoints = range(seats);
    this.points = range(seats);
    this.leads = range(seats);
  }

  /** `outcomes` has one entry a rotation. Only a `whole` block counts for the intervals. */
  addBlock({ order, map, games }: Block, outcomes: readonly GameOutcome[], whole: boolean): void {
    const { seats, points, seatPoints, leads } = this;
    for (let seat = 0; seat < seats; seat++) points[seat] = seatPoints[seat] = leads[seat] = 0;
    for (let rotation = 0; rotation < games; rotation++) this.addGame(order, rotation, outcomes[rotation]);
    for (const copies of this.copies) {
      const present = range(seats).filter((place) => copies.players.includes(order[place]));
      if (present.length > 0) copies.tally.addBlock(sum(present.map((place) => points[place])), games, whole);
      copies.seatsTaken += present.length * games;
    }
    this.ratings?.startBlock(order, whole);
    for (let one = 0; one < seats; one++) {
      // A gauntlet plays each seed once for every entry, so its blocks are no independent evidence on the seats.
      this.bySeat[one].addBlock(seatPoints[one], games, whole && this.opponents === 0);
      this.overall[order[one]].addBlock(points[one], games, whole);
      this.margins[order[one]].addBlock(leads[one], games, whole);
      if (this.maps.length > 0) this.byMap[map][order[one]].addBlock(points[one], games, whole);
      for (let other = 0; other < seats; other++) {
        if (other === one) continue;
        const ahead = this.gamesAhead(one, other, outcomes);
        (this.headToHead[order[one]][order[other]] ??= new ShareTally()).addBlock(ahead, games, whole);
        this.ratings?.addAhead(order[one], order[other], ahead);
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

  /** Those of a gauntlet. */
  ofOpponents(): Pick<Standing, 'player' | 'games' | 'faults'>[] {
    return this.players.flatMap((player, index) =>
      index < this.ranked
        ? []
        : { player, games: this.overall[index].estimate().games, faults: this.counts[index].faults },
    );
  }

  estimate(seed: number): Pick<Summary, 'standings' | 'rated' | 'byBot' | 'headToHead' | 'bySeat' | 'byMap'> {
    const shares = this.ofPlayers();
    const ratings =
      this.ratings &&
      (shares.length === 2 ? shares.map(ratingOfTwo) : this.ratings.estimate(new Stream(seed, Purpose.deal)));
    const standings = shares.map(({ player, games, ...share }, index): Standing => {
      const { mean: margin, meanInterval: marginInterval } = this.margins[index].estimate();
      return {
        player,
        games,
        ...this.counts[index],
        ...share,
        ...(ratings?.[index] ?? UNRATED),
        ...{ meanScore: this.scores[index] / Math.max(1, games), margin, marginInterval },
      };
    });
    return {
      standings: standings.sort((one, other) => other.share - one.share || other.elo - one.elo),
      rated: ratings !== undefined && this.overall.every(({ blocks }) => blocks >= FEWEST_RATED_BLOCKS),
      byBot: this.byBot(shares),
      headToHead: this.players.flatMap((player, index) =>
        this.headToHead[index].flatMap((tally, other) =>
          tally ? { player, opponent: this.players[other], ...tally.estimate() } : [],
        ),
      ),
      bySeat: this.bySeat.map((tally, seat) => ({ seat: seat + 1, ...tally.estimate() })),
      byMap: this.maps.map((map, index) => ({ map, shares: this.named(this.byMap[index]) })),
    };
  }

  private byBot(shares: readonly PlayerShare[]): BotShare[] {
    const { seats, copies, entries } = this;
    const pooled = copies.map(({ bot, players, tally, seatsTaken }): BotShare => {
      const share = tally.estimate();
      const present = share.games === 0 ? Math.min(players.length, seats) : seatsTaken / share.games;
      return { player: bot, seats: players.length, ...share, par: present / seats };
    });
    const single = shares
      .map((share, index): BotShare => ({
        ...share,
        player: entries[index].player,
        seats: 1,
        par: 1 / seats,
      }))
      .filter(({ player }) => !copies.some(({ bot }) => bot === player));
    return [...single, ...pooled].sort((one, other) => other.share / other.par - one.share / one.par);
  }

  private named(byPlayer: readonly ShareTally[]): PlayerShare[] {
    return byPlayer
      .slice(0, this.ranked)
      .map((tally, index) => ({ player: this.players[index], ...tally.estimate() }));
  }

  private addGame(order: readonly number[], rotation: number, { places, scores, faults }: GameOutcome): void {
    const { seats } = this;
    let firsts = 0;
    for (const place of places) if (place === 1) firsts++;
    if (firsts > 1) this.draws++;
    let best = -Infinity;
    let second = -Infinity;
    for (const score of scores) {
      second = Math.max(second, Math.min(best, score));
      best = Math.max(best, score);
    }
    for (let seat = 0; seat < seats; seat++) {
      const sitter = (seat + rotation) % seats;
      const counts = this.counts[order[sitter]];
      this.scores[order[sitter]] += scores[seat];
      this.leads[sitter] += scores[seat] - (scores[seat] === best ? second : best);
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
