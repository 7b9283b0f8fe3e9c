import type { Bot } from '@parlor/core';
import { announce, CHECK, LOOK, type MiaTypes, ROLL, type Value } from '@parlor/core/mia';

interface Strategy {
  readonly checks: (standing: Value) => boolean;
  readonly announces: (roll: Value, standing: Value | null) => Value;
}

/** A bot that always looks, and goes by nothing but its roll and the standing announcement. */
export const botPlaying = ({ checks, announces }: Strategy): Bot<MiaTypes> => ({
  decide: ({ phase, standing, roll }) => {
    if (phase === 'check-or-roll') return standing !== null && checks(standing) ? CHECK : ROLL;
    return roll === null ? LOOK : announce(announces(roll, standing));
  },
});
