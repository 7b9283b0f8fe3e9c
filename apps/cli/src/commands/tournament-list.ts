import { grouped } from '@parlor/core';
import { inColumns } from '@parlor/platform';
import { resumeCommand, type RunListing, type RunStore } from '@parlor/tournament/stored';
import { print, printJson } from '../output.ts';

const MOST_NAMES = 4;

function rowOf({ id, game, players, games, played, finished, started }: RunListing): string[] {
  const names = players.length > MOST_NAMES ? `${players.length} players` : players.join(', ');
  // Swedish dates are ISO's, in local time.
  const when = started.toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
  return [id, when, game, grouped(played), grouped(games), finished ? 'yes' : 'no', names];
}

export async function listStored(runStore: RunStore, json = false): Promise<void> {
  const runs = await runStore.list();
  if (json) return printJson(runs);
  if (runs.length === 0) return print(['No run is stored.']);
  const heading = ['id', 'started', 'game', 'played', 'of', 'finished', 'players'];
  const open = runs.find(({ finished }) => !finished);
  print([
    ...inColumns([heading, ...runs.map(rowOf)], ['left', 'left', 'left', 'right', 'right', 'left', 'left']),
    ...(open ? ['', `To finish one: ${resumeCommand(open.id)}`] : []),
  ]);
}

export async function deleteStored(runStore: RunStore, id: string, json = false): Promise<void> {
  const deleted = await runStore.delete(id);
  if (json) printJson(deleted);
  else print([`Deleted the run ${deleted.id}.`]);
}
