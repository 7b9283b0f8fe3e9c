import { clamp } from '@parlor/core';
import { BOXES, THROWS_A_TURN, yatzy, type YatzyTypes } from '@parlor/core/yatzy';
import { yatzyStandings } from '@parlor/observers/yatzy';
import { type ReactNode, useMemo } from 'react';
import {
  type Canvas,
  cut,
  type Line,
  muted,
  paintHeading,
  paintPanel,
  seatChip,
  strong,
} from '../canvas/index.ts';
import { useObserved } from '../stage/index.ts';
import { type TableProps, useAnimation } from '../table/index.ts';
import { paintLog, Screen } from '../widgets/index.ts';
import { feltHeight, paintFelt } from './felt.ts';
import { bonusLines, moveLine, moverBonusLine, standingLines } from './panels.ts';
import { type Scene, scenesOf } from './scene.ts';
import { LABEL_WIDTH, paintSheet } from './sheet.ts';
import { useMove } from './use-move.ts';

const WIDEST = 130;
const WIDEST_COLUMN = 14;
/** The felt takes three dice in a row or, from that width of the screen, five. */
const FELT = { narrow: 35, wide: 57, wideFrom: 102 };
const LEAST_LOG = 5;

function statusOf({ seat, throwsLeft }: Scene, names: readonly string[]): Line {
  if (seat === null) return [];
  return [
    seatChip(seat),
    strong(` ${cut(names[seat], 20)}`),
    muted(` · throw ${THROWS_A_TURN - throwsLeft} of ${THROWS_A_TURN}`),
  ];
}

export function Board({ table }: TableProps<YatzyTypes>): ReactNode {
  const { feed, names, terms } = table;
  const standings = useObserved(useMemo(() => yatzyStandings(feed), [feed])) ?? [];
  const scenes = scenesOf(table);
  const scene = scenes[useAnimation(table, scenes.length) ?? 0];
  const { move, keys, shortcuts } = useMove(table);

  function paintPlay(canvas: Canvas): void {
    const { width } = canvas;
    const roomy = canvas.height > 24;
    const height = feltHeight(width, roomy);
    paintFelt(canvas.region({ height }), scene, move);
    let rest = canvas.region({ y: height + (roomy ? 1 : 0) });
    rest.lines([moveLine(table, scene, move), moverBonusLine(table, scene, move, width)]);
    rest = rest.region({ y: 3 });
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

  function paint(body: Canvas): void {
    const room = body.centre({ width: Math.min(body.width - 2, WIDEST), height: body.height });
    const felt = body.width < FELT.wideFrom ? FELT.narrow : FELT.wide;
    const column = clamp(Math.floor((room.width - felt - 1 - LABEL_WIDTH) / names.length), 0, WIDEST_COLUMN);
    const sheetX = room.width - LABEL_WIDTH - column * names.length;
    paintPlay(room.region({ width: sheetX - (sheetX > felt + 1 ? 2 : 1) }));
    paintSheet(room.region({ x: sheetX }), table, scene, move);
  }

  const details = [
    `turn ${scene.turn} of ${BOXES.length}`,
    ...(terms.settings.order === 'forced' ? ['forced order'] : []),
  ];
  return (
    <Screen
      title={yatzy.title}
      details={details}
      status={statusOf(scene, names)}
      paint={paint}
      keys={keys}
      shortcuts={shortcuts}
    />
  );
}
