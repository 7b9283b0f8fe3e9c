import { expect, test } from 'vitest';
import { SCENES } from '../testing/scenes.tsx';
import { visit } from '../testing/visit.ts';

/* eslint-disable no-control-regex */
const OWN_CODES = /\x1b\[(1|22|39|49|[34]8;2;\d+;\d+;\d+)m|\n/g;
const STEERS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
/** These must show such a name, or the test would prove nothing. */
const NAMING =
  /^(an invalid|continue|history|log in|image|news|leader|people|profile|admin|re(play|view) of|risk on|risk: (find|log|hint)|an outside|dojo)/;

test.each(SCENES.map((scene) => [scene.name, scene]))(
  'no name of a map, territory, user, bot or file, and no log, steers the terminal: %s',
  async (name, scene) => {
    const app = await visit(scene, { seed: 1, width: 140, height: 40, depth: 24 });
    await app.until(NAMING.test(name) ? '§' : /\w/, app.written);
    const before = app.written().length;
    app.stage.resize({ width: 120, height: 40 });
    await app.until(/\w/, () => app.written().slice(before));
    expect(app.written().replace(OWN_CODES, '').match(STEERS)).toBeNull();
  },
);
