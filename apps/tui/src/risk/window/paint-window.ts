import { type Area, type Canvas, COLOURS, muted, paintFrame } from '../../canvas/index.ts';
import { type Look, paintMap, paintMinimap } from '../drawing/index.ts';
import type { MapWindow } from './use-window.ts';

/** The minimap takes this share of the window's width and height, when it has no place of its own. */
const INSET_SHARE = 0.3;

/** A left corner, so that it hides the start of a label and never only its last digits. */
function insetOn(canvas: Canvas, focusRow: number): Canvas {
  const width = Math.min(30, Math.round(canvas.width * INSET_SHARE) + 2);
  const height = Math.min(9, Math.max(6, Math.round(canvas.height * INSET_SHARE)));
  const inset = canvas.region({
    y: focusRow < canvas.height - height - 1 ? canvas.height - height : 0,
    width,
    height,
  });
  inset.fill(COLOURS.sea);
  return paintFrame(inset, COLOURS.seaCaption);
}

export function paintWindow(
  body: Canvas,
  { map, minimap }: { readonly map: Area; readonly minimap?: Area },
  { layout, origin, overview, partial }: MapWindow,
  look: Look,
  focus: number,
): void {
  const canvas = body.region(map);
  if (layout === undefined) {
    canvas.fill(COLOURS.sea);
    return canvas.centred(canvas.height >> 1, [muted('Drawing the map…')]);
  }
  if (overview) paintMinimap(canvas, layout, look);
  else paintMap(canvas, layout, look, origin);
  const shown = { x: origin.x, y: origin.row, width: map.width, height: map.height };
  if (minimap) paintMinimap(body.region(minimap), layout, look, shown);
  else if (partial)
    paintMinimap(insetOn(canvas, layout.anchors[focus].row - origin.row), layout, look, shown);
}
