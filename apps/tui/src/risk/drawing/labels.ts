import {
  cheapest,
  fillerOf,
  type Ground,
  LABEL_WIDTH,
  labelStart,
  type Lettering,
  type Spot,
  spotsAround,
} from '@parlor/boards/risk/land';
import { clamp } from '@parlor/core';
import { widthOf } from '../../canvas/index.ts';
import { abbreviate } from './abbreviate.ts';

/** A name cut shorter than this tells nothing. */
const SHORTEST_NAME = 5;
const LONGEST_NAME = 20;

/** Words on the map, from their first cell. */
export interface Caption extends Spot {
  readonly text: string;
}

/** Lower the more of its own land lies round the cell. */
function exposure(ground: Ground, own: number, spot: Spot): number {
  let inland = 0;
  for (const { x, row } of spotsAround(spot, 4, 1)) {
    if (fillerOf(ground, x, row) === own) inland += 5 - Math.abs(x - spot.x);
  }
  return -inland;
}

/** The name on its own land, as nearly centred on the cell as that allows. */
function nameAt(
  ground: Ground,
  lettering: Lettering,
  own: number,
  name: string,
  spot: Spot,
): Caption | undefined {
  const { x, row } = spot;
  const usable = (column: number): boolean =>
    fillerOf(ground, column, row) === own && lettering.hasRoom({ x: column, row }, 1);
  if (!usable(x)) return undefined;
  let [first, last] = [x, x];
  while (usable(first - 1)) first--;
  while (usable(last + 1)) last++;
  const room = Math.min(LONGEST_NAME, last - first + 1);
  if (room < Math.min(SHORTEST_NAME, widthOf(name))) return undefined;
  const text = abbreviate(name, room);
  return { x: clamp(x - (widthOf(text) >> 1), first, last + 1 - widthOf(text)), row, text };
}

const illegibility = (name: Caption | undefined): number =>
  name === undefined ? 0 : -4 * widthOf(name.text) - (name.text.endsWith('…') ? 0 : 25);

/**
 * Moves each label to the heart of its land, or to where its name fits best above or below it.
 * `names` has undefined for a territory that is to go without.
 */
export function settleLabels(
  ground: Ground,
  lettering: Lettering,
  anchors: readonly Spot[],
  names: readonly (string | undefined)[],
): { anchors: Spot[]; names: (Caption | undefined)[] } {
  const settled = anchors.map((start, own) => {
    const name = names[own];
    lettering.mark(labelStart(start), LABEL_WIDTH, false);
    const options = spotsAround(start, 2, 1)
      .filter(({ x, row }) => [x - 1, x, x + 1].every((column) => fillerOf(ground, column, row) === own))
      .filter((anchor) => lettering.hasRoom(labelStart(anchor), LABEL_WIDTH))
      .map((anchor) => {
        const beside = [anchor.row - 1, anchor.row + 1].map((row) =>
          name === undefined ? undefined : nameAt(ground, lettering, own, name, { x: anchor.x, row }),
        );
        return { anchor, name: cheapest(beside, illegibility) };
      });
    const best = cheapest(options, ({ anchor, name: caption }) => {
      const nameBelow = caption !== undefined && caption.row > anchor.row;
      const moved = Math.abs(anchor.x - start.x) / 2 + Math.abs(anchor.row - start.row);
      return exposure(ground, own, anchor) + illegibility(caption) + moved + (nameBelow ? 12 : 0);
    }) ?? { anchor: start, name: undefined };
    lettering.mark(labelStart(best.anchor), LABEL_WIDTH);
    if (best.name !== undefined) lettering.mark(best.name, widthOf(best.name.text));
    return best;
  });
  return { anchors: settled.map(({ anchor }) => anchor), names: settled.map(({ name }) => name) };
}
