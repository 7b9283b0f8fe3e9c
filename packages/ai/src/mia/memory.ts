import { range, replaced, type Seat } from '@parlor/core';
import { type Announcement, isHigher, type MiaEvent, type MiaSettings } from '@parlor/core/mia';
import { type Claim, standingClaim } from './claim.ts';
import { afterAnswer, afterClaim, afterShowing, type Habits, isRead, STRANGER } from './habits.ts';
import { solutionIn } from './solution.ts';
import { PENALISED, stakesOf } from './stakes.ts';
import type { Style } from './style.ts';

/** The lead that may be lost on reading opponents. It bounds what one who feigns a habit can win. */
const ALLOWANCE = { first: 25, most: 100, eachRound: 0.01 };

/** All that the master has gathered from a match's events. */
export interface Memory {
  readonly seat: Seat;
  /** By seat. Its own stay a stranger's. */
  readonly habits: readonly Habits[];
  readonly settings: MiaSettings;
  readonly round: number;
  readonly playing: number;
  readonly announcements: readonly Announcement[];
  readonly allowance: number;
  /** Whether it may depart from the equilibrium in this round. */
  readonly departing: boolean;
}

export const emptyMemory = (seat: Seat, seats: number, settings: MiaSettings): Memory => ({
  seat,
  habits: range(seats).map(() => STRANGER),
  settings,
  round: 1,
  playing: seats,
  announcements: [],
  allowance: ALLOWANCE.first,
  departing: false,
});

type Lesson = (habits: Habits, sound: Style, claim: Claim) => Habits;

/** Learns something of a seat from the standing claim. */
function noted(memory: Memory, seat: Seat, lesson: Lesson): Memory {
  const claim = standingClaim(memory.announcements);
  if (claim === undefined || seat === memory.seat) return memory;
  const { style } = solutionIn(memory.settings, memory.round, memory.playing);
  const habits = lesson(memory.habits[seat], style, claim);
  return { ...memory, habits: replaced(memory.habits, seat, habits) };
}

function charged(memory: Memory, losers: readonly Seat[]): Memory {
  const own = Number(losers.includes(memory.seat));
  const gain = own * PENALISED + (losers.length - own) * stakesOf(memory.playing).spared;
  const allowance = memory.allowance + ALLOWANCE.eachRound + (memory.departing ? gain : 0);
  return { ...memory, allowance: Math.min(allowance, ALLOWANCE.most) };
}

/** A claim is counted only once it has been answered, so that it is not evidence against itself. */
export function remember(memory: Memory, event: MiaEvent): Memory {
  switch (event.type) {
    case 'round-started': {
      const departing = memory.allowance > 0 && event.order.some((seat) => isRead(memory.habits[seat]));
      return { ...memory, round: event.round, playing: event.order.length, announcements: [], departing };
    }
    case 'announced':
      return { ...memory, announcements: [...memory.announcements, event] };
    case 'rolled': {
      const announcer = memory.announcements.at(-1)?.seat;
      if (announcer === undefined) return memory;
      return noted(noted(memory, announcer, afterClaim), event.seat, (...seen) =>
        afterAnswer(...seen, false),
      );
    }
    case 'checked':
      return noted(memory, event.seat, (...seen) => afterAnswer(...seen, true));
    case 'shown': {
      const lied = isHigher(event.announced, event.roll);
      const shown = noted(memory, event.seat, (...seen) => afterShowing(...seen, lied));
      return noted(shown, event.seat, afterClaim);
    }
    case 'penalised':
      return charged(memory, event.seats);
    default:
      return memory;
  }
}
