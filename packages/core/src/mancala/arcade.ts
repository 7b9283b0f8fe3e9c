import * as z from 'zod';
import type { Random } from '../random.ts';

export const POWER_UPS = ['continue-turn', 'double-points'] as const;
export const powerUpSchema = z.enum(POWER_UPS);
export type PowerUp = z.infer<typeof powerUpSchema>;

export const NO_POWER_UPS: readonly PowerUp[] = [];

export const SPECIAL_STONES = ['half-hand', 'reverse', 'switch-sides'] as const;
export const specialStoneSchema = z.enum(SPECIAL_STONES);
export type SpecialStone = z.infer<typeof specialStoneSchema>;

/** One chosen hole in this many yields a special stone. */
export const HOLES_A_SPECIAL_STONE = 10;

export const ARCADE_TITLES: Readonly<Record<PowerUp | SpecialStone, string>> = {
  'continue-turn': 'Continue Turn',
  'double-points': 'Double Points',
  'half-hand': 'Half Hand',
  reverse: 'Reverse',
  'switch-sides': 'Switch Sides',
};

export function drawSpecialStone(random: Random): SpecialStone | undefined {
  const drawn = random.below(HOLES_A_SPECIAL_STONE * SPECIAL_STONES.length);
  return drawn < SPECIAL_STONES.length ? SPECIAL_STONES[drawn] : undefined;
}
