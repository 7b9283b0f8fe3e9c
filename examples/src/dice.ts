import { range, SeededChance, throwDice } from '@parlor/core';
import { battleLosses, throwOdds } from '@parlor/core/risk';
import { heading, show } from './support/show.ts';

heading('Dice');
const throwOf = (count: number, seed: number): number[] =>
  throwDice(count, new SeededChance(seed).turn(0, 1));
show(
  'Dice in a throw of 1, 2 and 3',
  [1, 2, 3].map((count) => throwOf(count, 7).length),
  [1, 2, 3],
);
show('The same seed throws the same', throwOf(3, 7), throwOf(3, 7));

const faces = throwOf(1_000_000, 7);
const percents = range(6).map((face) =>
  Math.round(faces.filter((shown) => shown === face + 1).length / 10_000),
);
show('Faces 1 to 6 in a million throws, in percent', percents, [17, 17, 17, 17, 17, 17]);

show('6 3 2 against 5 3', battleLosses([6, 3, 2], [5, 3]), { attackerLoses: 1, defenderLoses: 1 });
show(
  'Of the 7776 throws of three against two, those that cost the attacker 0, 1 and 2',
  throwOdds(3, 2).map(({ count }) => count),
  [2890, 2611, 2275],
);
