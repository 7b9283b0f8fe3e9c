import type { BrowserContextOptions, Page } from 'playwright-core';
import type { OpenPage } from './browser.ts';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

/** A device on which steps are shown without pauses. */
export const hurried = (link: string, device: BrowserContextOptions): BrowserContextOptions => ({
  ...device,
  storageState: {
    cookies: [],
    origins: [{ origin: new URL(link).origin, localStorage: [{ name: 'pace', value: 'instant' }] }],
  },
});

/** Opens the link on a new device, and takes a seat. */
export async function sit(
  open: OpenPage,
  link: string,
  name: string,
  device: BrowserContextOptions,
): Promise<Page> {
  const page = await open(link, hurried(link, device));
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take seat')[device.hasTouch ? 'tap' : 'click']();
  await page.locator('main.room, main[data-step]').waitFor();
  return page;
}

export const stepOf = async (page: Page) =>
  Number(await page.locator('main[data-step]').getAttribute('data-step'));

export const leavesStep = (page: Page, step: number) =>
  page.locator(`main[data-step]:not([data-step="${step}"])`).waitFor();

export const reachesStep = (page: Page, step: number) =>
  page.locator(`main[data-step="${step}"][data-offline=false]`).waitFor();

/** The page that is asked to decide, or undefined once the game is over. */
export async function whoIsAsked(pages: readonly Page[]): Promise<Page | undefined> {
  for (;;) {
    for (const page of pages) {
      const state = await page.evaluate(() =>
        document.querySelector('.standings') ? 'over' : document.querySelector('main')?.dataset.asking,
      );
      if (state === 'over') return undefined;
      if (state === 'true') return page;
    }
    await pages[0].waitForTimeout(50);
  }
}

/** Makes one decision, and waits until the page shows what came of it. */
export async function moveOnce(page: Page, move: (page: Page) => Promise<void>): Promise<void> {
  const step = await stepOf(page);
  await move(page);
  await leavesStep(page, step);
}

export async function playToTheEnd(
  pages: readonly Page[],
  move: (page: Page) => Promise<void>,
): Promise<void> {
  for (let page; (page = await whoIsAsked(pages));) await moveOnce(page, move);
}
