import { range } from '@parlor/core';
import { MIA_RANK } from './ranks.ts';

/** What the end of a round does to a player's lead: his points, less the average of the others'. */
export interface Stakes {
  /** How many take part in the round. */
  readonly playing: number;
  /** When one other player is penalised. */
  readonly spared: number;
  readonly ownMia: number;
  readonly othersMia: number;
  /** What later rounds add, by a player's place in the next one. Where the order is drawn, nothing. */
  readonly later: readonly number[];
}

export const PENALISED = -1;

/** The lead is over all the `seats`, which may include some who are out. */
export function stakesOf(playing: number, seats = playing, later = range(playing).map(() => 0)): Stakes {
  const spared = 1 / (seats - 1);
  return {
    playing,
    spared,
    ownMia: (playing - 1) * spared,
    othersMia: PENALISED + (playing - 2) * spared,
    later,
  };
}

/** What it comes to for the one who is penalised alone. */
export const lossOf = ({ later }: Stakes): number => PENALISED + later[0];

export const blend = (chance: number, ifSo: number, ifNot: number): number =>
  chance * ifSo + (1 - chance) * ifNot;

/** What lifting the cup is worth to the player `place` turns after the announcer, given the chance of a lie. */
export function worthShown(stakes: Stakes, place: number, claim: number, lie: number): number {
  const { playing, spared, ownMia, othersMia, later } = stakes;
  // A liar starts the next round. After the truth, the player after him does.
  const ifLie = (place === 0 ? PENALISED : spared) + later[place];
  const next = later[(place + playing - 1) % playing];
  if (claim === MIA_RANK) return blend(lie, ifLie, (place === 0 ? ownMia : othersMia) + next);
  const ifTrue = (place === 1 ? PENALISED : spared) + next;
  // Blending equal values could round them.
  return ifLie === ifTrue ? ifLie : blend(lie, ifLie, ifTrue);
}
