import type { GameDefinition } from '@parlor/arena';
import type { BotLog, Outside } from '@parlor/arena/outside';
import type { GameRecord } from '@parlor/core';
import type { ResumedGame, SeatedProfiles } from '@parlor/persistence';
import { LiveTable, type TableDependencies, type TablePlan } from '@parlor/table/live';
import type { Services } from '../stage/index.ts';
import type { LineEvents, TableLine } from './client.ts';

/** Everyone at this keyboard is one client. */
const KEYBOARD = 'keyboard';

/** A table's plan, with what only the terminal can add to it. */
export interface Plan extends Omit<TablePlan, 'seed'> {
  /** In the order of `players`. Left out, all people are guests. */
  readonly profiles?: SeatedProfiles;
  /** The commands of the outside bots among the players, and their time for a decision. */
  readonly outside?: Outside;
  readonly timeMs?: number;
}

export type OpenTable = (dependencies: TableDependencies) => LiveTable;

export const newTable =
  (plan: Plan, seed: number, log: BotLog): OpenTable =>
  (dependencies) => {
    const { outside, timeMs, players, profiles = [] } = plan;
    const table = LiveTable.open(
      { ...plan, seed },
      { ...dependencies, outside, timeMs, onExchange: log.add },
    );
    players.forEach(({ name, rights }, place) => {
      const identity = profiles.at(place);
      if (rights.person) table.sit(KEYBOARD, name, identity && { identity });
    });
    return table;
  };

export const resumedTable =
  (game: GameDefinition, resumed: ResumedGame): OpenTable =>
  (dependencies) =>
    LiveTable.resume(game, resumed, KEYBOARD, dependencies);

export const playedOnTable =
  (game: GameDefinition, record: GameRecord): OpenTable =>
  (dependencies) =>
    LiveTable.playOn(game, record, KEYBOARD, dependencies);

/** The line to a table in this process. */
export function localLine(
  open: OpenTable,
  services: Services,
  { onMessage, onError }: LineEvents,
): TableLine {
  const { database, tables, pool, botThread, reviewer, newSeed } = services;
  const stored = database.ok ? database.value : undefined;
  const table = open({ database: stored, tables, pool, botThread, reviewer, newSeed, onError });
  return {
    send: table.connect(KEYBOARD, onMessage).command,
    hold: table.hold,
    record: () => table.record,
    close: () => void table.close().catch(onError),
  };
}
