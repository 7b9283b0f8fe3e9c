import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '@parlor/platform/testing';
import { onTestFinished } from 'vitest';

const FLAGS = [
  '--headless',
  '--no-sandbox',
  '--disable-gpu',
  '--remote-debugging-pipe',
  '--disable-background-networking',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

/** A headless Chromium with no network, driven by the DevTools protocol over a pipe. */
export async function openChromium() {
  const browser = spawn('chromium', [...FLAGS, `--user-data-dir=${scratchFolder()}`], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const [, , , commands, replies] = browser.stdio;
  const waiting = new Map();
  const requests = [];
  let unread = '';
  replies.setEncoding('utf8').on('data', (text) => {
    const messages = (unread + text).split('\0');
    unread = messages.pop();
    for (const message of messages.map((json) => JSON.parse(json))) {
      if (message.method === 'Network.requestWillBeSent') requests.push(message.params.request.url);
      waiting.get(message.id ?? message.method)?.(message);
    }
  });
  const heard = (key) => new Promise((resolve) => waiting.set(key, resolve));
  let id = 0;
  async function send(method, params = {}, sessionId = undefined) {
    commands.write(`${JSON.stringify({ id: ++id, method, params, sessionId })}\0`);
    const { result, error } = await heard(id);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  onTestFinished(async () => {
    void send('Browser.close');
    await once(browser, 'close');
  });

  const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
  const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
  const page = (method, params = {}) => send(method, params, sessionId);
  await Promise.all([page('Page.enable'), page('Network.enable')]);
  return {
    requests,
    page,
    async show(file, { width, scheme }) {
      await page('Emulation.setDeviceMetricsOverride', {
        width,
        height: 800,
        deviceScaleFactor: 1,
        mobile: width < 600,
      });
      await page('Emulation.setEmulatedMedia', {
        features: [{ name: 'prefers-color-scheme', value: scheme }],
      });
      await Promise.all([
        heard('Page.loadEventFired'),
        page('Page.navigate', { url: pathToFileURL(file).href }),
      ]);
    },
    /** Runs a function in the page, and returns its value. */
    async evaluate(inPage) {
      return (await page('Runtime.evaluate', { expression: `(${inPage})()`, returnByValue: true })).result
        .value;
    },
  };
}
