import type { Page } from 'playwright-core';

export const shortGame = { settings: { target: 500 } };

/** Keeps all that scores, and banks if it may. */
export async function move(page: Page): Promise<void> {
  await page.getByRole('group', { name: 'Ways to keep' }).getByRole('button').first().tap();
  await page.locator('.actions button:enabled').last().tap();
}
