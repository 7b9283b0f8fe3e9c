// What the tuning and the training of Risk's bots share.
import { type Field, type Leader, Rollout } from '@parlor/ai/risk/planning';
import { SeededChance, type Stream } from '@parlor/core';
import { risk } from '@parlor/core/risk';

const MOST_TURNS = 60;

/** Deals a game onto the field and plays it. Returns the winner, or -1 if it drags on. `watch` sees each move's start. */
export function playRollout(
  field: Field,
  openers: readonly Leader[],
  leaders: readonly Leader[],
  luck: Stream,
  watch?: (hasSet: readonly boolean[]) => void,
): number {
  const dealt = risk.view(risk.setup(field.terms, new SeededChance(luck.next())), 'host');
  field.load(dealt);
  for (let placed = 0; dealt.players.some(({ toPlace }) => toPlace > placed); placed++) {
    openers.forEach((opener, seat) => {
      field.mover = seat;
      if (dealt.players[seat].toPlace > placed) field.add(opener.open(), 1);
    });
  }
  if (dealt.capitals) {
    field.capitals = leaders.map((leader, seat) => {
      field.mover = seat;
      return leader.capital();
    });
  }
  [field.mover, field.turn] = [0, 1];
  const game = new Rollout(field, leaders);
  while (field.turn <= MOST_TURNS && !game.isOver) {
    watch?.(game.hasSet);
    game.playMove(luck);
  }
  return game.isOver ? field.mover : -1;
}

/** Each value times e to the power of its shift. */
export function shifted<Values extends Readonly<Record<string, number>>>(
  values: Values,
  shifts: readonly number[],
): Values {
  const entries = Object.entries(values).map(([name, value], index): [string, number] => [
    name,
    Number((value * Math.exp(shifts[index])).toPrecision(4)),
  ]);
  return { ...values, ...Object.fromEntries(entries) };
}
