import { replaced } from '../arrays.ts';
import type { Chance } from '../chance.ts';
import type { Emit, Seat } from '../game.ts';
import { throwDice } from '../random.ts';
import { type Box, BOXES, scoreOf } from './boxes.ts';
import { type Dice, DICE_COUNT, inRisingOrder, keyOf, throwWith } from './dice.ts';
import { EMPTY_SHEET, filled } from './sheet.ts';
import { type Sheet, THROWS_A_TURN, type YatzyState, type YatzyTypes, type YatzyView } from './types.ts';

type Tell = Emit<YatzyTypes> | undefined;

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
  chance: Chance,
  emit: Tell,
): YatzyView {
  const thrown = throwDice(DICE_COUNT - kept.length, chance.turn(seat, turn));
  const { dice } = throwWith(keyOf(kept) + keyOf(thrown));
  emit?.({ type: 'throw', seat, turn, kept, thrown, dice, throwsLeft });
  return { turn, mover: seat, dice, kept, throwsLeft, sheets };
}

const startTurn = (
  turn: number,
  seat: Seat,
  sheets: readonly Sheet[],
  chance: Chance,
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
function endTurn(view: YatzyView, sheet: Sheet, chance: Chance, emit: Tell): YatzyView {
  const mover = moverOf(view);
  const sheets = replaced(view.sheets, mover, sheet);
  for (let next = mover + 1; next <= mover + sheets.length; next++) {
    const seat = next % sheets.length;
    const turn = seat > mover ? view.turn : view.turn + 1;
    if (turn <= BOXES.length && !sheets[seat].forfeited) return startTurn(turn, seat, sheets, chance, emit);
  }
  return ended(view, sheets);
}

export function firstThrow(seats: readonly unknown[], chance: Chance, emit: Tell): YatzyView {
  const sheets = seats.map(() => EMPTY_SHEET);
  return startTurn(1, 0, sheets, chance, emit);
}

export const throwAgain = (view: YatzyView, keep: Dice, chance: Chance, emit: Tell): YatzyView =>
  afterThrow(view, moverOf(view), inRisingOrder(keep), view.throwsLeft - 1, chance, emit);

export function fillBox({ view, settings }: YatzyState, box: Box, chance: Chance, emit: Tell): YatzyView {
  const seat = moverOf(view);
  const points = scoreOf(view.dice, box);
  const before = view.sheets[seat];
  const sheet = filled(before, box, points, settings);
  emit?.({ type: 'score', seat, box, dice: view.dice, points });
  if (sheet.bonus > before.bonus) emit?.({ type: 'bonus', seat, points: sheet.bonus });
  return endTurn(view, sheet, chance, emit);
}

export function forfeit(view: YatzyView, chance: Chance, emit: Tell): YatzyView {
  const seat = moverOf(view);
  emit?.({ type: 'forfeit', seat });
  return endTurn(view, { ...view.sheets[seat], forfeited: true }, chance, emit);
}

/** After a forfeit the last player fills his sheet, for its score. After a resignation he has won at once. */
export function resign(view: YatzyView, seat: Seat, chance: Chance, emit: Tell): YatzyView {
  const sheets = replaced(view.sheets, seat, { ...view.sheets[seat], forfeited: true });
  emit?.({ type: 'forfeit', seat });
  if (sheets.filter(({ forfeited }) => !forfeited).length < 2) return ended(view, sheets);
  return seat === view.mover ? endTurn(view, sheets[seat], chance, emit) : { ...view, sheets };
}
