import { type GameDefinition, tablesFor } from '@parlor/arena';
import { BotLog } from '@parlor/arena/outside';
import type { ResumedGame } from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import { WithTables } from '../coach/waiting-screen.tsx';
import { useServices } from '../stage/index.ts';
import { localLine, newTable, type OpenTable, type Plan, resumedTable } from './local.ts';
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
