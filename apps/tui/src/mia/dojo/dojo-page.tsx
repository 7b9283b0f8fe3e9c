import { useObserved } from '@parlor/boards/hooks';
import { counted, grouped, range } from '@parlor/core';
import type { DojoBoard, DojoStanding } from '@parlor/observers/mia';
import { type ReactNode, useEffect, useState } from 'react';
import type { Observable } from 'rxjs';
import { type Canvas, COLOURS, type Line, muted, paintHeading, strong } from '../../canvas/index.ts';
import { bind, KEYS, useBodySize, useNavigation } from '../../stage/index.ts';
import { Screen, SurroundingsContext, useScroll } from '../../widgets/index.ts';
import { charted, paintTrends } from './chart.ts';
import { headingLines, standingLine, widthOfAll } from './columns.ts';
import { GUTTER, HEADING_ROWS, type Layout, reasonsLayout, scoresLayout } from './layout.ts';
import { HELP } from './reasons.ts';

const MARGIN = 1;
const LOWEST_CHART = 8;

const waitingFor = (missing: number): string => `Waiting for ${counted(missing, 'more player')}`;

function statusOf({ rounds, lastRound, missing }: DojoBoard): Line {
  if (missing > 0) return [strong(waitingFor(missing), COLOURS.accent)];
  return [muted('round '), strong(grouped(rounds)), muted(lastRound ? ` of ${grouped(lastRound)}` : '')];
}

function paintInvitation(canvas: Canvas, { addresses }: DojoBoard): void {
  const lines: Line[] = [
    ['Send ', strong('REGISTER;your-name'), ' by UDP to'],
    [],
    ...addresses.map((address) => [strong(address, COLOURS.accent)]),
  ];
  const middle = canvas.centre({ width: canvas.width, height: lines.length });
  lines.forEach((line, y) => middle.centred(y, line));
}

/** Returns the room under the table. */
function paintTable(
  canvas: Canvas,
  { columns, blocks, rows }: Layout,
  shown: readonly DojoStanding[],
): Canvas {
  for (const block of range(blocks)) {
    const lines = shown.slice(block * rows, (block + 1) * rows).map((row) => standingLine(columns, row));
    canvas.region({ x: block * (widthOfAll(columns) + GUTTER) }).lines([...headingLines(columns), ...lines]);
  }
  return canvas.region({ y: HEADING_ROWS + rows + 1 });
}

/** Fills what room the table leaves. */
function paintExtras(canvas: Canvas, board: DojoBoard, { hasEveryReason }: Layout): void {
  const { standings, rounds } = board;
  if (rounds === 0) return paintInvitation(canvas, board);
  const players = charted(standings);
  const reasonRows = HEADING_ROWS + standings.length + 1;
  const paintReasons = (room: Canvas): Canvas => {
    const body = paintHeading(room, 'Why they lose');
    return paintTable(body, reasonsLayout(standings, body), standings);
  };
  const rest = hasEveryReason || reasonRows > canvas.height ? canvas : paintReasons(canvas);
  if (rest.height < LOWEST_CHART || players.length === 0) return;
  const seconds = Math.max(...players.map(({ trend }) => trend.length));
  paintTrends(paintHeading(rest, `Share in the last ${seconds} seconds`), players);
}

/** A dojo's live board, for a projector. It closes when the boards end. */
export function DojoPage({ boards }: { readonly boards: Observable<DojoBoard> }): ReactNode {
  const { back } = useNavigation();
  const board = useObserved(boards);
  const [reasonsOnly, setReasonsOnly] = useState(false);
  const body = useBodySize();
  useEffect(() => {
    const subscription = boards.subscribe({ complete: back });
    return () => subscription.unsubscribe();
  }, [boards, back]);
  const standings = board?.standings ?? [];
  const size = { width: body.width - 2 * MARGIN, height: body.height };
  const layout = standings.length > 0 && (reasonsOnly ? reasonsLayout : scoresLayout)(standings, size);
  const { top, keys: scrollKeys } = useScroll(standings.length, layout ? layout.blocks * layout.rows : 0);
  if (board === undefined) return undefined;

  const { spectators, addresses } = board;
  const paint = (whole: Canvas): void => {
    const canvas = whole.region({ x: MARGIN, ...size });
    if (!layout) return paintInvitation(canvas, board);
    paintExtras(paintTable(canvas, layout, standings.slice(top)), board, layout);
  };
  return (
    <SurroundingsContext value={{ keys: [], help: HELP }}>
      <Screen
        title="Mia dojo"
        details={[
          ...addresses.slice(0, 1),
          counted(standings.filter(({ presence }) => presence !== 'left').length, 'player'),
          ...(spectators > 0 ? [`${spectators} watching`] : []),
        ]}
        status={statusOf(board)}
        paint={paint}
        keys={[
          layout &&
            bind(KEYS.next, reasonsOnly ? 'scores' : 'why they lose', () => setReasonsOnly(!reasonsOnly)),
          ...scrollKeys,
          bind(KEYS.quit, 'end the dojo', back),
        ]}
      />
    </SurroundingsContext>
  );
}
