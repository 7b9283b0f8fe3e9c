import { type GameDefinition, gameWord } from '@parlor/arena';
import { printable } from '@parlor/core';
import farkleJs from './farkle.js.txt?raw';
import farklePy from './farkle.py.txt?raw';
import headJs from './head.js.txt?raw';
import headPy from './head.py.txt?raw';
import loopJs from './loop.js.txt?raw';
import loopPy from './loop.py.txt?raw';
import mancalaJs from './mancala.js.txt?raw';
import mancalaPy from './mancala.py.txt?raw';
import miaJs from './mia.js.txt?raw';
import miaPy from './mia.py.txt?raw';
import riskJs from './risk.js.txt?raw';
import riskPy from './risk.py.txt?raw';
import yatzyJs from './yatzy.js.txt?raw';
import yatzyPy from './yatzy.py.txt?raw';

export const LANGUAGES = ['python', 'javascript'] as const;
export type Language = (typeof LANGUAGES)[number];

interface Starters {
  readonly file: string;
  readonly head: string;
  /** A game with none here gets `anyGame`, so a new game needs no starter. */
  readonly strategies: Readonly<Partial<Record<string, string>>>;
  readonly anyGame: string;
  readonly loop: string;
}

export const STARTERS: Readonly<Record<Language, Starters>> = {
  python: {
    file: 'bot.py',
    head: headPy,
    strategies: { risk: riskPy, farkle: farklePy, yatzy: yatzyPy, mia: miaPy, mancala: mancalaPy },
    anyGame: 'def decide(view, actions, game):\n    return random.choice(actions)\n',
    loop: `\n\n${loopPy}`,
  },
  javascript: {
    file: 'bot.js',
    head: headJs,
    strategies: { risk: riskJs, farkle: farkleJs, yatzy: yatzyJs, mia: miaJs, mancala: mancalaJs },
    anyGame: 'const decide = (view, actions, game) => actions[Math.floor(random() * actions.length)];\n',
    loop: `\n${loopJs}`,
  },
};

export function starterText(game: GameDefinition, language: Language): string {
  const { head, strategies, anyGame, loop } = STARTERS[language];
  // In Python's opening text, a backslash would begin an escape.
  const word = printable(gameWord(game)).replaceAll('\\', '/');
  return (
    head.replace(/TITLE|GAME/g, (mark) => (mark === 'TITLE' ? game.title : word)) +
    ((game.source === undefined && strategies[game.name]) || anyGame) +
    loop
  );
}
