import type { Page } from 'playwright-core';

export const shortGame = { settings: {} };

/** Fills the first open box with the first throw. */
export async function move(page: Page): Promise<void> {
  await page.locator('button.box').first().tap();
  await page.locator('.actions .go').tap();
}
