import type { Scene } from '@parlor/boards/yatzy';
import { clamp } from '@parlor/core';
import type { YatzyTypes } from '@parlor/core/yatzy';
import type { SheetProgress } from '@parlor/observers/yatzy';
import { type Canvas, type Line, paintHeading, paintPanel } from '../canvas/index.ts';
import type { ShownTable } from '../table/index.ts';
import { paintLog } from '../widgets/index.ts';
import { feltHeight, paintFelt } from './felt.ts';
import { bonusLines, jokerLines, moveLine, moverBonusLine, standingLines } from './panels.ts';
import { LABEL_WIDTH, paintSheet, type Pen } from './sheet.ts';
import type { Move } from './use-move.ts';

const WIDEST = 130;
const WIDEST_COLUMN = 14;
/** The felt takes three dice in a row or, from that width of the screen, five. */
const FELT = { narrow: 35, wide: 57, wideFrom: 102 };
const LEAST_LOG = 5;

export interface Picture {
  readonly table: ShownTable<YatzyTypes>;
  readonly scene: Scene;
  readonly move: Move | undefined;
  readonly standings: readonly SheetProgress[];
  /** A score pad's, in the place of what the move would do. */
  readonly news?: readonly Line[];
  readonly pen?: Pen;
}

/** The dice, and under them as many panels as leave room for the log. */
function paintPlay(canvas: Canvas, picture: Picture): void {
  const { table, scene, move, standings } = picture;
  const { names } = table;
  const { width } = canvas;
  const roomy = canvas.height > 24;
  const height = feltHeight(width, roomy);
  paintFelt(canvas.region({ height }), scene, move);
  let rest = canvas.region({ y: height + (roomy ? 1 : 0) });
  const news = [
    ...jokerLines(table, move),
    ...(picture.news ?? [moveLine(table, scene, move)]),
    moverBonusLine(table, scene, move, width),
  ];
  rest.lines(news);
  rest = rest.region({ y: news.length + 1 });
  const panels = [
    { title: 'Standings', lines: standingLines(standings, names, width) },
    { title: 'Way to the bonus', lines: bonusLines(standings, names, width) },
  ];
  for (const { title, lines } of panels) {
    if (!roomy || lines.length < 2 || rest.height < lines.length + 2 + LEAST_LOG) break;
    paintPanel(rest, title, lines);
    rest = rest.region({ y: lines.length + 2 });
  }
  paintLog(paintHeading(rest, 'Log'), scene.throwPending ? table.log.slice(0, -1) : table.log);
}

export function paintTable(body: Canvas, picture: Picture): void {
  const { table, scene, move } = picture;
  const { names } = table;
  const room = body.centre({ width: Math.min(body.width - 2, WIDEST), height: body.height });
  const felt = body.width < FELT.wideFrom ? FELT.narrow : FELT.wide;
  const column = clamp(Math.floor((room.width - felt - 1 - LABEL_WIDTH) / names.length), 0, WIDEST_COLUMN);
  const sheetX = room.width - LABEL_WIDTH - column * names.length;
  paintPlay(room.region({ width: sheetX - (sheetX > felt + 1 ? 2 : 1) }), picture);
  paintSheet(room.region({ x: sheetX }), table, scene, move, picture.pen);
}
