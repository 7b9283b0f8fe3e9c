// Keeps the games of a built-in bot apart from those that it played before it changed.
import type { Run } from './run.ts';

type Seated = Pick<Run, 'game' | 'players' | 'seats'>;

/** Those of today's bots. With no revised bot the field is left out, so that the run keeps its id. */
export function revisionsOf({ game, players, seats }: Seated): Pick<Run, 'revisions'> {
  const revised = game.bots.flatMap(({ name, revision }): [string, number][] =>
    revision !== undefined && seats > 1 && players.some(({ player }) => player === name)
      ? [[name, revision]]
      : [],
  );
  return revised.length > 0 ? { revisions: Object.fromEntries(revised) } : {};
}

/** The bots that no longer play as they did when the run was planned. */
export const changedBots = (run: Seated & Pick<Run, 'revisions'>): string[] =>
  Object.entries(revisionsOf(run).revisions ?? {}).flatMap(([name, revision]) =>
    run.revisions?.[name] === revision ? [] : name,
  );

/** "0.1.0+master.1". As part of the version, revisions are compared even by a worker that knows of none. */
export const versionFor = (version: string, run: Seated): string =>
  [version, ...Object.entries(revisionsOf(run).revisions ?? {}).map((entry) => entry.join('.'))].join('+');
