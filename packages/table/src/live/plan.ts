import type { SolverCache } from '@parlor/ai';
import { botRefusal, type GameDefinition } from '@parlor/arena';
import type { Exchange, Outside } from '@parlor/arena/outside';
import { checkSetup, drawBoard, type Seating, type SettingValues, termsOf } from '@parlor/core';
import type { Database } from '@parlor/persistence';
import type { Pool } from '@parlor/platform';
import type { Reviewer } from '../progress/index.ts';
import { extrasOf } from './extras.ts';
import type { TableState } from './state.ts';

/** What was asked for at set-up. */
export interface TablePlan {
  readonly game: GameDefinition;
  readonly settings: SettingValues;
  /** The chosen map, in a game that has maps. */
  readonly board?: unknown;
  readonly maxTurns: number | null;
  /** A person's seat is free until someone sits down. The order of play is drawn, except on a score pad. */
  readonly players: readonly Seating[];
  /** False turns off hints and the tutor. */
  readonly hints?: boolean;
  readonly openCards?: boolean;
  /** Left out, the luck is keyed from the system's secure generator, so that no player can work it out. */
  readonly seed?: number;
}

export interface TableDependencies {
  /** Without it nothing is stored. */
  readonly database?: Database;
  /** Runs the work in a transaction, later. With it, the table shows nothing that is not stored. */
  readonly commit?: (work: () => void) => Promise<void>;
  /** Called inside the transaction, whenever the state has changed. A step alone does not change it. */
  readonly onState?: (state: TableState) => void;
  readonly tables: SolverCache;
  /** For the coach. */
  readonly pool: Pool;
  /** Best a single thread, since a bot that is asked on another must hear the whole game again. */
  readonly botThread: Pool;
  /** Without it, a finished game gets no debrief. */
  readonly reviewer?: Pick<Reviewer, 'debrief'>;
  /** The seed for a rematch of a seeded game. */
  readonly newSeed?: () => number;
  /** The commands of the outside bots among the players, and their time for a decision. */
  readonly outside?: Outside;
  readonly timeMs?: number;
  readonly onExchange?: (exchange: Exchange) => void;
  /** Hears of a bug of ours. The table has then stopped, and told its clients. */
  readonly onError: (error: unknown) => void;
}

export const noOpenCards = (game: GameDefinition): string | undefined =>
  extrasOf(game).hasCards ? undefined : `${game.title} has no cards to lay open.`;

/** Why no game can be made of the plan, or undefined. */
export function checkPlan({
  game,
  settings,
  board,
  maxTurns,
  players,
  openCards,
}: TablePlan): string | undefined {
  const setup = { settings, board: board ?? drawBoard(game, settings, 1), maxTurns, seats: players, seed: 1 };
  return (
    checkSetup(game, setup) ??
    players.map(({ player }) => botRefusal(game, player, termsOf(setup))).find(Boolean) ??
    (openCards ? noOpenCards(game) : undefined)
  );
}
