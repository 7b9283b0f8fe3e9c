export { abbreviate, shortCount } from './abbreviate.ts';
export { type Direction, nearestToward } from './direction.ts';
export type { Spot } from './geometry.ts';
export { type Layout, layOutMap } from './layout.ts';
export { paintMinimap } from './minimap.ts';
export { type Look, paintMap } from './paint.ts';
export { aspectOf, scrolledTo, zoomSizes } from './viewport.ts';
