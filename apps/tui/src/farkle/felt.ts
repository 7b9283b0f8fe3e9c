import { type Frame, placesOf } from '@parlor/boards/farkle';
import { DICE, type FarkleTypes } from '@parlor/core/farkle';
import type { MatchInfo } from '@parlor/observers';
import {
  type Canvas,
  COLOURS,
  type Line,
  lineWidth,
  mix,
  muted,
  paintFrame,
  seatChip,
  strong,
  tinted,
} from '../canvas/index.ts';
import { DIE, paintDie } from '../widgets/index.ts';
import { type Caption, decisionCaption, sceneCaption } from './caption.ts';
import type { Decision } from './use-decision.ts';

/** The dice, a row to lift the picked ones into, and a row for their keys. */
const TRAY_HEIGHT = DIE.height + 2;
const WIDEST_GAP = 3;
const FILLS = {
  setAside: mix(COLOURS.felt, COLOURS.accent, 0.4),
  tumbling: mix(COLOURS.felt, COLOURS.ivory, 0.7),
};

function paintTray(canvas: Canvas, { scene, tumbling }: Frame, decision: Decision | undefined): void {
  const { roll, setAside } = scene;
  const gap = Math.min(WIDEST_GAP, Math.floor((canvas.width - DICE * DIE.width) / (DICE - 1)));
  const pitch = DIE.width + gap;
  const tray = canvas.centre({ width: DICE * pitch - gap, height: TRAY_HEIGHT });
  const picked = decision?.places ?? placesOf(roll, scene.kept);
  const fill = tumbling ? FILLS.tumbling : scene.event?.type === 'farkled' ? COLOURS.bad : COLOURS.ivory;
  roll.forEach((face, place) => {
    const slot = tray.region({ x: place * pitch, width: DIE.width });
    if (picked.includes(place)) paintDie(slot, face, { fill: COLOURS.accent, marked: true });
    else paintDie(slot.region({ y: 1 }), face, { fill: face === 0 ? FILLS.tumbling : fill });
    if (decision?.keeps.some(({ dice }) => dice.includes(face)))
      slot.centred(TRAY_HEIGHT - 1, [muted('['), strong(String(place + 1)), muted(']')]);
  });
  const aside = tray.region({ x: roll.length * pitch });
  setAside.forEach((face, place) =>
    paintDie(aside.region({ x: place * pitch, y: 1 }), face, { fill: FILLS.setAside }),
  );
  if (setAside.length === 0) return;
  const rule = '─'.repeat(Math.max(0, (aside.width - 13) >> 1));
  aside.centred(TRAY_HEIGHT - 1, [muted(setAside.length > 1 ? `╰${rule} set aside ${rule}╯` : 'set aside')]);
}

function totalLine({ scene }: Frame, decision: Decision | undefined): Line {
  const total = scene.turnTotal;
  const points = decision?.keep?.points ?? 0;
  const sum = total > 0 && points > 0 ? [tinted(`${total} + ${points} = `, COLOURS.text)] : [];
  return [muted(' this turn '), ...sum, strong(String(total + points), COLOURS.accent), ' '];
}

/** The cloth: whose turn it is, the dice and what they come to. It needs 61 by 12 cells. */
export function paintFelt(
  canvas: Canvas,
  frame: Frame,
  decision: Decision | undefined,
  cast: MatchInfo<FarkleTypes>,
  caption?: Caption,
): void {
  const { scene } = frame;
  if (canvas.coloured) canvas.fill(COLOURS.felt);
  else paintFrame(canvas);
  const margin = canvas.height > TRAY_HEIGHT + 7 ? 1 : 0;
  const cloth = canvas.region({
    x: 1,
    y: margin,
    width: canvas.width - 2,
    height: canvas.height - 2 * margin,
  });
  const heading = cloth.region({ x: margin, width: cloth.width - 2 * margin });
  const total = totalLine(frame, decision);
  heading
    .region({ width: heading.width - lineWidth(total) })
    .line(0, 0, [seatChip(scene.mover), strong(` ${cast.names[scene.mover]} `)]);
  heading.rightAligned(0, total);
  paintTray(cloth.region({ y: 1, height: cloth.height - 4 }), frame, decision);
  const [reading, sequel] = decision
    ? decisionCaption(decision, cast.terms.settings)
    : (caption ?? sceneCaption(scene, cast));
  cloth.centred(cloth.height - 3, reading);
  cloth.centred(cloth.height - 2 + margin, sequel);
}
