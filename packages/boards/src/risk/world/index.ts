import type { MapDrawing } from '../drawing/index.ts';
import world from './world.json';

/**
 * The built-in map `world`. Its coasts and most of its borders are from Natural Earth (naturalearthdata.com,
 * public domain, by way of world-atlas 2.0.2), in Miller's projection, with Europe and small islands enlarged.
 */
export const WORLD_DRAWING: MapDrawing = world;
