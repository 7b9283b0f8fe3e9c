import { execFileSync } from 'node:child_process';
import AxeBuilder from '@axe-core/playwright';
import { testWithProgram } from '@parlor/platform/testing';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, type TestContext } from 'vitest';

/** Leads to loopback, but is no secure context: a browser treats it as it does an address on a Wi-Fi. */
export const HOST = 'parlor.test';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--disable-gpu',
    ],
  });
}

/** One serves all the tests of a file. */
let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

const testWithChromium = testWithProgram('chromium');

/** Opens a page on a device of its own: a phone under reduced motion, unless told otherwise. */
export type OpenPage = (url: string, device?: BrowserContextOptions) => Promise<Page>;

/** A test that is skipped, with the reason, without Chromium. It fails if a page throws or breaks the content policy. */
export function testInBrowser(
  name: string,
  body: (open: OpenPage, context: TestContext) => Promise<void>,
): void {
  testWithChromium(name, async (testContext) => {
    const browser = await (launched ??= launchChromium());
    onTestFinished(
      async () => void (await Promise.all(browser.contexts().map((context) => context.close()))),
    );
    const errors: string[] = [];
    const pages: Page[] = [];
    const open: OpenPage = async (url, device = PHONE) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...device });
      const page = await context.newPage();
      pages.push(page);
      page.setDefaultTimeout(60_000);
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      page.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) errors.push(message.text());
      });
      await page.goto(url);
      return page;
    };
    await body(open, testContext).catch(async (cause) => {
      const texts = await Promise.all(pages.map((page) => page.innerText('body').catch(String)));
      const shown = texts.map((text) => text.replace(/\s+/g, ' '));
      throw new Error(['The test failed while its pages showed:', ...shown, ...errors].join('\n'), { cause });
    });
    expect(errors).toEqual([]);
  });
}

/** What axe finds wrong with the page as it stands, one line a place. */
export async function violations(page: Page): Promise<string[]> {
  const found = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}
