import type { Caption } from '@parlor/boards/common';
import type { Scene } from '@parlor/boards/mancala';
import type { Seat } from '@parlor/core';
import type { MancalaView } from '@parlor/core/mancala';
import type { LogLine } from '@parlor/observers';
import type { Progress } from '@parlor/observers/mancala';
import { type Canvas, captionLine, highlighted, paintHeading } from '../canvas/index.ts';
import { paintLog } from '../widgets/index.ts';
import { paintLeads, paintPlayer, paintRace, type Player } from './panels.ts';
import { paintBanner, paintBoard, shapeFor } from './wood.ts';

/** Two rows for the players, two for the captions and five for the panels. */
const ROWS_BESIDE_BOARD = 9;
const ROOMY_HEIGHT = 30;
/** A player's row and a banner need this much, however short the board is. */
const PLAYERS_WIDTH = 72;
const RACE_WIDTH = 27;
const LEADS_WIDTH = 30;

interface Picture {
  readonly view: MancalaView;
  readonly scene: Scene;
  /** Stands under the scene's caption. */
  readonly offer: Caption;
  readonly bottom: Seat;
  readonly players: readonly Player[];
  readonly log: readonly LogLine[];
  readonly progress: Progress | undefined;
}

function paintPanels(canvas: Canvas, { view, scene, bottom, log, progress }: Picture): void {
  const charted = canvas.width >= 105 && canvas.height >= 6;
  const raceX = canvas.width - RACE_WIDTH - (charted ? LEADS_WIDTH + 3 : 0);
  paintLog(paintHeading(canvas.region({ width: raceX - 2 }), 'Log'), log);
  paintRace(canvas.region({ x: raceX, width: RACE_WIDTH }), scene, view, progress?.tallies ?? []);
  if (charted) paintLeads(canvas.region({ x: canvas.width - LEADS_WIDTH }), progress?.leads ?? [], bottom);
}

export function paintTable(body: Canvas, picture: Picture): void {
  const { view, scene, bottom, players } = picture;
  const air = body.height >= ROOMY_HEIGHT ? 1 : 0;
  const shape = shapeFor(
    { width: body.width, height: body.height - ROWS_BESIDE_BOARD - 8 * air },
    view.south.length,
  );
  const width = Math.max(shape.width, PLAYERS_WIDTH);
  const middle = body.region({ x: (body.width - width) >> 1, y: air, width });
  const board = middle.region({ y: 1, height: shape.height });
  paintPlayer(middle, players[1 - bottom]);
  paintBoard(board.centre(shape), shape, scene, bottom);
  if (scene.banner) paintBanner(board, scene.banner);
  paintPlayer(middle.region({ y: shape.height + 1 }), players[bottom]);

  const below = body.region({ x: 1, y: shape.height + 2 + 2 * air, width: body.width - 2 });
  below.centred(0, captionLine(scene.caption));
  below.centred(1, captionLine(picture.offer));
  if (scene.reminder && !scene.banner) {
    below.centred(1, [highlighted(` ${scene.reminder.title} `), ` ${scene.reminder.text}`]);
  }
  paintPanels(below.region({ y: 2 + air }), picture);
}
