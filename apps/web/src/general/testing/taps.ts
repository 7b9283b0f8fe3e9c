import type { Page } from 'playwright-core';

/** Makes the last move on offer, whether it has a button of its own or is picked from the list. */
export async function move(page: Page): Promise<void> {
  const listed = (await page.locator('.moves').count()) > 0;
  await page.getByRole('group', { name: 'Moves' }).getByRole('button').last().tap();
  if (listed) await page.locator('.actions .go').tap();
}
