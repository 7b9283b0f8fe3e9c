import type { Run } from '@parlor/arena/runs';
import type { Summary } from '@parlor/arena/tournament';
import { type Game, grouped, percent } from '@parlor/core';
import type { ReactNode } from 'react';
import { bar, type Canvas, COLOURS, type Line, muted, paragraph, strong, tinted } from '../canvas/index.ts';
import { bind, KEYS, useBodySize, useNavigation } from '../stage/index.ts';
import { Screen, SurroundingsContext, useScroll } from '../widgets/index.ts';
import { HELP } from './help.ts';
import { type Panel, panelsOf } from './panels.ts';
import { type LiveRun, useRun } from './use-run.ts';

const MARGIN = 1;
const BAR_WIDTH = 12;
/** Two for the conclusion, and one above it. */
const FOOT_ROWS = 3;

function statusOf({ summary, preparing, running }: LiveRun): Line {
  if (summary === undefined)
    return preparing
      ? [
          `${preparing.title} `,
          ...bar(preparing.share, BAR_WIDTH, COLOURS.accent),
          ` ${percent(preparing.share)}`,
        ]
      : [];
  const { games, scheduled, finished } = summary;
  const count = `${grouped(games)} of ${grouped(scheduled)}`;
  if (running) return [muted(`${count} `), ...bar(games / scheduled, BAR_WIDTH, COLOURS.accent)];
  return [
    muted(`${count} `),
    finished ? strong('Finished', COLOURS.good) : strong('Stopped', COLOURS.accent),
  ];
}

/** The panels as one column of lines, so that they scroll together. */
function linesOf(game: Game, summary: Summary, width: number): Line[] {
  const withHeading = ({ title, lines }: Panel): Line[] => [
    [],
    [
      strong(title, COLOURS.text),
      tinted(` ${'─'.repeat(Math.max(0, width - title.length - 1))}`, COLOURS.rule),
    ],
    ...lines,
  ];
  return panelsOf(game, summary, width).flatMap(withHeading);
}

/** A tournament as it is played: the grid fills in, and the standings follow. */
export function RunPage({ run }: { readonly run: Run }): ReactNode {
  const navigation = useNavigation();
  const live = useRun(run);
  const { summary, running, problem } = live;
  const size = useBodySize();
  const width = size.width - 2 * MARGIN;
  const room = size.height - FOOT_ROWS;
  const lines = summary ? linesOf(run.game, summary, width) : [];
  const { top, moreBelow, keys: scrollKeys } = useScroll(lines.length, room);

  const paint = (body: Canvas): void => {
    body.region({ x: MARGIN, width, height: room }).lines(lines.slice(top));
    const foot = body.region({ x: MARGIN, y: room, width });
    if (moreBelow) foot.rightAligned(0, [muted('↓ more')]);
    const note = problem ?? (summary?.games ? summary.conclusion : '');
    const colour = problem ? COLOURS.bad : running ? COLOURS.muted : COLOURS.bright;
    foot.region({ y: 1 }).lines(paragraph(note, width, colour));
  };
  return (
    <SurroundingsContext value={{ keys: [], help: HELP }}>
      <Screen
        title="Tournament"
        details={[run.game.title, `seed ${run.seed}`]}
        status={statusOf(live)}
        paint={paint}
        keys={[
          running && summary && bind(KEYS.back, 'stop', live.stop),
          bind(KEYS.back, 'back', navigation.back),
          !running && bind(KEYS.confirm, '', navigation.back),
          ...scrollKeys,
        ]}
      />
    </SurroundingsContext>
  );
}
