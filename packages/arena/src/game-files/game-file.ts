/** The luck that a game file is handed. */
export interface FileChance {
  /** A whole number from 1 to `sides`, each as likely. */
  die(sides: number): number;
  pick<Item>(list: readonly Item[]): Item;
  /** A copy of the list, in a new order. */
  shuffle<Item>(list: readonly Item[]): Item[];
}

export type FileSettingValue = string | number | boolean;

/** A game file's text. Threads are sent it, so that they run what was hashed, whatever becomes of the file. */
export interface GameCode {
  /** For messages. */
  readonly path: string;
  readonly text: string;
}
