import { type GameDefinition, gameWord } from '@parlor/arena';
import { printable } from '@parlor/core';
import cpp from './cpp.txt?raw';
import java from './java.txt?raw';
import javascript from './javascript.txt?raw';
import python from './python.txt?raw';
import typescript from './typescript.txt?raw';

export const LANGUAGES = ['python', 'javascript', 'typescript', 'java', 'cpp'] as const;
export type Language = (typeof LANGUAGES)[number];

interface Starter {
  readonly file: string;
  /** The names that are run as this language. */
  readonly names: RegExp;
  /** What else people call the language. */
  readonly aliases: readonly string[];
  /**
   * Parts that each begin with a line like `=== mia`. A bot has the parts `all` and that of its game, or else
   * `other`, so a new game needs no starter.
   */
  readonly template: string;
}

export const STARTERS: Readonly<Record<Language, Starter>> = {
  python: { file: 'bot.py', names: /\.py$/i, aliases: ['py', 'python3'], template: python },
  javascript: { file: 'bot.js', names: /\.[cm]?js$/i, aliases: ['js', 'node'], template: javascript },
  typescript: { file: 'bot.ts', names: /\.m?ts$/i, aliases: ['ts'], template: typescript },
  java: { file: 'Bot.java', names: /\.java$/i, aliases: [], template: java },
  cpp: { file: 'bot.cpp', names: /\.(cpp|cc|cxx)$/i, aliases: ['c++'], template: cpp },
};

/** Only Python has the parts for `search`. */
export function starterText(game: GameDefinition, language: Language, search = false): string {
  const parts = Array.from(STARTERS[language].template.matchAll(/^=== (.+)\r?\n((?:(?!===).*\r?\n)*)/gm));
  const prefix = search ? 'search ' : '';
  const hasOwn = game.source === undefined && parts.some(([, name]) => name === prefix + game.name);
  const wanted = ['all', prefix + (hasOwn ? game.name : 'other')];
  // In Python's opening text and in any of Java, a backslash would begin an escape.
  const word = printable(gameWord(game)).replaceAll('\\', '/');
  return parts
    .flatMap(([, name, text]) => (wanted.includes(name) ? text : []))
    .join('')
    .replace(/TITLE|GAME/g, (mark) => (mark === 'TITLE' ? game.title : word));
}
