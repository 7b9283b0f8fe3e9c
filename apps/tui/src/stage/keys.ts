/** A named key such as "enter", "up" or "shift+tab", or the one character that was typed. */
export type KeyName = string;

/** Keys that do one thing, and how the foot of the screen spells them. */
export interface KeySet {
  readonly names: readonly KeyName[];
  readonly shown: string;
  /** It keeps its place at the foot of a narrow screen, where others give way. */
  readonly pinned?: boolean;
}

export const keySet = (shown: string, ...names: KeyName[]): KeySet => ({
  shown,
  names: names.length ? names : [shown],
});

/** The keys that mean the same on every screen. A game's own keys stand in its folder, and avoid these. */
export const KEYS = {
  confirm: keySet('Enter', 'enter'),
  back: keySet('Esc', 'escape'),
  arrows: keySet('←↑↓→', 'left', 'up', 'down', 'right'),
  upDown: keySet('↑↓', 'up', 'down'),
  leftRight: keySet('←→', 'left', 'right'),
  pages: keySet('PgUp PgDn', 'pageup', 'pagedown'),
  ends: keySet('Home End', 'home', 'end'),
  next: keySet('Tab', 'tab', 'shift+tab'),
  erase: keySet('Backspace', 'backspace'),
  toggle: keySet('Space', ' '),
  digits: keySet('1-9', ...'123456789'),
  help: { ...keySet('?'), pinned: true },
  quit: keySet('q'),
  skip: keySet('Space', ' '),
  pace: keySet('+-', '+', '=', '-'),
  pause: keySet('p'),
  undo: keySet('u'),
  resign: keySet('r'),
  /** For a deed that a second Enter must not set off. */
  yes: keySet('y'),
  rematch: keySet('r'),
  board: keySet('b'),
} as const satisfies Record<string, KeySet>;

export interface Binding {
  readonly keys: KeySet;
  /** What it does, in a word or two. Left empty, the key works but is not shown. */
  readonly label: string;
  readonly run: (key: KeyName) => void;
}

/** Falsy entries are dropped, so a key can be listed as `canBank && bind(…)`. The first match wins. */
export type Bindings = readonly (Binding | false | undefined)[];

export const bind = (keys: KeySet, label: string, run: (key: KeyName) => void): Binding => ({
  keys,
  label,
  run,
});

/** The bindings that some key still reaches. */
export function reachable(bindings: Bindings): Binding[] {
  const taken = new Set<KeyName>();
  return bindings.flatMap((binding) => {
    if (!binding || binding.keys.names.every((name) => taken.has(name))) return [];
    binding.keys.names.forEach((name) => taken.add(name));
    return binding;
  });
}

/** −1 for a key that goes back, up or left; else 1. */
export const stepOf = (key: KeyName): 1 | -1 =>
  ['up', 'left', 'pageup', 'shift+tab', '-'].includes(key) ? -1 : 1;

/** The place after a step through a list that wraps round. */
export const stepped = (place: number, step: number, count: number): number => (place + step + count) % count;

/** What Backspace leaves of the text. */
export const erased = (text: string): string => [...text].slice(0, -1).join('');

export const isCharacter = (key: KeyName): boolean => [...key].length === 1;
