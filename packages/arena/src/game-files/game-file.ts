/** The luck that a game file is handed. */
export interface FileChance {
  /** A whole number from 1 to `sides`, each as likely. */
  die(sides: number): number;
  pick<Item>(list: readonly Item[]): Item;
  /** A copy of the list, in a new order. */
  shuffle<Item>(list: readonly Item[]): Item[];
}

export type FileSettingValue = string | number | boolean;

export type FileSetting = { readonly help?: string } & (
  | { readonly default: number; readonly min: number; readonly max: number }
  | { readonly default: FileSettingValue; readonly values: readonly FileSettingValue[] }
);

export interface FileTerms {
  /** How many seats play. */
  readonly seats: number;
  readonly settings: Readonly<Record<string, FileSettingValue>>;
}

/** What a game file exports. docs/write-a-game.md explains each member. */
export interface GameFile<State = unknown, Action = unknown, View = State> {
  readonly name: string;
  readonly seats: readonly [least: number, most: number] | number;
  readonly settings?: Readonly<Record<string, FileSetting>>;
  setup(terms: FileTerms, chance: FileChance): State;
  actor(state: State): number | undefined;
  choices(view: View): readonly Action[];
  apply(state: State, action: Action, chance: FileChance): State;
  scores(state: State): readonly number[];
  view?(state: State, seat: number | null): View;
  sample?(view: View, chance: FileChance): State;
  show?(view: View): string;
  label?(action: Action): string;
  readonly rules?: string;
  readonly bots?: Readonly<Record<string, (view: View, choices: Action[], chance: FileChance) => Action>>;
}

/** A game file's text. Threads are sent it, so that they run what was hashed, whatever becomes of the file. */
export interface GameCode {
  /** For messages. */
  readonly path: string;
  readonly text: string;
}
