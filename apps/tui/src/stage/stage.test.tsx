import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { openApp } from '../testing/index.tsx';
import { Screen } from '../widgets/index.ts';
import { bind, keySet, KEYS, useNavigation } from './index.ts';

function Counter({ onPaint = () => {} }) {
  const [count, setCount] = useState(0);
  const navigation = useNavigation();
  const paint = (body) => {
    onPaint();
    body.put(0, 0, `count ${count} in ${body.width}×${body.height}`);
  };
  const keys = [
    bind(keySet('a'), 'add one', () => setCount(count + 1)),
    bind(KEYS.confirm, 'another', () => navigation.open(<Counter />)),
    bind(KEYS.back, 'back', navigation.back),
  ];
  return <Screen title="Counter" paint={paint} keys={keys} />;
}

test('keys that arrive together each meet the state that the last one left, and queue no frames', async () => {
  const onPaint = vi.fn();
  const app = await openApp(<Counter onPaint={onPaint} />);
  onPaint.mockClear();
  await app.press('aA'.repeat(100));
  expect(onPaint).not.toHaveBeenCalled();
  await vi.waitFor(() => expect(app.inkFrame()).toContain('count 200 in 80×21'), 60_000);
});

test('sequences that are no keys of ours do nothing', async () => {
  const app = await openApp(<Counter />);
  await app.press('\x1b[1;5X', '\x1b[99^', '\x1b[<0;9;9a', '\x1b[?1a', 'a');
  expect(app.text()).toContain('count 1');
});

test('a page keeps its state under another, and going back from the first leaves', async () => {
  const app = await openApp(<Counter />);
  await app.press('aa', 'enter', 'a');
  expect(app.text()).toContain('count 1');
  await app.press('escape');
  expect([app.text().includes('count 2'), app.hasLeft()]).toEqual([true, false]);
  await app.press('escape');
  expect(app.hasLeft()).toBe(true);
});

test('a small window gets a plain message and takes no keys, until it is large enough again', async () => {
  const app = await openApp(<Counter />, { width: 60, height: 20 });
  await app.press('a');
  expect(app.text()).toMatch(/^Parlor needs 80×24\.\nThis window is 60×20\./);
  app.stage.resize({ width: 120, height: 40 });
  await app.until('count 0 in 120×37');
});

test('? lists the keys, and keeps them from the screen under it', async () => {
  const app = await openApp(<Counter />);
  await app.press('?', 'a');
  expect(app.text()).toMatch(/Help[^]*a +add one/);
  await app.press('escape');
  expect(app.text()).toContain('count 0');
});
