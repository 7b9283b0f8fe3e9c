import { grouped } from '@parlor/arena/tournament';
import { clamp } from '@parlor/core';

export interface Progress {
  readonly update: (done: number, total: number) => void;
  /** Wipes the bar. Call it before anything else is printed. */
  readonly end: () => void;
}

export interface ProgressTerminal {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly write: (text: string) => unknown;
}

const FRAME_MS = 100;
const WIDEST_BAR = 30;
const WIPE_REST = '\x1b[K';

function spellDuration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function lineOf(share: number, facts: string, columns: number): string {
  // A line that reached the last column would wrap, and could not be drawn over.
  const room = columns - 1;
  const width = clamp(room - facts.length - 1, 0, WIDEST_BAR);
  const filled = Math.floor(share * width);
  return `${'█'.repeat(filled)}${'░'.repeat(width - filled)} ${facts}`.slice(0, room);
}

/**
 * A bar with the time left, if standard error is a terminal. `unit` is what is counted, such as "games".
 * The pace is measured from the first update, so work that was done before it doesn't flatter it.
 */
export function startProgress(
  unit: string,
  terminal: ProgressTerminal = process.stderr,
  now: () => number = () => performance.now(),
): Progress {
  let first: { readonly done: number; readonly time: number } | undefined;
  let drawnAt = -Infinity;
  return {
    update: (done, total) => {
      const time = now();
      if (!terminal.isTTY || time - drawnAt < FRAME_MS) return;
      first ??= { done, time };
      drawnAt = time;
      const share = total > 0 ? clamp(done / total, 0, 1) : 0;
      const left = ((time - first.time) * (total - done)) / (done - first.done);
      const facts = [
        `${Math.floor(share * 100)}%`,
        `${grouped(done)} of ${grouped(total)} ${unit}`,
        ...(done > first.done ? [`${spellDuration(left)} left`] : []),
      ];
      terminal.write(`\r${lineOf(share, facts.join(' · '), terminal.columns || 80)}${WIPE_REST}`);
    },
    end: () => {
      if (first) terminal.write(`\r${WIPE_REST}`);
    },
  };
}
