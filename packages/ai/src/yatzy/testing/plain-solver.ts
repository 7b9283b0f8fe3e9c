import { sum } from '@parlor/core';
import {
  type Box,
  type Dice,
  faceOf,
  FACES,
  keepsOf,
  keyOf,
  sheetKindOf,
  THROWS,
  type YatzySettings,
} from '@parlor/core/yatzy';

type ToCome = (open: readonly Box[], upper: number, yahtzeeScored: boolean) => number;

const JOKER_POINTS: Partial<Record<Box, number>> = {
  'full-house': 25,
  'small-straight': 30,
  'large-straight': 40,
};

/** The mean worth of kept dice, once the others are thrown. */
function afterThrowing(worth: (dice: Dice) => number): (kept: Dice) => number {
  const known = new Map(THROWS.map(({ dice }) => [keyOf(dice), worth(dice)]));
  return function mean(kept: Dice): number {
    const key = keyOf(kept);
    const value = known.get(key) ?? sum(FACES.map((face) => mean([...kept, face]))) / FACES.length;
    known.set(key, value);
    return value;
  };
}

/** The points to come by plain recursion. It shares nothing with the real solver, and has its own joker rule. */
export function plainSolver(settings: YatzySettings): ToCome {
  const kind = sheetKindOf(settings);
  const mark = settings['bonus-at'];
  const known = new Map<string, number>();

  function ending(open: readonly Box[], upper: number, scored: boolean, dice: Dice): number {
    const joker =
      kind.name === 'yahtzee' &&
      settings.joker === 'forced' &&
      !open.includes('yahtzee') &&
      new Set(dice).size === 1;
    const free = settings.order === 'forced' ? open.slice(0, 1) : open;
    const tiers = joker ? [dice[0], undefined].map((face) => free.filter((box) => faceOf(box) === face)) : [];
    const worths = (tiers.find((boxes) => boxes.length > 0) ?? free).map((box) => {
      const points = (joker ? JOKER_POINTS[box] : undefined) ?? kind.scoreOf(dice, box);
      const reached = Math.min(mark, upper + (faceOf(box) ? points : 0));
      const bonus = upper < mark && reached === mark ? kind.bonus : 0;
      const left = open.filter((other) => other !== box);
      return points + bonus + toCome(left, reached, scored || (box === 'yahtzee' && points > 0));
    });
    return Math.max(...worths) + (joker && scored ? 100 : 0);
  }

  const toCome: ToCome = (open, upper, scored) => {
    const key = `${open.join()} ${upper} ${scored}`;
    const earlier = open.length === 0 ? 0 : known.get(key);
    if (earlier !== undefined) return earlier;
    let kept = afterThrowing((dice) => ending(open, upper, scored, dice));
    for (let rethrow = 0; rethrow < 2; rethrow++) {
      const later = kept;
      kept = afterThrowing((dice) => Math.max(later(dice), ...keepsOf(dice).map(later)));
    }
    known.set(key, kept([]));
    return kept([]);
  };
  return toCome;
}
