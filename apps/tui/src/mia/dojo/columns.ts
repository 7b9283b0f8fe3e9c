import { sampled } from '@parlor/arena/coaching';
import { spellShare } from '@parlor/arena/tournament';
import { grouped, percent, range } from '@parlor/core';
import {
  commonestMistake,
  type DojoStanding,
  LOSS_REASONS,
  type LossReason,
  placeOf,
} from '@parlor/observers/mia';
import {
  type Colour,
  COLOURS,
  cut,
  fit,
  type Line,
  muted,
  seriesColour,
  type Span,
  strong,
  tinted,
  widest,
} from '../../canvas/index.ts';
import { WORDINGS } from './reasons.ts';

export interface Column {
  readonly heading: readonly [upper: string, lower: string];
  readonly width: number;
  readonly align: 'left' | 'right';
  readonly cell: (standing: DojoStanding) => Span;
}

type Standings = readonly DojoStanding[];

const LEVELS = '▁▂▃▄▅▆▇';
/** The least difference of shares that fills a trend's height, so that noise stays flat. */
const LEAST_SPAN = 0.05;
const SIGNS = { 'built-in': '', playing: '', silent: ' ?', left: ' ×' };

const isPresent = ({ presence }: DojoStanding): boolean => SIGNS[presence] === '';
const colourOf = (standing: DojoStanding): Colour =>
  isPresent(standing) ? seriesColour(standing.seat) : COLOURS.muted;

export const widthOfAll = (columns: readonly Column[]): number =>
  columns.reduce((total, { width }) => total + width + 1, -1);

export const placeColumn = (standings: Standings): Column => ({
  heading: ['', ''],
  width: String(standings.length).length,
  align: 'right',
  cell: (standing) => muted(String(placeOf(standing, standings))),
});

export function nameColumn(standings: Standings, room: number): Column {
  const labels = standings.map(({ player, presence }) => player + SIGNS[presence]);
  const width = Math.min(room, widest(['player', ...labels]));
  return {
    heading: ['', 'player'],
    width,
    align: 'left',
    cell: (standing) => {
      const sign = SIGNS[standing.presence];
      return strong(cut(standing.player, width - sign.length) + sign, colourOf(standing));
    },
  };
}

export const pointsColumn = (standings: Standings): Column => ({
  heading: ['', 'points'],
  width: widest(['points', grouped(standings[0].points)]),
  align: 'right',
  cell: ({ points }) => strong(grouped(points)),
});

export const SHARE_COLUMN: Column = {
  heading: ['', 'share'],
  width: 6,
  align: 'right',
  cell: ({ points, rounds }) => (rounds === 0 ? muted('-') : { text: spellShare(points / rounds) }),
};

export function trendColumn(standings: Standings, width: number): Column {
  const ticks = Math.max(...standings.map(({ trend }) => trend.length));
  const shown = ({ trend }: DojoStanding): (number | null)[] =>
    sampled(range(ticks), Math.min(width, ticks)).map((tick) => trend[tick - ticks + trend.length] ?? null);
  const shares = standings.flatMap(shown).filter((share) => share !== null);
  const high = Math.max(...shares);
  const span = Math.max(LEAST_SPAN, high - Math.min(...shares));
  const level = (share: number | null): string =>
    share === null ? ' ' : LEVELS[Math.round((1 - (high - share) / span) * (LEVELS.length - 1))];
  return {
    heading: ['', 'trend'],
    width,
    align: 'left',
    cell: (standing) => tinted(shown(standing).map(level).join(''), colourOf(standing)),
  };
}

const shareOfLosses = ({ losses, points, rounds }: DojoStanding, reason: LossReason): string =>
  percent(losses[reason] / (rounds - points));

export const commonestColumn = (length: 'short' | 'long'): Column => ({
  heading: ['', length === 'short' ? 'mistake' : 'commonest mistake'],
  width: length === 'short' ? 9 : 22,
  align: 'left',
  cell: (standing) => {
    const reason = commonestMistake(standing.losses);
    if (reason === undefined) return muted('');
    const { short, long, slip } = WORDINGS[reason];
    const text = length === 'short' ? short : `${fit(shareOfLosses(standing, reason), 4, 'right')} ${long}`;
    return tinted(text, slip ? COLOURS.bad : COLOURS.text);
  },
});

export const REASON_COLUMNS: readonly Column[] = LOSS_REASONS.map((reason) => ({
  heading: WORDINGS[reason].heading,
  width: 6,
  align: 'right',
  cell: (standing) => {
    if (standing.losses[reason] === 0) return tinted('·', COLOURS.rule);
    const text = shareOfLosses(standing, reason).replace(/^0%/, '<1%');
    const commonest = commonestMistake(standing.losses) === reason;
    const colour = WORDINGS[reason].slip ? COLOURS.bad : commonest ? COLOURS.bright : COLOURS.muted;
    return { text, colour, bold: commonest };
  },
}));

const lineOf = (columns: readonly Column[], spanOf: (column: Column) => Span): Line =>
  columns.flatMap((column, index) => {
    const span = spanOf(column);
    return [index === 0 ? '' : ' ', { ...span, text: fit(span.text, column.width, column.align) }];
  });

export const headingLines = (columns: readonly Column[]): Line[] =>
  [0, 1].map((row) => lineOf(columns, ({ heading }) => muted(heading[row])));

export const standingLine = (columns: readonly Column[], standing: DojoStanding): Line =>
  lineOf(columns, ({ cell }) => cell(standing));
