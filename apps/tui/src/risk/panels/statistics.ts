import { seatLetter } from '@parlor/boards/common';
import { type Contest, contestsOf } from '@parlor/boards/risk';
import { range } from '@parlor/core';
import type { Atlas, RiskView } from '@parlor/core/risk';
import {
  type ShownContinent,
  type Statistics,
  type StatisticsSection,
  turnTitle,
} from '@parlor/observers/risk';
import {
  type Canvas,
  COLOURS,
  fit,
  type Line,
  muted,
  paintHeading,
  seatChip,
  seriesColour,
  type Size,
  tinted,
} from '../../canvas/index.ts';
import { abbreviate } from '../drawing/index.ts';
import { cardLetter, flow, seatMark } from './spans.ts';

type ShownContest = Contest & ShownContinent;

const nameIn = ({ name, owner }: ShownContest, width: number): Line => [
  tinted(fit(abbreviate(name, width), width), owner === null ? COLOURS.muted : COLOURS.text),
];

function contestLine(contest: ShownContest, width: number): Line {
  const { value, owner, leader, held, size } = contest;
  return [
    ...nameIn(contest, width - 13),
    muted(`+${value} `.padStart(5)),
    held[leader] === 0
      ? '   '
      : owner === null
        ? tinted(` ${seatLetter(leader)} `, seriesColour(leader))
        : seatChip(owner),
    muted((owner === null ? `${held[leader]}/${size}` : 'all').padStart(5)),
  ];
}

/** One a line where there is room, else two. */
function continentLines(contests: readonly ShownContest[], { width, height }: Size): Line[] {
  if (contests.length <= height || (width >= 26 && height >= 6)) {
    return contests.map((contest) => contestLine(contest, width));
  }
  const brief = contests.map((contest) => [
    contest.owner === null ? muted('·') : seatMark(contest.owner),
    ' ',
    ...nameIn(contest, ((width - 1) >> 1) - 2),
  ]);
  return flow(brief, width, ' ');
}

function seatLines(section: StatisticsSection, width: number): Line[] {
  if (section.name === 'domination') {
    return flow(
      section.bars.map(({ seat, percent }) => [seatMark(seat), ` ${percent}%`]),
      width,
    );
  }
  if (section.name === 'continents') return [];
  return flow(
    section.hands.map(({ seat, cards, count }) => [
      seatMark(seat),
      ` ${(cards?.map(cardLetter).join('') ?? '?'.repeat(count)) || '–'}`,
    ]),
    width,
    width < 30 ? ' ' : '  ',
  );
}

/** The statistics view's lines, in pages that fit under its heading. The long list of continents comes last. */
export function statisticsPages(
  { sections }: Statistics,
  view: RiskView,
  atlas: Atlas,
  area: Size,
): Line[][] {
  const [width, height] = [area.width, Math.max(1, area.height - 1)];
  const short = sections.flatMap((section) => seatLines(section, width));
  const contests = sections.flatMap((section) =>
    section.name === 'continents'
      ? contestsOf(view, atlas).map((contest) => ({ ...contest, ...section.continents[contest.continent] }))
      : [],
  );
  const lines = [...short, ...continentLines(contests, { width, height: height - short.length })];
  if (lines.length === 0) return [[[muted('v adds more here')]]];
  return range(Math.ceil(lines.length / height)).map((page) =>
    lines.slice(page * height, (page + 1) * height),
  );
}

export function paintStatistics(
  canvas: Canvas,
  { turn }: Statistics,
  pages: readonly Line[][],
  page: number,
): void {
  const title = turnTitle(turn);
  paintHeading(canvas, canvas.width < 30 && pages.length > 1 ? title : `Statistics: ${title}`).lines(
    pages[page],
  );
  if (pages.length > 1) canvas.rightAligned(0, [muted(` m ${page + 1}/${pages.length}`)]);
}
