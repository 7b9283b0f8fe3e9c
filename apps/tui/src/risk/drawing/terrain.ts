import { fillerOf, SEA, SIDES, type Spot, territoriesUnder, territoryAt } from '@parlor/boards/risk/land';
import { type Canvas, type Colour, COLOURS, mix } from '../../canvas/index.ts';
import type { Layout } from './layout.ts';

/** By the weight of the line up, right, down and left, as a number in base 3: none, light or heavy. */
const JOINTS = ' ╴╸╷╮┑╻┒┓╶─╾╭┬┭┎┰┱╺╼━┍┮┯┏┲┳╵╯┙│┤┥╽┧┪╰┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋';
const SEAM_DARKNESS = 0.52;

/** Land in half cells, with shallows round it and a dark seam where continents meet. */
export function paintFills(
  canvas: Canvas,
  layout: Layout,
  origin: Spot,
  fillOf: (territory: number) => Colour,
): void {
  const { continentOf } = layout;
  const colourAt = (x: number, y: number): Colour => {
    const own = territoryAt(layout, x, y);
    if (own === SEA) {
      const offCoast = SIDES.some(([across, down]) => territoryAt(layout, x + across, y + down) !== SEA);
      return offCoast ? COLOURS.shallows : COLOURS.sea;
    }
    const onSeam = [territoryAt(layout, x + 1, y), territoryAt(layout, x, y + 1)].some(
      (other) => other !== SEA && continentOf[other] !== continentOf[own],
    );
    return onSeam ? mix(fillOf(own), COLOURS.ink, SEAM_DARKNESS) : fillOf(own);
  };
  for (let row = 0; row < canvas.height; row++) {
    const y = (origin.row + row) * 2;
    for (let x = 0; x < canvas.width; x++) {
      canvas.pixels(x, row, colourAt(origin.x + x, y), colourAt(origin.x + x, y + 1));
    }
  }
}

/** Land in line characters: heavy round each continent and light within it, with waves on the sea. */
export function paintOutlines(canvas: Canvas, layout: Layout, origin: Spot): void {
  const weight = (a: number, b: number): number =>
    a === b ? 0 : a !== SEA && b !== SEA && layout.continentOf[a] === layout.continentOf[b] ? 1 : 2;
  for (let row = 0; row < canvas.height; row++) {
    for (let x = 0; x < canvas.width; x++) {
      const spot = { x: origin.x + x, row: origin.row + row };
      const [northWest, northEast, southWest, southEast] = territoriesUnder(layout, spot);
      const joint =
        weight(northWest, northEast) * 27 +
        weight(northEast, southEast) * 9 +
        weight(southWest, southEast) * 3 +
        weight(northWest, southWest);
      const wave =
        fillerOf(layout, spot.x, spot.row) === SEA && spot.row % 2 === 0 && (spot.x + spot.row * 2) % 8 === 2;
      canvas.set(x, row, wave ? '~' : JOINTS[joint], {});
    }
  }
}
