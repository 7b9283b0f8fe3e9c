import type { Page } from 'playwright-core';

export const shortGame = { settings: { mode: 'kalah', stones: 1 } };

/** Sows the hole that is nearest to the store. */
export async function move(page: Page): Promise<void> {
  await page.getByRole('group', { name: 'The board' }).getByRole('button').last().tap();
  await page.locator('.actions .go').tap();
}
