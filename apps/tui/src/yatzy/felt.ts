import type { Scene } from '@parlor/boards/yatzy';
import { DICE_COUNT } from '@parlor/core/yatzy';
import { type Canvas, COLOURS, highlighted, type Line, mix, strong, tinted } from '../canvas/index.ts';
import { DIE, paintDie } from '../widgets/index.ts';
import type { Move } from './use-move.ts';

const GAP = 2;
/** A die and the label under it. */
const ROW_HEIGHT = DIE.height + 1;
const IN_THE_AIR = mix(COLOURS.ivory, COLOURS.felt, 0.35);
const LABEL = mix(COLOURS.text, COLOURS.felt, 0.3);

const rowWidth = (dice: number): number => dice * (DIE.width + GAP) - GAP;

/** How many dice lie in each row, on a felt of that width. */
const rowsFor = (width: number): number[] => (width >= rowWidth(DICE_COUNT) + 2 ? [DICE_COUNT] : [3, 2]);

export const feltHeight = (width: number, roomy: boolean): number =>
  rowsFor(width).length * ROW_HEIGHT + (roomy ? 2 : 0);

/** The die's key, and whether it is kept. */
function labelOf(die: number, scene: Scene, move: Move | undefined): Line {
  if (move === undefined) return scene.kept[die] ? [strong('kept', COLOURS.accent)] : [];
  if (scene.throwsLeft === 0) return [];
  const text = `[${die + 1}]${move.kept[die] ? ' kept' : ''}`;
  if (move.box === undefined && die === move.die) return [highlighted(text, COLOURS.ivory)];
  return [move.kept[die] ? strong(text, COLOURS.accent) : tinted(text, LABEL)];
}

export function paintFelt(canvas: Canvas, scene: Scene, move: Move | undefined): void {
  canvas.fill(canvas.coloured ? COLOURS.felt : COLOURS.page);
  const rows = rowsFor(canvas.width);
  let die = 0;
  rows.forEach((count, row) => {
    const strip = canvas.centre({ width: rowWidth(count), height: rows.length * ROW_HEIGHT });
    for (let column = 0; column < count; column++, die++) {
      const place = strip.region({ x: column * (DIE.width + GAP), y: row * ROW_HEIGHT, width: DIE.width });
      const kept = (move ?? scene).kept[die];
      const fill = kept
        ? COLOURS.accent
        : scene.tumbling || scene.dice[die] === 0
          ? IN_THE_AIR
          : COLOURS.ivory;
      paintDie(place, scene.dice[die], { fill, marked: kept });
      place.centred(DIE.height, labelOf(die, scene, move));
    }
  });
}
