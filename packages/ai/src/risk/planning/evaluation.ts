import { sum } from '@parlor/core';
import type { Field } from './field.ts';
import { prospectsIn } from './race.ts';
import { setChance } from './sets.ts';
import { CALIBRATION } from './tuned.ts';
import type { Calibration } from './weights.ts';

/** A cheater doubles twice a move and takes what it touches. */
const CHEATERS_EDGE = 8;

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

/**
 * In a race to a goal, strength counts by a lower power, nearness to the goal counts too, and of a win that seems to
 * be in reach this share is left after each move up to the seat's own.
 */
const RACE = { power: 0.6, nearness: 1, unstopped: 0.7 };

/** Each seat's chance to win as the mover's move begins, with the race to the goals if there is one. */
export function chancesIn(field: Field, strengths: readonly number[]): number[] {
  const byStrength = chancesFrom(strengths);
  if (!field.hasQuests || field.turn === 0) return byStrength;
  const { mover, seats } = field;
  const prospects = prospectsIn(field);
  const hopes = byStrength.map(
    (chance, seat) => chance ** RACE.power * Math.exp(RACE.nearness * prospects[seat].nearness),
  );
  const chances = hopes.map(() => 0);
  let open = 1;
  for (let ahead = 0; ahead < seats; ahead++) {
    const seat = (mover + ahead) % seats;
    chances[seat] = open * prospects[seat].chance * RACE.unstopped ** (1 + ahead);
    open -= chances[seat];
  }
  const total = sum(hopes);
  return chances.map((chance, seat) => chance + (open * hopes[seat]) / total);
}
