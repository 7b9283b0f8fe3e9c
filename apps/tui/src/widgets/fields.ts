import { clamp } from '@parlor/core';
import type { Line } from '../canvas/index.ts';
import { type Bindings, stepped } from '../stage/index.ts';

export interface TextEntry {
  readonly value: string;
  readonly set: (value: string) => void;
  readonly maxLength: number;
  /** Which characters it takes; any, if left out. */
  readonly accepts?: RegExp;
}

/** One row of a form. */
export interface Field {
  readonly label: string;
  readonly shown: Line;
  /** Says what the row means, or its present value, while the cursor is on it. */
  readonly hint?: string;
  /** What Left and Right do. */
  readonly step?: (by: 1 | -1) => void;
  /** All that Left and Right lead to, shown under the hint, and the place of the present value. */
  readonly options?: { readonly names: readonly string[]; readonly chosen: number };
  /** The form needs more here, so Enter comes to this row instead of submitting. */
  readonly unfinished?: boolean;
  /** What typing and Backspace change. */
  readonly text?: TextEntry;
  /** The row's own keys, which come before the form's. */
  readonly keys?: Bindings;
}

export function choiceField(
  label: string,
  options: readonly string[],
  value: string,
  set: (value: string) => void,
): Field {
  return {
    label,
    shown: [value],
    options: { names: options, chosen: options.indexOf(value) },
    step: (by) => set(options[stepped(options.indexOf(value), by, options.length)]),
  };
}

export function countField(
  label: string,
  [least, most]: readonly [number, number],
  value: number,
  set: (value: number) => void,
): Field {
  return { label, shown: [String(value)], step: (by) => set(clamp(value + by, least, most)) };
}

/** Digits typed into a value that is no number replace it. */
export function digitsEntry(value: string, set: (value: string) => void): TextEntry {
  return { value: /^\d+$/.test(value) ? value : '', set, maxLength: 15, accepts: /\d/ };
}

/** The same, and an x after the digits. A digit after that begins a new value. */
export function multipleEntry(value: string, set: (value: string) => void): TextEntry {
  return {
    ...digitsEntry(value, (typed) => set(/\d+x?$/.exec(typed)?.[0] ?? (typed.length > 1 ? value : ''))),
    ...(/^\d+x$/.test(value) && { value }),
    accepts: /[\dx]/,
  };
}
