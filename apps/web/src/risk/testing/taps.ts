import type { Page } from 'playwright-core';

export const shortGame = { settings: {}, map: 'oceania', maxTurns: 3 };

/** Makes one decision: places all, blitzes while the odds are good, moves in, and sends armies where the board suggests. */
export async function move(page: Page): Promise<void> {
  const actions = page.locator('.actions');
  const button = (name: RegExp) => actions.getByRole('button', { name });
  const has = async (name: RegExp) => (await button(name).count()) > 0;
  if (await has(/automatically/)) return button(/automatically/).tap();
  if (await has(/^End attack/)) {
    if (await has(/^Choose a target/)) await button(/^Choose a target/).tap();
    const promising = (await page.locator('.odds .good').count()) > 0;
    return button(promising ? /^Blitz/ : /^End attack/).tap();
  }
  if (await has(/^Choose where/)) await button(/^Choose where/).tap();
  return actions.locator('.go').tap();
}
