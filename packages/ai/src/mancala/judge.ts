import { sum } from '@parlor/core';
import type { MancalaView, PowerUp } from '@parlor/core/mancala';

/** Added to a final margin, so that a sure win is not risked for a few more stones. */
const WIN = 10;

// The worth of the move and of each power-up, as a share of the stones in the holes.
const TURN_WITH_RELAYS = 0.12;
const POWER_UP: Readonly<Record<PowerUp, number>> = { 'continue-turn': 0.1, 'double-points': 0.14 };
/** A stone on one's own side, which a sweep may bring home. */
const OWN_STONE = 0.2;
const TURN_IN_KALAH = 1;

/** 1 if south is to move, else −1. */
export const signOf = (view: MancalaView): number => (view.toMove === 'south' ? 1 : -1);

/** South's points less north's. */
export const leadOf = ({ points }: MancalaView): number => points[0] - points[1];

/** What the power-ups are worth, as a share of the stones in the holes. */
export function shareOf(powerUps: readonly PowerUp[]): number {
  let share = 0;
  for (const powerUp of powerUps) share += POWER_UP[powerUp];
  return share;
}

/** The weaker bots' guess at how far south will end ahead of north. */
export function judge(view: MancalaView): number {
  const { mode, south, north, toMove, powerUps, inForce } = view;
  const lead = leadOf(view);
  if (toMove === null) return lead + WIN * Math.sign(lead);
  const sign = signOf(view);
  const southern = sum(south);
  const northern = sum(north);
  if (mode === 'kalah') return lead + OWN_STONE * (southern - northern) + sign * TURN_IN_KALAH;
  const prospects =
    sign * (TURN_WITH_RELAYS + shareOf(inForce)) + shareOf(powerUps[0]) - shareOf(powerUps[1]);
  return lead + prospects * (southern + northern);
}
