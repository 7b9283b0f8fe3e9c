import { MIA_RANK } from './ranks.ts';

/** What the end of a round does to a player's lead: his points, less the average of the others'. */
export interface Stakes {
  /** How many take part in the round. */
  readonly playing: number;
  /** When one other player is penalised. */
  readonly spared: number;
  readonly ownMia: number;
  readonly othersMia: number;
}

export const PENALISED = -1;

/** The lead is over all the `seats`, which may include some who are out. */
export function stakesOf(playing: number, seats = playing): Stakes {
  const spared = 1 / (seats - 1);
  return { playing, spared, ownMia: (playing - 1) * spared, othersMia: PENALISED + (playing - 2) * spared };
}

export const blend = (chance: number, ifSo: number, ifNot: number): number =>
  chance * ifSo + (1 - chance) * ifNot;

/** What lifting the cup is worth to the player `place` turns after the announcer, given the chance of a lie. */
export function worthShown(stakes: Stakes, place: number, claim: number, lie: number): number {
  const { spared, ownMia, othersMia } = stakes;
  if (place === 0) return blend(lie, PENALISED, claim === MIA_RANK ? ownMia : spared);
  if (claim === MIA_RANK) return blend(lie, spared, othersMia);
  return place === 1 ? blend(lie, spared, PENALISED) : spared;
}
