import { type Seat, sum } from '@parlor/core';
import type { Field } from './field.ts';
import { CALIBRATION } from './tuned.ts';
import type { Calibration } from './weights.ts';

/** A cheater doubles twice a move and takes what it touches. */
const CHEATERS_EDGE = 8;

/** By the number of cards: the chance that they hold a set. */
export const setChance = (cards: number): number =>
  cards < 3 ? 0 : cards === 3 ? 1 / 3 : cards === 4 ? 7 / 9 : 1;

/** Each seat's strength in armies, as the mover's move begins; 0 for one that is out. */
export function strengthsOf(field: Field, calibration = CALIBRATION): number[] {
  const { seats, owner, armies, cards, setValue } = field;
  const strengths: number[] = [];
  for (let seat = 0; seat < seats; seat++) strengths.push(0);
  for (let place = 0; place < field.size; place++) {
    if (armies[place] > strengths[owner[place]]) strengths[owner[place]] = armies[place];
  }
  const { playersLeft } = field;
  for (let ahead = 0, waits = 0; ahead < seats; ahead++) {
    const seat = (field.mover + ahead) % seats;
    if (field.playing[seat] === 0) {
      strengths[seat] = 0;
      continue;
    }
    const due = field.income(seat) + setChance(cards[seat]) * setValue;
    const strength =
      calibration.base +
      field.troops[seat] +
      calibration.stack * strengths[seat] +
      calibration.land * field.lands[seat] +
      calibration.bonus * field.bonus[seat] +
      (calibration.card * cards[seat] * setValue) / 3 +
      (calibration.tempo * due) / ++waits / Math.sqrt(playersLeft - 1 || 1);
    strengths[seat] = Math.max(1, strength) * (field.terms.rights[seat].cheat ? CHEATERS_EDGE : 1);
  }
  return strengths;
}

/** Each seat's estimated chance to win. */
export function chancesFrom(
  strengths: readonly number[],
  { steepness, dominance }: Calibration = CALIBRATION,
): number[] {
  const all = sum(strengths);
  const powers = strengths.map(
    (strength) => strength ** steepness * Math.exp(dominance * (strength / all) ** 3),
  );
  const total = sum(powers);
  return powers.map((power) => power / total);
}

export const chanceToWin = (field: Field, seat: Seat): number => chancesFrom(strengthsOf(field))[seat];
