import { setImmediate as nextTurn } from 'node:timers/promises';
import { Canvas, plainRows } from '../canvas/index.ts';
import type { Scene } from './scenes.tsx';

const MOST_STEPS_BACK = 8;
const TURNS_TO_SETTLE = 12;

/** What the layer that gets the keys shows, without what lies under it. */
function topLayer({ stage }): string {
  const canvas = Canvas.blank(stage.size, stage.coloured);
  stage.stack().at(-1)?.paint(canvas);
  return plainRows(canvas).join('\n');
}

export const isAt = (app, { way }: Scene): boolean => way.at(-1)[0].test(topLayer(app));

async function goOn(app, [, ...onward]: Scene['way'][number]) {
  for (const deed of onward) await (typeof deed === 'string' ? app.press(deed) : deed(app));
}

/** Starts the app and goes to the scene. */
export async function visit(scene: Scene, options) {
  const app = await scene.open(options);
  for (const stop of scene.way) {
    await app.until(stop[0], () => topLayer(app));
    await goOn(app, stop);
  }
  return app;
}

/** Backs out to a stop on the way, and goes on from there. False if that doesn't lead to the scene. */
export async function returnTo(app, scene: Scene): Promise<boolean> {
  for (let step = 0; step < MOST_STEPS_BACK; step++) {
    const shown = topLayer(app);
    const stop = scene.way.findLast(([shows]) => shows.test(shown));
    if (stop === scene.way.at(-1)) return true;
    // A table that was opened from another page is left; one that is the first page is kept.
    const leaving =
      shown.includes('Leave the table?') && app.stage.stack().filter(({ opaque }) => opaque).length > 1;
    await (stop ? goOn(app, stop) : app.press(leaving ? 'enter' : 'escape'));
    for (let turn = 0; turn < TURNS_TO_SETTLE; turn++) await nextTurn();
  }
  return false;
}
