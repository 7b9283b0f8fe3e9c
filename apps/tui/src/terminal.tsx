import { constants } from 'node:os';
import { render, useInput, useStdout } from 'ink';
import { type ReactNode, useCallback, useEffect } from 'react';
import { App } from './app.tsx';
import type { ColourDepth, Size } from './canvas/index.ts';
import { INK_OPTIONS, type Services, Stage } from './stage/index.ts';

/** With line wrap off, so that a row that a terminal finds too wide cannot push the others down. */
const ALTERNATE_SCREEN = '\x1b[?1049h\x1b[H\x1b[?7l';
const USUAL_SCREEN = '\x1b[?7h\x1b[?1049l\x1b[?25h';
const BLANK_SCREEN = '\x1b[H\x1b[2J\x1b[?25l';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** To `kill`, the process group: a script that started Parlor must stop too. */
const WHOLE_JOB = 0;

/** Node 20 answers 256 colours inside tmux before it looks at `COLORTERM`, and lets `FORCE_COLOR` beat `NO_COLOR`. */
function colourDepth(): ColourDepth {
  if (process.env.NO_COLOR) return 1;
  return /^(truecolor|24bit)$/.test(process.env.COLORTERM ?? '') ? 24 : process.stdout.getColorDepth();
}

/** Suspends on Ctrl-Z, which raw mode makes a key like any other, and comes back whole after any stop. */
function JobControl(): null {
  // Ink draws its whole frame again after whatever this writes.
  const { write } = useStdout();
  const resume = useCallback(() => {
    // The shell has reset the terminal, while Node still takes it to be raw.
    process.stdin.setRawMode(false).setRawMode(true);
    write(BLANK_SCREEN);
    // A stopped job is not told when the window changes.
    process.kill(process.pid, 'SIGWINCH');
  }, [write]);
  const suspend = useCallback(
    (whom: number) => {
      const listeners = process.listeners('SIGTSTP');
      process.removeAllListeners('SIGTSTP');
      process.stdout.write(USUAL_SCREEN);
      process.stdin.setRawMode(false);
      // With no listener the signal stops the process here. Where no shell could continue it, it is ignored.
      process.kill(whom, 'SIGTSTP');
      // After `bg`, this stops it again until it has the terminal.
      process.stdin.setRawMode(true);
      process.stdout.write(ALTERNATE_SCREEN);
      for (const listener of listeners) process.on('SIGTSTP', listener);
      resume();
    },
    [resume],
  );
  useInput(useCallback((input, { ctrl }) => ctrl && input === 'z' && suspend(WHOLE_JOB), [suspend]));
  useEffect(() => {
    const stop = (): void => suspend(process.pid);
    process.on('SIGTSTP', stop).on('SIGCONT', resume);
    return () => void process.off('SIGTSTP', stop).off('SIGCONT', resume);
  }, [suspend, resume]);
  return null;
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
    <>
      {process.platform !== 'win32' && <JobControl />}
      <App
        stage={stage}
        services={services}
        firstPage={firstPage}
        onLeave={() => ink.unmount()}
        onInterrupt={() => stopBy('SIGINT')}
      />
    </>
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
