import { type GameDefinition, isOutside } from '@parlor/arena';
import { type Match, type MatchSetup, recordOf, replay, type Result, type Step } from '@parlor/core';
import {
  type Database,
  type Ending,
  Overtaken,
  type ResumedGame,
  type SavedGame,
  type SeatedProfiles,
  startGame,
  type Unranked,
  whyUnranked,
} from '@parlor/persistence';
import { Failure } from '@parlor/platform';

/** Why a game is not being saved. */
export interface Trouble {
  readonly reason: string;
  /** Another window has the game, so play cannot go on here. */
  readonly final: boolean;
}

export type RankingStatus = 'ranked' | 'unstored' | 'guests' | Unranked;

function endingOf(game: GameDefinition, match: Match): Ending | undefined {
  const { outcome } = match;
  const { countings } = game.commentary;
  if (outcome === undefined || countings === undefined) return outcome && { outcome };
  const tallies: Record<string, number> = {};
  const count = (event: unknown): void => {
    for (const name of countings.flatMap(({ nameOf }) => nameOf(event) ?? []))
      tallies[name] = (tallies[name] ?? 0) + 1;
  };
  replay(game, recordOf(match), (again) => again.listen(() => again.latestEvents('host').forEach(count)));
  return { outcome, tallies };
}

/** Holds a match's steps from sitting to sitting, and stores each. After any trouble it stores no more. */
export class Autosave {
  trouble: Trouble | undefined;
  private taken: Step[] = [];
  /** The places among the steps of those that a person was asked for. */
  private decisions: number[] = [];
  private assisted = false;
  /** Undefined when the game is not being stored, as one of bots alone never is. */
  private database: Database | undefined;
  /** Made at the first step, so that a table that was only looked at leaves nothing. */
  private saved: SavedGame | undefined;

  constructor(
    database: Result<Database>,
    readonly game: GameDefinition,
    readonly setup: MatchSetup,
    private readonly profiles: SeatedProfiles,
  ) {
    if (!setup.seats.some(({ rights }) => rights.person)) return;
    // No command is ever stored, so such a game could not be continued.
    if (setup.seats.some((seating) => isOutside(game, seating))) return;
    if (database.ok) this.database = database.value;
    else this.trouble = { reason: database.reason, final: false };
  }

  static resuming(database: Result<Database>, game: GameDefinition, resumed: ResumedGame): Autosave {
    const { record, profiles } = resumed;
    const autosave = new Autosave(database, game, record, profiles);
    autosave.taken = [...record.steps];
    autosave.decisions = [...resumed.decisions];
    autosave.assisted = resumed.assisted;
    autosave.saved = resumed.saved;
    return autosave;
  }

  get steps(): readonly Step[] {
    return this.taken;
  }

  get hasDecision(): boolean {
    return this.decisions.length > 0;
  }

  /** Whether the game, as it stands, will count on the leaderboard for someone, or else why not. */
  get standing(): RankingStatus {
    if (this.database === undefined) return 'unstored';
    return (
      whyUnranked(this.setup.seats, this.assisted) ?? (this.profiles.some(Boolean) ? 'ranked' : 'guests')
    );
  }

  get ranked(): boolean {
    return this.standing === 'ranked';
  }

  /** Takes the match's latest step, unless it is one of those held here, taken again. */
  keep(match: Match, decided: boolean): void {
    const step = match.steps.at(this.taken.length);
    if (step === undefined) return;
    if (decided) this.decisions.push(this.taken.length);
    this.taken.push(step);
    this.store((database) => {
      if (this.saved === undefined) {
        this.saved = startGame(database, recordOf(match), this.profiles);
        if (this.assisted) this.saved.markAssisted();
      }
      this.saved.add(step, decided, endingOf(this.game, match));
    });
  }

  markAssisted(): void {
    this.assisted = true;
    this.store(() => this.saved?.markAssisted());
  }

  /** Forgets the last decision of a person, and all that followed. */
  undo(): void {
    const kept = this.decisions.pop();
    if (kept === undefined) return;
    this.taken.length = kept;
    this.assisted = true;
    this.store(() => this.saved?.rewind(kept));
  }

  private store(write: (database: Database) => void): void {
    try {
      if (this.database) write(this.database);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.database = undefined;
      this.trouble = { reason: error.message, final: error instanceof Overtaken };
    }
  }
}
