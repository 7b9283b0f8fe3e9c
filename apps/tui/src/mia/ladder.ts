import type { Scene } from '@parlor/boards/mia';
import { percent } from '@parlor/core';
import { chanceOfAtLeast, isHigher, MIA, type Value, VALUES } from '@parlor/core/mia';
import {
  bar,
  type Canvas,
  COLOURS,
  fit,
  highlighted,
  type Line,
  muted,
  seatChip,
  strong,
  tinted,
} from '../canvas/index.ts';

/** Rungs at least this wide have room for a bar of their odds. */
const WIDE = 32;
const BAR = 7;

function rung(value: Value, beaten: boolean, picked: boolean): Line {
  if (picked) return [highlighted(`▸${value} `, beaten ? COLOURS.bad : COLOURS.accent)];
  return [
    beaten ? muted(`·${value} `) : strong(` ${value} `, value === MIA ? COLOURS.accent : COLOURS.bright),
  ];
}

function odds(value: Value, beaten: boolean, width: number): Line {
  const chance = chanceOfAtLeast(value);
  const figure = tinted(`${fit(percent(chance), 4, 'right')} `, beaten ? COLOURS.rule : COLOURS.muted);
  return width < WIDE ? [figure] : [...bar(chance, BAR, beaten ? COLOURS.rule : COLOURS.good), ' ', figure];
}

function remarks(value: Value, { announcements, names, dice, ending }: Scene, width: number): Line {
  const said = announcements.findLast((announcement) => announcement.value === value);
  const rolled = value === dice;
  if (said === undefined) {
    if (rolled) return [strong(ending ? '◂ shown' : '◂ your roll', COLOURS.good)];
    return value === MIA ? [tinted('Mia', COLOURS.accent)] : [];
  }
  const how = said.looked ? muted(' looked') : tinted(' blind ', COLOURS.accent);
  const name = width < WIDE ? [] : [` ${fit(names[said.seat], width - WIDE + 3)}`];
  return [seatChip(said.seat), ...name, how, strong(rolled ? '◂' : '', COLOURS.good)];
}

/** The 21 values from Mia down, with the chance of rolling each or higher, and who announced which. */
export function paintLadder(canvas: Canvas, scene: Scene, picked: Value | undefined): void {
  const standing = scene.ending ? null : (scene.announcements.at(-1)?.value ?? null);
  canvas.lines(
    VALUES.toReversed().map((value) => {
      const beaten = !isHigher(value, standing);
      return [
        ...rung(value, beaten, value === picked),
        ...odds(value, beaten, canvas.width),
        ...remarks(value, scene, canvas.width),
      ];
    }),
  );
}
