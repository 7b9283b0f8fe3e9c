import type { Page } from 'playwright-core';

export const shortGame = { settings: { points: 1 } };

/** Checks where it may; otherwise rolls, looks and announces what the page offers. */
export async function move(page: Page): Promise<void> {
  await page
    .locator('.actions')
    .getByRole('button', { name: /^(Check|Roll|Look|Announce)/ })
    .first()
    .tap();
}
