import { clamp } from '@parlor/core';

interface Progress {
  /** `share` runs from 0 to 1. The label tells what is being done, such as "Solving Yatzy". */
  readonly update: (share: number, label: string) => void;
  /** Wipes the bar. Call it before anything else is printed. */
  readonly end: () => void;
}

interface ProgressTerminal {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly write: (text: string) => unknown;
}

const FRAME_MS = 100;
const WIDEST_BAR = 20;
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

/** A bar with the time left, if standard error is a terminal. Nothing is drawn before the first update. */
export function startProgress(
  terminal: ProgressTerminal = process.stderr,
  now: () => number = () => performance.now(),
): Progress {
  let paceFrom: { readonly share: number; readonly time: number } | undefined;
  let latest = 0;
  let drawnAt = -Infinity;
  return {
    update: (share, label) => {
      if (!terminal.isTTY) return;
      const time = now();
      // Start-up, and work that was done before, say nothing of the pace. A falling share is a new job.
      if (paceFrom === undefined || latest === 0 || share < latest) paceFrom = { share, time };
      latest = share;
      if (time - drawnAt < FRAME_MS) return;
      drawnAt = time;
      const left = ((time - paceFrom.time) * (1 - share)) / (share - paceFrom.share);
      const facts = [`${Math.floor(share * 100)}%`.padStart(4), label];
      if (share > paceFrom.share) facts.push(`${spellDuration(left)} left`);
      terminal.write(`\r${lineOf(share, facts.join(' · '), terminal.columns || 80)}${WIPE_REST}`);
    },
    end: () => {
      if (paceFrom) terminal.write(`\r${WIPE_REST}`);
    },
  };
}
