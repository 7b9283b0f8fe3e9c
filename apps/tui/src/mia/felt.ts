import type { Scene } from '@parlor/boards/mia';
import { diceOf, isHigher, spoken, type Value } from '@parlor/core/mia';
import {
  type Canvas,
  captionLine,
  type Colour,
  COLOURS,
  paintFrame,
  strong,
  tinted,
} from '../canvas/index.ts';
import { DIE, paintDie } from '../widgets/index.ts';
import { cupWidth, paintCup } from './cup.ts';

const DICE_WIDTH = 2 * DIE.width + 1;
const SHAKE = [0, -2, 1, -1, 2, -2, 1, -1, 2, -1, 1, 0];
/** The cup is off the dice by this picture of a step. */
const LIFTED_BY = 2;

/** How many pictures a step is shown in. */
export const PICTURES = SHAKE.length;

/** `picture` is undefined when nothing moves. */
export interface Motion {
  readonly picture: number | undefined;
  readonly shaking: boolean;
}

/** The faces 1 to 6, four rows each. */
const NUMERALS = [
  ['▄██  ', ' ██  ', ' ██  ', '▀▀▀▀ '],
  ['▄▀▀█▄', '  ▄█▀', '▄█▀  ', '▀▀▀▀▀'],
  ['▀▀▀█▄', ' ▄▄█▀', '   ██', '▀▀▀▀ '],
  ['██ ██', '██▄██', '   ██', '   ▀▀'],
  ['██▀▀▀', '▀▀▀█▄', '   ██', '▀▀▀▀ '],
  ['▄█▀▀ ', '██▀█▄', '██ ██', ' ▀▀▀ '],
];

const NUMERALS_WIDTH = 11;

/** A value in large figures, at the canvas's top left. */
function paintNumerals(canvas: Canvas, value: Value, colour: Colour): void {
  const [high, low] = diceOf(value).map((face) => NUMERALS[face - 1]);
  high.forEach((row, y) => canvas.put(0, y, `${row} ${low[y]}`, { colour }));
}

function paintDice(canvas: Canvas, { dice, ending }: Scene): void {
  if (dice === undefined) return;
  diceOf(dice).forEach((face, index) => paintDie(canvas.region({ x: index * (DIE.width + 1) }), face));
  canvas.centred(DIE.height, [ending ? 'shown: ' : 'your roll: ', strong(spoken(dice))]);
}

function paintClaim(canvas: Canvas, { announcements, ending }: Scene): void {
  const claim = announcements.at(-1)?.value;
  if (claim === undefined) return;
  const held = ending?.roll !== undefined && !isHigher(claim, ending.roll);
  const colour = ending === undefined ? COLOURS.accent : held ? COLOURS.good : COLOURS.bad;
  paintNumerals(canvas.region({ y: 1 }), claim, colour);
  canvas.centred(DIE.height, [tinted(ending ? 'announced' : 'to beat', COLOURS.text)]);
}

/** The cup, the dice when they may be seen, and the standing announcement, under a line on what happened. */
export function paintFelt(canvas: Canvas, scene: Scene, { picture, shaking }: Motion): void {
  canvas.fill(COLOURS.felt);
  paintFrame(canvas, COLOURS.wood);
  const felt = canvas.region({ x: 1, y: 1, width: canvas.width - 2, height: canvas.height - 2 });
  const margin = felt.height > 9 ? 1 : 0;
  felt.centred(margin, captionLine(scene.headline));

  const stage = felt.region({ y: 2 + margin, height: felt.height - 2 - 2 * margin });
  const cup = cupWidth(stage.height);
  const gap = Math.floor((stage.width - cup - DICE_WIDTH - NUMERALS_WIDTH) / 4);
  const diceAt = cup + 2 * gap;
  const y = (stage.height - DIE.height) >> 1;
  const lifted = scene.dice === undefined ? 0 : Math.min(1, (picture ?? LIFTED_BY) / LIFTED_BY);
  if (lifted === 1) paintDice(stage.region({ x: diceAt, y, width: DICE_WIDTH }), scene);
  paintClaim(stage.region({ x: diceAt + DICE_WIDTH + gap + 1, y, width: NUMERALS_WIDTH }), scene);
  const down = (stage.width - cup) >> 1;
  paintCup(stage, Math.round(down + (gap - down) * lifted) + (shaking ? SHAKE[picture ?? 0] : 0));
}
