import { assignmentsOf, parseSettings, PERSON, type SpelledSettings } from '@parlor/core';
import { mancala, type MancalaSettings, type MancalaTypes, USUAL_HOLES } from '@parlor/core/mancala';
import type { TableTraits } from '../common/index.ts';
import { beats } from './sowing.ts';

export * from './preview.ts';
export * from './scene.ts';
export * from './sowing.ts';

const SEARCHING_BOTS = ['easy', 'medium', 'hard', 'master', 'search'];

/** From the standard opening with relays, a searching bot that starts can win before the person has moved. */
function defaultsFor(given: SpelledSettings, players: readonly string[]): SpelledSettings {
  const outmatched = players.includes(PERSON) && players.some((player) => SEARCHING_BOTS.includes(player));
  if (!outmatched || Object.hasOwn(given, 'opening')) return {};
  return parseSettings(mancala.settings, [...assignmentsOf(given), 'opening=balanced']).ok
    ? { opening: 'balanced' }
    : {};
}

function advice({ mode, holes, stones, opening }: MancalaSettings): string | undefined {
  if (mode === 'kalah' || opening === 'balanced') return undefined;
  if (holes !== USUAL_HOLES)
    return 'With relays, a searching bot that starts often wins in its first turn. For a contest, try mode kalah.';
  return mode === 'traditional' && stones === 4 && opening === 'standard'
    ? 'The traditional game is solved: with four stones, the starter can win in the first turn. Against easy and above, try opening balanced or mode kalah.'
    : 'With relays, a searching bot that starts often wins in its first turn. For a contest, try opening balanced, with four stones, or mode kalah.';
}

export const mancalaTraits: TableTraits<MancalaTypes> = { beats, defaultsFor, advice };
