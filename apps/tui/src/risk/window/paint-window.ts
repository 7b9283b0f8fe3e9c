import { type Area, type Canvas, COLOURS, muted, paintFrame, type Size } from '../../canvas/index.ts';
import { type Look, paintMap, paintMinimap } from '../drawing/index.ts';
import type { MapWindow } from './use-window.ts';

/** The minimap takes this share of the window's width and height, when it has no place of its own. */
const INSET_SHARE = 0.3;

/** In a left corner, away from the focus. */
function insetIn(window: Size, focusRow: number): Area {
  const width = Math.min(30, Math.round(window.width * INSET_SHARE) + 2);
  const height = Math.min(9, Math.max(6, Math.round(window.height * INSET_SHARE)));
  return { x: 0, y: focusRow < window.height - height - 1 ? window.height - height : 0, width, height };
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
  const inset = partial && !minimap ? insetIn(canvas, layout.anchors[focus].row - origin.row) : undefined;
  if (overview) paintMinimap(canvas, layout, look);
  else paintMap(canvas, layout, look, origin, inset);
  const shown = { x: origin.x, y: origin.row, width: map.width, height: map.height };
  if (minimap) paintMinimap(body.region(minimap), layout, look, shown);
  if (inset === undefined) return;
  canvas.region(inset).fill(COLOURS.sea);
  paintMinimap(paintFrame(canvas.region(inset), COLOURS.seaCaption), layout, look, shown);
}
