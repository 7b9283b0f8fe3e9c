import { type GameDefinition, tablesFor } from '@parlor/arena';
import { BotLog } from '@parlor/arena/outside';
import type { GameRecord } from '@parlor/core';
import type { ResumedGame } from '@parlor/persistence';
import { continuation } from '@parlor/table/live';
import { type ReactNode, useState } from 'react';
import { WaitingScreen, WithTables } from '../coach/waiting-screen.tsx';
import { useServices } from '../stage/index.ts';
import { localLine, newTable, type OpenTable, type Plan, playedOnTable, resumedTable } from './local.ts';
import { TableScreen } from './table-screen.tsx';

function LocalTable({ game, open, log }: { game: GameDefinition; open: OpenTable; log?: BotLog }): ReactNode {
  const services = useServices();
  return <TableScreen open={(events) => localLine(open, services, events)} game={game} botLog={log} />;
}

/** A new game at this keyboard. */
export function TablePage({ plan, seed }: { readonly plan: Plan; readonly seed: number }): ReactNode {
  const { game, settings, players } = plan;
  const [log] = useState(() => new BotLog());
  return (
    <WithTables title={game.title} specs={tablesFor(game, settings, players)}>
      {() => <LocalTable game={game} open={newTable(plan, seed, log)} log={log} />}
    </WithTables>
  );
}

interface PlayOnProps {
  readonly game: GameDefinition;
  readonly record: GameRecord;
  /** How many of its steps are kept. */
  readonly step: number;
}

/** A new game from a position of a record, against the same bots. */
export function PlayOnPage({ game, record, step }: PlayOnProps): ReactNode {
  const [continued] = useState(() => continuation(game, record, step));
  if (!continued.ok)
    return <WaitingScreen title="Play on" work={{ problem: continued.reason, progress: undefined }} />;
  return (
    <WithTables title={game.title} specs={tablesFor(game, record.settings, continued.value.seats)}>
      {() => <LocalTable game={game} open={playedOnTable(game, continued.value)} />}
    </WithTables>
  );
}

interface ResumedProps {
  readonly game: GameDefinition;
  readonly resumed: ResumedGame;
}

/** A saved game, from where it was left. */
export function ResumedTablePage({ game, resumed }: ResumedProps): ReactNode {
  const { settings, seats } = resumed.record;
  return (
    <WithTables title={game.title} specs={tablesFor(game, settings, seats)}>
      {() => <LocalTable game={game} open={resumedTable(game, resumed)} />}
    </WithTables>
  );
}
