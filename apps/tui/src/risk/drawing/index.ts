export { abbreviate } from './abbreviate.ts';
export { type Layout, layOutMap } from './layout.ts';
export { paintMinimap } from './minimap.ts';
export { type Look, paintMap } from './paint.ts';
export { scrolledTo, zoomSizes } from './viewport.ts';
