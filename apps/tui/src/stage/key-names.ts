import type { Key } from 'ink';
import type { KeyName } from './keys.ts';

const NAMED: readonly (readonly [keyof Key, KeyName])[] = [
  ['upArrow', 'up'],
  ['downArrow', 'down'],
  ['leftArrow', 'left'],
  ['rightArrow', 'right'],
  ['pageUp', 'pageup'],
  ['pageDown', 'pagedown'],
  ['home', 'home'],
  ['end', 'end'],
  ['return', 'enter'],
  ['escape', 'escape'],
  ['backspace', 'backspace'],
  // Most terminals send DEL for Backspace, which Ink calls "delete".
  ['delete', 'backspace'],
];

const CONTROLS: Readonly<Record<string, KeyName>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\x03': 'ctrl+c',
};

/** What Ink leaves of a sequence that it doesn't know, such as a report of the mouse or the focus. */
const UNKNOWN_SEQUENCE = /^\[[\d;:<=>?]*[A-Za-z~]$/;

/** Ink hands over quick typing, a held key or a paste as one string: this parts it into keys. */
export function keyNames(input: string, key: Key): KeyName[] {
  if (key.tab) return [key.shift ? 'shift+tab' : 'tab'];
  const named = NAMED.find(([flag]) => key[flag]);
  if (named) return [named[1]];
  if (key.ctrl) return [`ctrl+${input}`];
  if (UNKNOWN_SEQUENCE.test(input)) return [];
  return [...input].flatMap(
    (character) => CONTROLS[character] ?? (/\p{Cc}/u.test(character) ? [] : character),
  );
}
