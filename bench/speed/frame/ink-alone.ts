import { INK_OPTIONS } from '@parlor/tui/stage';
import { render, Text } from 'ink';
import { createElement, type ReactNode } from 'react';
import { FakeTerminal, type Rows } from './terminal.ts';

const texts = (rows: Rows): ReactNode => rows.map((row, key) => createElement(Text, { key }, row));

/** The milliseconds that Ink takes for each frame after the first, with a `Text` a row and Parlor's options. */
export async function inkAlone([first, ...frames]: readonly Rows[]): Promise<number[]> {
  const terminal = new FakeTerminal();
  const ink = render(texts(first), INK_OPTIONS);
  const times: number[] = [];
  for (const rows of frames) times.push(await terminal.time(() => ink.rerender(texts(rows))));
  return times;
}
