import type { GameDefinition } from '@parlor/arena';
import type { Exchange } from '@parlor/arena/outside';
import { folded, type GameRecord, type SettingValues } from '@parlor/core';
import { boardKindOf } from './boards.ts';
import { RecordPage } from './history/record-page.tsx';
import { type ChosenSet, CoursePage, SetPage } from './puzzles/solving-page.tsx';
import { Home } from './screens/home.tsx';
import type { SeatEvents, ServedSeat, Services } from './stage/index.ts';
import type { Plan } from './table/local.ts';
import { sitRemotely } from './table/remote.ts';
import { ServedPage } from './table/served-page.tsx';
import { TablePage } from './table/table-page.tsx';
import { showOnTerminal } from './terminal.tsx';

export type { Network, SeatEvents, ServedSeat, Services } from './stage/index.ts';
export { checkPlan } from '@parlor/table/live';
export type { Plan } from './table/local.ts';

/** What `--set` gave, after any settings that suit these players better than the defaults. */
export function withSuitingSettings(
  game: GameDefinition,
  given: readonly string[],
  players: readonly string[],
): string[] {
  const spelled = given.map((assignment): [string, string] => {
    const [key, ...value] = assignment.split('=');
    return [folded(key), value.join('=')];
  });
  const suiting = boardKindOf(game).defaultsFor?.(Object.fromEntries(spelled), players) ?? {};
  return [...Object.entries(suiting).map((pair) => pair.join('=')), ...given];
}

export const showHome = (services: Services): Promise<void> => showOnTerminal(<Home />, services);

export const showTable = (plan: Plan, seed: number, services: Services): Promise<void> =>
  showOnTerminal(<TablePage plan={plan} seed={seed} />, services);

export const showPuzzleRun = (
  game: GameDefinition,
  settings: SettingValues,
  services: Services,
): Promise<void> => showOnTerminal(<CoursePage course={{ game, mode: 'run', settings }} />, services);

export const showPuzzleSet = (set: ChosenSet, services: Services): Promise<void> =>
  showOnTerminal(<SetPage {...set} />, services);

/** A seat that cannot be taken fails before the screen is opened. */
export async function showServed(
  sit: (events: SeatEvents) => Promise<ServedSeat>,
  services: Services,
): Promise<void> {
  await showOnTerminal(<ServedPage table={await sitRemotely(sit, services.games)} />, services);
}

export const showReplay = (
  game: GameDefinition,
  record: GameRecord,
  exchanges: readonly Exchange[],
  services: Services,
): Promise<void> =>
  showOnTerminal(<RecordPage game={game} record={record} exchanges={exchanges} />, services);
