import { type ReactNode, useCallback } from 'react';
import { WaitingScreen } from '../coach/waiting-screen.tsx';
import { type Network, useLoaded, useServices } from '../stage/index.ts';
import type { Plan } from './local.ts';
import { type RemoteTable, sitRemotely } from './remote.ts';
import { TableScreen } from './table-screen.tsx';

export function ServedPage({ table }: { readonly table: RemoteTable }): ReactNode {
  return <TableScreen open={table.open} invitation={table.invitation} />;
}

interface HostProps {
  readonly network: Network;
  readonly plan: Plan;
  /** The places among the plan's players of the people at this keyboard. */
  readonly here: readonly number[];
}

/** Serves a table for as long as this page is open, and sits at it. */
export function HostPage({ network, plan, here }: HostProps): ReactNode {
  const { games } = useServices();
  const { value: table, problem } = useLoaded(
    useCallback(
      async (signal: AbortSignal) => {
        const people = here.map((place) => ({
          name: plan.players[place].name,
          identity: plan.profiles?.at(place),
        }));
        const opened = await sitRemotely((events) => network.host(plan, people, events), games);
        if (signal.aborted) opened.close();
        return opened;
      },
      [network, plan, here, games],
    ),
  );
  return table ? (
    <ServedPage table={table} />
  ) : (
    <WaitingScreen title={plan.game.title} work={{ problem, progress: undefined }} />
  );
}
