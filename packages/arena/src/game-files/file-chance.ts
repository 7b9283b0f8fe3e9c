import { type Random, shuffled } from '@parlor/core';
import type { FileChance } from './game-file.ts';
import { BrokenRule, described } from './mistake.ts';
import { isList } from './values.ts';

const MOST_SIDES = 2 ** 32;

/** One call of `chance`, for the log. */
export type Draw = { readonly die: number } | { readonly pick: unknown } | { readonly shuffle: unknown };

/** Its members need no `this`, since authors take them apart: `{ die }`. `draws` gathers what was drawn. */
export function fileChance(random: Random, draws?: Draw[]): FileChance {
  return {
    die: (sides) => {
      if (!Number.isInteger(sides) || sides < 1 || sides > MOST_SIDES)
        throw new BrokenRule(`called chance.die(${described(sides)}). Give the number of sides, such as 6.`);
      const die = random.below(sides) + 1;
      draws?.push({ die });
      return die;
    },
    pick: (list) => {
      if (!isList(list) || list.length === 0)
        throw new BrokenRule(`called chance.pick(${described(list)}). Give a list that is not empty.`);
      const pick = list[random.below(list.length)];
      draws?.push({ pick });
      return pick;
    },
    shuffle: (list) => {
      if (!isList(list)) throw new BrokenRule(`called chance.shuffle(${described(list)}). Give a list.`);
      const order = shuffled(list, random);
      draws?.push({ shuffle: [...order] });
      return order;
    },
  };
}
