import { join } from 'node:path';
import { Failure, userFolders } from '@parlor/platform';
import type { Server } from '@parlor/server';
import { joinTable, tableUrl } from '@parlor/server/client';
import { qrLines } from '@parlor/server/qr';
import { shellLine } from '@parlor/tournament/reports';
import type { Network, SeatEvents, ServedSeat } from '@parlor/tui';

export const tokenFolder = (): string => join(userFolders().data, 'seats');

const joinLine = (url: string, name: string | undefined): string =>
  shellLine(['parlor', 'join', url, ...(name === undefined ? [] : ['--name', name])]);

/** A seat for the screens, at the table behind a link. `notKept` says why there is no way back to it. */
export async function joinSeat(
  link: string,
  { name, token }: { readonly name?: string; readonly token?: string },
  events: SeatEvents,
): Promise<ServedSeat & { readonly notKept?: string }> {
  const url = tableUrl(link).href.replace('/api/tables', '');
  let notKept: string | undefined;
  const onNotKept = (warning: string): void => void (notKept = warning);
  const seat = await joinTable(link, { name, token, tokenFolder: tokenFolder(), onNotKept, ...events });
  const wayBack = notKept ?? `Your seat is kept. To come back, run ${joinLine(url, name)}`;
  return { ...seat, notKept, invitation: { url, qr: qrLines(url), wayBack } };
}

/** Serves the table and sits at it over a socket, as every other player does. */
export async function hostSeat(
  server: Server,
  ...[plan, people, events]: Parameters<Network['host']>
): Promise<ServedSeat> {
  try {
    const seated = people.map(({ name, identity }) => ({
      name,
      profile: identity && { identity, username: name },
    }));
    const { url, token } = await server.open(plan, seated);
    const { name } = people[0];
    const seat = await joinSeat(url, { name, token }, events);
    const file = plan.game.file === undefined ? [] : ['--game', plan.game.file];
    const serve = shellLine([
      'parlor',
      'serve',
      '--listen',
      '0.0.0.0',
      '--port',
      String(server.port),
      ...file,
    ]);
    const playOn = `To play on, run ${serve} and, beside it, ${joinLine(url, name)}`;
    const wayBack = `Leaving stops the server. ${seat.notKept ?? playOn}`;
    const close = (): void => {
      seat.close();
      void server.close();
    };
    return { ...seat, close, invitation: { ...seat.invitation, wayBack } };
  } catch (error) {
    await server.close();
    throw error;
  }
}

/** Starts a server that phones can reach: on the usual port or, if that is taken, on any. */
export async function hostOnNetwork(
  ...[plan, people, events]: Parameters<Network['host']>
): Promise<ServedSeat> {
  const { startServing } = await import('./serving.ts');
  const options = {
    listen: '0.0.0.0',
    games: [plan.game],
    // The screens have the terminal, and a table tells its own players of trouble.
    warn: () => undefined,
    onError: (error: unknown) =>
      events.onLost(new Failure(`The server has met a fault of Parlor: ${String(error)}`)),
  };
  const server = await startServing(options).catch(() => startServing({ ...options, port: 0 }));
  return hostSeat(server, plan, people, events);
}
