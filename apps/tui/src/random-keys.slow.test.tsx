import { pick, Purpose, range, Stream } from '@parlor/core';
import { expect, test } from 'vitest';
import { ansiRows } from './canvas/index.ts';
import { Stage } from './stage/index.ts';
import { SCENES } from './testing/scenes.tsx';
import { isAt, returnTo, visit } from './testing/visit.ts';

/** The full search is `SLOW_TESTS=1 RANDOM_KEYS=10000 npx vitest run random-keys`; `KEY_SEED` makes it another one. */
const KEYS_A_SCENE = Number(process.env.RANDOM_KEYS ?? 50);
const SEED = Number(process.env.KEY_SEED ?? 1);
const KEYS_A_RESIZE = Math.min(100, KEYS_A_SCENE >> 1);
/** A visit also ends after this many keys, so that colours, seeds and sizes take turns. */
const KEYS_A_VISIT = 1000;
const MS_A_KEY = 200;

const often = (times, ...keys) => range(times).flatMap(() => keys);
/** With no slash among them, a typed file name stays in the working folder. */
const PLAIN = [
  ...often(5, 'up', 'down', 'left', 'right'),
  ...often(3, 'tab', 'backspace', ' '),
  ...['shift+tab', 'home', 'end', 'pageup', 'pagedown', 'escape', 'enter'],
  ...'abcdefghijklmnopqrstuvwxyz0123456789?+-H',
];
const PASTED = [
  '波',
  '👩‍👩‍👧',
  'e\u0301',
  '\u0301',
  'שלום\u202e',
  '\ud83c',
  '%s$&"\\',
  '9'.repeat(25),
  'x\ty\r\n',
  '漢'.repeat(90),
];
/** Function keys, keys with Ctrl and Alt, reports of the mouse and the focus, and sequences that are cut short. */
const SEQUENCES = [
  ...[
    'OP',
    '[15~',
    '[3~',
    '[1;5C',
    '[1;5X',
    '[99^',
    'x',
    '\x1b[A',
    '[<0;9;9M',
    '[I',
    '[200~',
    '[1114112u',
    '[97;5u',
  ],
  ...['[1;', ']0;x\x07', '[[A'],
].map((rest) => `\x1b${rest}`);
const ODD = [...PASTED, ...SEQUENCES, '\0', '\x01', '\x1f', '\x9b'];
/** Enter takes a game forward, but ends most other scenes. */
const keysFor = ({ name }) => [
  ...PLAIN,
  ...often(/against|two people|large map/.test(name) ? 20 : 1, 'enter'),
];

const sized = ([width, height]) => ({ width, height });
const USUAL_WINDOWS = [...often(6, [80, 24]), [81, 25], [120, 40], [80, 45], [160, 24]].map(sized);
const ODD_WINDOWS = [
  [0, 0],
  [1, 1],
  [20, 3],
  [79, 24],
  [80, 23],
  [500, 24],
  [80, 150],
  [320, 90],
].map(sized);

// The test paints after each key anyway, to see where it is. A spy would keep every stage alive.
Stage.prototype.repaint = () => undefined;

async function resize(app, window) {
  app.stage.resize(window);
  await app.press('\0');
}

test.each(SCENES.map((scene, index) => [scene.name, scene, index]))(
  'random keys and resizes break nothing: %s',
  { timeout: 120_000 + KEYS_A_SCENE * MS_A_KEY },
  async (_, scene, index) => {
    const random = new Stream(SEED, Purpose.decision, index);
    const keys = keysFor(scene);
    let landed = 0;
    for (let seed = SEED; landed < KEYS_A_SCENE; seed++) {
      const depth = pick([1, 8, 24], random);
      const app = await visit(scene, { seed, depth });
      const press = () => app.press(pick(pick([...often(7, keys), ODD], random), random));
      expect(isAt(app, scene)).toBe(true);
      // Only keys that meet the scene count: after one that leads away, the test first goes back.
      do {
        await press();
        if (++landed % KEYS_A_RESIZE > 0) continue;
        await resize(app, pick(ODD_WINDOWS, random));
        await press();
        ansiRows(app.stage.paint(), depth);
        await resize(app, pick(USUAL_WINDOWS, random));
      } while (landed < KEYS_A_SCENE && landed % KEYS_A_VISIT > 0 && (await returnTo(app, scene)));
      app.close();
    }
  },
);
