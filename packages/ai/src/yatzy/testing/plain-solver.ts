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
  type YatzyAction,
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

/** A sheet between turns. `upper` stops at the mark. */
interface PlainSheet {
  readonly open: readonly Box[];
  readonly upper: number;
  readonly yahtzeeScored?: boolean;
  readonly total: number;
}

/** The sheets that the dice can make. It shares nothing with the real solver, and has its own joker rule. */
function fillings(sheet: PlainSheet, dice: Dice, settings: YatzySettings): PlainSheet[] {
  const { open, upper, yahtzeeScored = false, total } = sheet;
  const [kind, mark] = [sheetKindOf(settings), settings['bonus-at']];
  const joker =
    kind.name === 'yahtzee' &&
    settings.joker === 'forced' &&
    !open.includes('yahtzee') &&
    new Set(dice).size === 1;
  const free = settings.order === 'forced' ? open.slice(0, 1) : open;
  const tiers = joker ? [dice[0], undefined].map((face) => free.filter((box) => faceOf(box) === face)) : [];
  return (tiers.find((boxes) => boxes.length > 0) ?? free).map((box) => {
    const points = (joker ? JOKER_POINTS[box] : undefined) ?? kind.scoreOf(dice, box);
    const reached = Math.min(mark, upper + (faceOf(box) ? points : 0));
    const bonus = upper < mark && reached === mark ? kind.bonus : 0;
    return {
      open: open.filter((other) => other !== box),
      upper: reached,
      yahtzeeScored: yahtzeeScored || (box === 'yahtzee' && points > 0),
      total: total + points + bonus + (joker && yahtzeeScored ? 100 : 0),
    };
  });
}

const KEEPS = new Map(THROWS.map(({ dice }) => [dice, keepsOf(dice)]));

/** What kept dice are worth with one, two and three throws to come, if the turn is played for the best sheet. */
function keepsWorth(
  sheet: PlainSheet,
  settings: YatzySettings,
  worth: (filled: PlainSheet) => number,
): ((kept: Dice) => number)[] {
  const byThrows = [afterThrowing((dice) => Math.max(...fillings(sheet, dice, settings).map(worth)))];
  for (const rethrow of [0, 1]) {
    const later = byThrows[rethrow];
    byThrows.push(afterThrowing((dice) => Math.max(later(dice), ...(KEEPS.get(dice) ?? []).map(later))));
  }
  return byThrows;
}

/** The points to come, by plain recursion. */
export function plainSolver(settings: YatzySettings): ToCome {
  const known = new Map<string, number>();
  const worth = ({ open, upper, yahtzeeScored = false, total }: PlainSheet): number =>
    total + toCome(open, upper, yahtzeeScored);
  const toCome: ToCome = (open, upper, yahtzeeScored) => {
    if (open.length === 0) return 0;
    const key = `${open.join()} ${upper} ${yahtzeeScored}`;
    const value =
      known.get(key) ?? keepsWorth({ open, upper, yahtzeeScored, total: 0 }, settings, worth)[2]([]);
    known.set(key, value);
    return value;
  };
  return toCome;
}

/** The chance that each move leaves in a game for two, by plain search to its end. A tie counts half. */
export function plainDuel(
  own: PlainSheet,
  rival: PlainSheet,
  settings: YatzySettings,
): (dice: Dice, throwsLeft: number, action: YatzyAction) => number {
  const known = new Map<string, number>();
  function afterTurn(mine: PlainSheet, next: PlainSheet): number {
    if (next.open.length === 0) return mine.total === next.total ? 0.5 : Number(mine.total > next.total);
    const sheets = [mine, next].map(
      ({ open, upper, yahtzeeScored }) => `${open.join()} ${upper} ${yahtzeeScored}`,
    );
    const key = `${sheets.join()} ${mine.total - next.total}`;
    const theirs = known.get(key) ?? keepsWorth(next, settings, (filled) => afterTurn(filled, mine))[2]([]);
    known.set(key, theirs);
    return 1 - theirs;
  }
  const keeps = keepsWorth(own, settings, (filled) => afterTurn(filled, rival));
  return (dice, throwsLeft, action) => {
    if ('keep' in action) return keeps[throwsLeft - 1](action.keep);
    const [filled] = fillings(own, dice, settings).filter(({ open }) => !open.includes(action.score));
    return afterTurn(filled, rival);
  };
}
