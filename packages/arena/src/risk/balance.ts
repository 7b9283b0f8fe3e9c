import { type SettingValues, sum } from '@parlor/core';
import { atlasOf, type RiskMap } from '@parlor/core/risk';
import type { ExplainedFault, Fault } from '../outside/index.ts';
import type { Batch, BatchResult, Run, Tally } from '../runs/index.ts';
import { intervalAmong, type Length, type Share, ShareTally } from '../statistics/index.ts';
import { type GameResult, type SeatShare, TournamentTally } from '../tournament/index.ts';
import { type FirstHold, firstHoldIn } from './gauge.ts';
import { conclusionOf, FEWEST_HOLDS } from './wording.ts';

/** A hold is early in the first third of its game's turns, so that the word fits small maps and large ones. */
export const isEarly = (turn: number, turns: number): boolean => turn <= Math.ceil(turns / 3);

export interface BalanceGame extends GameResult {
  /** By continent. */
  readonly firstHolds: readonly (FirstHold | null)[];
}

export interface ContinentBalance {
  readonly name: string;
  readonly value: number;
  readonly territories: number;
  /** With other continents. */
  readonly borders: number;
  /** Its territories that lie on those borders. */
  readonly borderTerritories: number;
  /** Of all games. */
  readonly heldEarly: Share;
  /** Of the games in which it was held early: the wins of its first holder. Null if there were none. */
  readonly holderWins: Share | null;
  /** Where the holder's wins lie beside an even share, as far as the games show it. */
  readonly verdict: 'above' | 'below' | 'unclear' | 'too-few';
}

/** What `parlor map balance --json` prints. */
export interface Balance {
  readonly map: string;
  readonly seed: number;
  readonly settings: SettingValues;
  readonly seats: number;
  readonly maxTurns: number | null;
  readonly games: number;
  readonly scheduled: number;
  readonly finished: boolean;
  /** Games that reached the limit on turns. */
  readonly draws: number;
  readonly conclusion: string;
  readonly bySeat: readonly SeatShare[];
  readonly turns: Length;
  /** In the map's order. */
  readonly continents: readonly ContinentBalance[];
}

function shapeOf(
  map: RiskMap,
  continent: number,
): Omit<ContinentBalance, 'heldEarly' | 'holderWins' | 'verdict'> {
  const { members, neighbours, continentOf } = atlasOf(map);
  const exits = members[continent].map(
    (place) => neighbours[place].filter((other) => continentOf[other] !== continent).length,
  );
  const { name, value } = map.continents[continent];
  return {
    name,
    value,
    territories: exits.length,
    borders: sum(exits),
    borderTerritories: exits.filter((count) => count > 0).length,
  };
}

function verdictOn(holderWins: Share, seats: number, continents: number): ContinentBalance['verdict'] {
  if (holderWins.games < FEWEST_HOLDS) return 'too-few';
  const [low, high] = intervalAmong(continents, holderWins);
  return low > 1 / seats ? 'above' : high < 1 / seats ? 'below' : 'unclear';
}

/** Counts a gauged run of Risk on one map, in which each game has its own seed. */
export class BalanceTally implements Tally<BalanceGame, Balance> {
  readonly faults: readonly Fault[] = [];
  readonly explainedFaults: readonly ExplainedFault[] = [];
  private readonly tournament: TournamentTally;
  private readonly continents: readonly { readonly held: ShareTally; readonly won: ShareTally }[];

  constructor(
    private readonly run: Run,
    private readonly map: RiskMap,
  ) {
    this.tournament = new TournamentTally(run);
    this.continents = map.continents.map(() => ({ held: new ShareTally(), won: new ShareTally() }));
  }

  get games(): number {
    return this.tournament.games;
  }

  get scheduled(): number {
    return this.tournament.scheduled;
  }

  get finished(): boolean {
    return this.tournament.finished;
  }

  get wantsFingerprints(): boolean {
    return this.tournament.wantsFingerprints;
  }

  addBatch(batch: Batch, result: BatchResult, report?: (game: BalanceGame) => void): void {
    let place = 0;
    this.tournament.addBatch(batch, result, (played) => {
      const readings = result.readings?.[place++];
      if (readings === undefined) throw new Error('A map is judged by a gauged run.');
      const game = { ...played, firstHolds: this.continents.map((_, index) => firstHoldIn(readings, index)) };
      this.addGame(game);
      report?.(game);
    });
  }

  summary(): Balance {
    const { map, games, scheduled, finished } = this;
    const { seed, settings, seats, maxTurns } = this.run;
    const { bySeat, conclusion, turns, draws } = this.tournament.summary();
    const continents = this.continents.map(({ held, won }, index): ContinentBalance => {
      const holderWins = won.estimate();
      return {
        ...shapeOf(map, index),
        heldEarly: held.estimate(),
        holderWins: holderWins.games > 0 ? holderWins : null,
        verdict: verdictOn(holderWins, seats, map.continents.length),
      };
    });
    return {
      ...{ map: map.name, seed, settings, seats, maxTurns, games, scheduled, finished, draws },
      conclusion: games === 0 ? conclusion : `${conclusion} ${conclusionOf(continents)}`,
      bySeat,
      turns,
      continents,
    };
  }

  private addGame({ turns, places, firstHolds }: BalanceGame): void {
    const winners = places.filter((place) => place === 1).length;
    firstHolds.forEach((hold, index) => {
      const { held, won } = this.continents[index];
      const early = hold !== null && isEarly(hold.turn, turns);
      held.addBlock(Number(early), 1, true);
      if (early) won.addBlock(places[hold.seat] === 1 ? 1 / winners : 0, 1, true);
    });
  }
}
