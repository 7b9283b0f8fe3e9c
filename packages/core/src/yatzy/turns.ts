import { replaced } from '../arrays.ts';
import type { Chance } from '../chance.ts';
import type { Emit, Seat } from '../game.ts';
import { throwDice } from '../random.ts';
import { type Box, sheetKindOf } from './boxes.ts';
import { type Dice, DICE_COUNT, inRisingOrder, keyOf, throwWith } from './dice.ts';
import type { YatzySettings } from './settings.ts';
import { emptySheet, filled, gainOf } from './sheet.ts';
import { type Sheet, THROWS_A_TURN, type YatzyState, type YatzyTypes, type YatzyView } from './types.ts';

type Tell = Emit<YatzyTypes> | undefined;

/** Undefined with real dice: play then stops before each throw, with no dice on the table. */
type Thrower = Chance | undefined;

const NO_DICE: Dice = [];

function moverOf({ mover }: YatzyView): Seat {
  if (mover === null) throw new Error('A finished game takes no step.');
  return mover;
}

function afterThrow(
  { turn, sheets }: Pick<YatzyView, 'turn' | 'sheets'>,
  seat: Seat,
  kept: Dice,
  throwsLeft: number,
  chance: Thrower,
  emit: Tell,
): YatzyView {
  if (chance === undefined) return { turn, mover: seat, dice: NO_DICE, kept, throwsLeft, sheets };
  const thrown = throwDice(DICE_COUNT - kept.length, chance.turn(seat, turn));
  const { dice } = throwWith(keyOf(kept) + keyOf(thrown));
  emit?.({ type: 'throw', seat, turn, kept, thrown, dice, throwsLeft });
  return { turn, mover: seat, dice, kept, throwsLeft, sheets };
}

const startTurn = (
  turn: number,
  seat: Seat,
  sheets: readonly Sheet[],
  chance: Thrower,
  emit: Tell,
): YatzyView => afterThrow({ turn, sheets }, seat, NO_DICE, THROWS_A_TURN - 1, chance, emit);

const ended = ({ turn, dice }: YatzyView, sheets: readonly Sheet[]): YatzyView => ({
  turn,
  mover: null,
  dice,
  kept: NO_DICE,
  throwsLeft: 0,
  sheets,
});

/** Takes the mover's new sheet, and hands the dice to the next player who is still in the game. */
function endTurn({ view, settings }: YatzyState, sheet: Sheet, chance: Thrower, emit: Tell): YatzyView {
  const mover = moverOf(view);
  const sheets = replaced(view.sheets, mover, sheet);
  for (let next = mover + 1; next <= mover + sheets.length; next++) {
    const seat = next % sheets.length;
    const turn = seat > mover ? view.turn : view.turn + 1;
    if (turn <= sheetKindOf(settings).boxes.length && !sheets[seat].forfeited)
      return startTurn(turn, seat, sheets, chance, emit);
  }
  return ended(view, sheets);
}

export function firstThrow(
  seats: readonly unknown[],
  settings: YatzySettings,
  chance: Thrower,
  emit: Tell,
): YatzyView {
  const sheets = seats.map(() => emptySheet(settings));
  return startTurn(1, 0, sheets, chance, emit);
}

export const throwAgain = (view: YatzyView, keep: Dice, chance: Thrower, emit: Tell): YatzyView =>
  afterThrow(view, moverOf(view), inRisingOrder(keep), view.throwsLeft - 1, chance, emit);

export function fillBox(state: YatzyState, box: Box, chance: Thrower, emit: Tell): YatzyView {
  const { view, settings } = state;
  const seat = moverOf(view);
  const { dice } = view;
  const gain = gainOf(view.sheets[seat], dice, box, settings);
  const { points, bonus, yahtzeeBonus, joker } = gain;
  emit?.(
    joker ? { type: 'score', seat, box, dice, points, joker } : { type: 'score', seat, box, dice, points },
  );
  if (bonus > 0) emit?.({ type: 'bonus', seat, points: bonus });
  if (yahtzeeBonus > 0) emit?.({ type: 'yahtzee-bonus', seat, points: yahtzeeBonus });
  return endTurn(state, filled(view.sheets[seat], box, gain), chance, emit);
}

export function forfeit(state: YatzyState, chance: Thrower, emit: Tell): YatzyView {
  const { view } = state;
  const seat = moverOf(view);
  emit?.({ type: 'forfeit', seat });
  return endTurn(state, { ...view.sheets[seat], forfeited: true }, chance, emit);
}

/** After a forfeit the last player fills his sheet, for its score. After a resignation he has won at once. */
export function resign(state: YatzyState, seat: Seat, chance: Thrower, emit: Tell): YatzyView {
  const { view } = state;
  const sheets = replaced(view.sheets, seat, { ...view.sheets[seat], forfeited: true });
  emit?.({ type: 'forfeit', seat });
  if (sheets.filter(({ forfeited }) => !forfeited).length < 2) return ended(view, sheets);
  return seat === view.mover ? endTurn(state, sheets[seat], chance, emit) : { ...view, sheets };
}
