import { setImmediate as nextTurn } from 'node:timers/promises';
import { openTable, type TableOptions } from '../../testing/index.tsx';

export const NO_OFFERS = { 'risk.offer-decorators': false };

/** A table whose keys wait, as a person would, until the game asks for one again. */
export async function openRisk(options: Partial<TableOptions> = {}) {
  const app = await openTable('risk', { players: ['you', 'benevolent'], preferences: NO_OFFERS, ...options });
  const keyBar = () => app.text().split('\n').at(-1);
  const asked = () => app.until(/\n(?!.*Space (skip|slow)).*\w.*$/);
  await app.until(/^(?![^]*Drawing the map)[^]*Domination/);
  return {
    ...app,
    keyBar,
    /** Presses keys one by one, and returns the screen. */
    async play(...keys: string[]) {
      for (const key of keys) {
        await asked();
        await app.press(key);
        // The question just answered stays on the screen until the session and React have each had a turn.
        for (let turn = 0; turn < 6; turn++) await nextTurn();
      }
      return asked();
    },
  };
}

type RiskApp = Awaited<ReturnType<typeof openRisk>>;

/** The keys of a plain, warlike player, chosen from the screen alone. Undefined when the game is over. */
export function warlikeKeys(screen: string): string[] | undefined {
  const bar = screen.split('\n').at(-1);
  if (bar.includes('rematch')) return undefined;
  if (bar.includes('automatic')) return ['a'];
  if (bar.includes('always the most')) return ['d'];
  if (bar.includes('x exchange')) return ['x'];
  if (bar.includes('Enter +1')) return ['a'];
  if (bar.includes('b blitz')) return /odds (>99|[5-9]\d)%/.test(screen) ? ['b'] : ['e'];
  if (bar.includes('e end attack') && !bar.includes('Enter')) return ['tab'];
  return ['enter'];
}

/** Plays on until the screen shows something, or the game is over. */
export async function playUntil(app: RiskApp, wanted: RegExp, keysFor = warlikeKeys) {
  let screen = await app.play();
  for (let keys = keysFor(screen); keys && !wanted.test(screen); keys = keysFor(screen)) {
    screen = await app.play(...keys);
  }
  return screen;
}
