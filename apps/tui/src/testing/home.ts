import { expect } from 'vitest';

export const HOME = 'Table games for your terminal';

/** Opens an entry of the home screen, by the arrows. */
export async function choose(app, title: string) {
  await app.until(HOME);
  const selected = () =>
    app.stage
      .paint()
      .rows.flat()
      .filter(({ marked }) => marked)
      .map(({ text }) => text)
      .join('')
      .trim();
  for (let tries = 0; selected() !== title; tries++) {
    expect(tries, `${title} is in the menu`).toBeLessThan(20);
    await app.press('down');
  }
  await app.press('enter');
}
