import type { GameDefinition } from '@parlor/arena';
import { type Match, recordOf, replay } from '@parlor/core';
import {
  type Database,
  type Ending,
  type ReopenedGame,
  type SavedGame,
  seatedIdentity,
  startGame,
} from '@parlor/persistence';
import type { Host } from './host.ts';
import type { Round } from './round.ts';
import { isAssisted, type TableState } from './state.ts';

function endingOf(game: GameDefinition, match: Match): Ending | undefined {
  const { outcome } = match;
  const { countings } = game.commentary;
  if (outcome === undefined || countings === undefined) return outcome && { outcome };
  const tallies: Record<string, number> = {};
  const count = (event: unknown): void => {
    for (const name of countings.flatMap((counting) => counting.nameOf(event) ?? []))
      tallies[name] = (tallies[name] ?? 0) + 1;
  };
  replay(game, recordOf(match), (again) => again.listen(() => again.latestEvents('host').forEach(count)));
  return { outcome, tallies };
}

/** What the database holds of one game. */
interface StoredGame {
  readonly round: Round | undefined;
  /** Made at the first step, so that a table that was only looked at leaves nothing. */
  readonly saved: SavedGame | undefined;
  readonly steps: number;
  readonly assisted: boolean;
  readonly helped?: TableState['helped'];
}

/** Two halves, since a transaction can still fail after its work is done. */
interface Writer {
  /** For use in a transaction. It changes nothing in memory, so it can be run again. */
  readonly work: () => void;
  /** Call it once the transaction has been committed. */
  readonly confirm: () => void;
}

const nothingOf = (round: Round | undefined): StoredGame => ({
  round,
  saved: undefined,
  steps: 0,
  assisted: false,
});

const gameIsBehind = ({ round, steps, assisted, helped }: StoredGame, state: TableState): boolean =>
  round !== undefined &&
  (round.undoneFrom < steps ||
    round.match.steps.length > steps ||
    (steps > 0 && (helped !== state.helped || (!assisted && isAssisted(state)))));

function storeGame(database: Database, stored: StoredGame, state: TableState): StoredGame {
  const { round } = stored;
  if (round === undefined || !gameIsBehind(stored, state)) return stored;
  const { game, match, undoneFrom } = round;
  const saved =
    stored.saved?.copy() ??
    startGame(
      database,
      recordOf(match),
      state.seats.map(({ profile }) => profile && seatedIdentity(profile.id)),
    );
  const assisted = isAssisted(state);
  if (assisted && !stored.assisted) saved.markAssisted();
  const { helped } = state;
  if (helped) saved.markHelped(helped.slice(stored.helped?.length));
  if (undoneFrom < stored.steps) saved.rewind(undoneFrom);
  const { steps } = match;
  for (let index = Math.min(undoneFrom, stored.steps); index < steps.length; index++)
    saved.add(
      steps[index],
      round.wasDecided(index),
      index === steps.length - 1 ? endingOf(game, match) : undefined,
    );
  return { round, saved, steps: steps.length, assisted, helped };
}

/** Brings the stored game and the table's state up to date, however far they have fallen behind. */
export class Autosave {
  private game: StoredGame;

  constructor(
    private readonly host: Host,
    private readonly onState: ((state: TableState) => void) | undefined,
    reopened: ReopenedGame | undefined,
    private state: TableState | undefined,
  ) {
    const { round } = host;
    this.game = reopened
      ? {
          round,
          saved: reopened.saved,
          steps: reopened.record.steps.length,
          assisted: reopened.assisted,
          helped: host.state.helped,
        }
      : nothingOf(round);
  }

  get isBehind(): boolean {
    const { state } = this.host;
    return gameIsBehind(this.current, state) || (this.onState !== undefined && state !== this.state);
  }

  writer(database: Database): Writer {
    const { host, current, onState } = this;
    const { state } = host;
    let [game, written] = [current, state];
    return {
      work: () => {
        game = storeGame(database, current, state);
        const gameId = game.saved?.id ?? state.gameId;
        written = gameId === state.gameId ? state : { ...state, gameId };
        if (written !== this.state) onState?.(written);
      },
      confirm: () => {
        if (host.state === state) host.state = written;
        if (game.round) game.round.undoneFrom = Infinity;
        [this.game, this.state] = [game, written];
      },
    };
  }

  private get current(): StoredGame {
    return this.game.round === this.host.round ? this.game : nothingOf(this.host.round);
  }
}
