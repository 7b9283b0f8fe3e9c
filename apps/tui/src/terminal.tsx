import { constants } from 'node:os';
import { render } from 'ink';
import type { ReactNode } from 'react';
import { App } from './app.tsx';
import type { ColourDepth, Size } from './canvas/index.ts';
import { INK_OPTIONS, type Services, Stage } from './stage/index.ts';

/** With line wrap off, so that a row that a terminal finds too wide cannot push the others down. */
const ALTERNATE_SCREEN = '\x1b[?1049h\x1b[H\x1b[?7l';
const USUAL_SCREEN = '\x1b[?7h\x1b[?1049l\x1b[?25h';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Node 20 answers 256 colours inside tmux before it looks at `COLORTERM`, and lets `FORCE_COLOR` beat `NO_COLOR`. */
function colourDepth(): ColourDepth {
  if (process.env.NO_COLOR) return 1;
  return /^(truecolor|24bit)$/.test(process.env.COLORTERM ?? '') ? 24 : process.stdout.getColorDepth();
}

/** Shows a page on the whole terminal until the user leaves, and restores the terminal however that happens. */
export async function showOnTerminal(firstPage: ReactNode, services: Services): Promise<void> {
  const { stdout } = process;
  const window = (): Size => ({ width: stdout.columns, height: stdout.rows });
  const stage = new Stage(window(), colourDepth());
  const resize = (): void => stage.resize(window());
  const restore = (): void => void stdout.write(USUAL_SCREEN);
  const stopBy = (signal: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[signal];
    ink.unmount();
  };

  stdout.write(ALTERNATE_SCREEN);
  stdout.on('resize', resize);
  // A crash leaves by this way, so that its message lands on the usual screen.
  process.once('exit', restore);
  for (const signal of SIGNALS) process.on(signal, stopBy);
  const app = (
    <App
      stage={stage}
      services={services}
      firstPage={firstPage}
      onLeave={() => ink.unmount()}
      onInterrupt={() => stopBy('SIGINT')}
    />
  );
  const ink = render(app, INK_OPTIONS);
  try {
    await ink.waitUntilExit();
  } finally {
    stdout.off('resize', resize);
    process.off('exit', restore);
    for (const signal of SIGNALS) process.off(signal, stopBy);
    restore();
  }
}
