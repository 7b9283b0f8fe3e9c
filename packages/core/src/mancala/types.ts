import * as z from 'zod';
import type { MancalaAction } from './actions.ts';
import { powerUpSchema } from './arcade.ts';
import { type MancalaBoard, MOST_HOLES, sideSchema } from './board.ts';
import type { MancalaEvent } from './events.ts';
import { type MancalaSettings, MODES } from './settings.ts';

const count = z.int().min(0);
const row = z.array(count).min(1).max(MOST_HOLES).readonly();
const bySeat = z.array(count).length(2).readonly();
const powerUps = z.array(powerUpSchema).readonly();

export const mancalaViewSchema = z.lazy(() =>
  z
    .strictObject({
      mode: z.enum(MODES),
      south: row.describe("The stones in south's holes, from hole 1; the last is next to his store"),
      north: row.describe("The stones in north's holes, from hole 1; the last is next to his store"),
      stores: bySeat.describe("The stones in south's store and in north's"),
      points: bySeat.describe(
        "South's points and north's. They decide, and differ from the stores only by Double Points",
      ),
      toMove: sideSchema.nullable().describe('Null when the game is over'),
      turn: z.int().min(1).describe("Counts both players' turns. A turn includes its free moves"),
      freeMove: z.boolean().describe('The turn is under way, so no power-up can be declared'),
      powerUps: z
        .array(powerUps)
        .length(2)
        .readonly()
        .describe('The power-ups that south and north still hold'),
      inForce: powerUps.describe('The power-ups declared in this turn, less a Continue Turn that has acted'),
      forfeited: sideSchema.nullable().describe('The side that gave up the game, if any'),
      capture: z
        .literal('always')
        .optional()
        .describe('Only in kalah with capture=always: a last stone is taken even opposite an empty hole'),
    })
    .readonly(),
);

/** Nothing is secret, so the view is the whole state. */
export type MancalaView = z.infer<typeof mancalaViewSchema>;

/** Only a view under `capture=always` names the rule. */
export const withCapture = (view: MancalaView, capture: MancalaView['capture']): MancalaView =>
  capture === undefined ? view : { ...view, capture };

export interface MancalaTypes {
  readonly settings: MancalaSettings;
  readonly board: MancalaBoard;
  readonly state: MancalaView;
  readonly action: MancalaAction;
  readonly event: MancalaEvent;
  readonly view: MancalaView;
}
