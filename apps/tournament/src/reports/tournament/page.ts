import { isAmongCopies, type Run } from '@parlor/arena/runs';
import { spellGames } from '@parlor/arena/simulation';
import type { Share } from '@parlor/arena/statistics';
import {
  gridOf,
  hasCopies,
  MARGIN_MEANING,
  ranksOf,
  spellScores,
  whyUnrated,
  spellElo,
  spellEloInterval,
  spellShare,
  spellShareInterval,
  type Summary,
  winnerOrDraw,
} from '@parlor/arena/tournament';
import { counted, grouped, range } from '@parlor/core';
import { type Bar, barChart } from '../bars.ts';
import type { Chart, DrawChart } from '../chart.ts';
import { type Markup, markup } from '../markup.ts';
import { lengthSection, type Page, type Section, spelledSettings, table } from '../page.ts';
import { SERIES } from '../style.ts';
import { heatMap, nameCell, rankedName } from './heat-map.ts';

const colourAt = (rank: number): string => SERIES[Math.min(rank, SERIES.length - 1)];

const rankedNames = ({ standings }: Summary): string[] => standings.map(({ player }) => player);

export const shareBar = (label: Bar['label'], { share, shareInterval }: Share, colour?: string): Bar => ({
  label,
  length: share,
  interval: shareInterval,
  colour,
  figure: markup`${spellShare(share)}<small>${spellShareInterval(shareInterval)}</small>`,
});

function standingsTable({ standings: rows, rated }: Summary, ranks: ReadonlyMap<string, number>): Markup {
  const faulty = rows.some(({ faults }) => faults > 0);
  return table(
    ['player', 'won', 'drawn', 'lost', ...(faulty ? ['faults'] : []), ...(rated ? ['Elo'] : [])].map(
      (heading) => markup`<th>${heading}</th>`,
    ),
    rows.map(({ player, wins, draws, losses, faults, elo, eloInterval }) => [
      nameCell(player, ranks.get(player)),
      [wins, draws, losses, ...(faulty ? [faults] : [])].map((count) => markup`<td>${grouped(count)}</td>`),
      rated && markup`<td>${spellElo(elo)}<small>${spellEloInterval(eloInterval)}</small></td>`,
    ]),
  );
}

function standings(summary: Summary): Section {
  const ranks = ranksOf(summary);
  return {
    heading: 'Standings',
    note: `Share of the wins, with its 95% interval; those who draw split the win. The dashed line is an even share.${summary.rated ? '' : ` ${whyUnrated(summary)}`}`,
    body: [
      barChart(
        summary.standings.map((row, place) =>
          shareBar(rankedName(row.player, ranks.get(row.player)), row, colourAt(place)),
        ),
        1 / summary.seats,
      ),
      standingsTable(summary, ranks),
    ],
  };
}

const byBot = (summary: Summary): Section | false =>
  hasCopies(summary) && {
    heading: 'Copies together',
    note: 'The copies of a bot as one player. A bot is stronger than the rest if its interval lies above its even share.',
    body: table(
      ['bot', 'seats', 'share', 'even share'].map((heading) => markup`<th>${heading}</th>`),
      summary.byBot.map(({ player, seats, share, shareInterval, par }) => [
        nameCell(player),
        markup`<td>${seats}</td><td>${spellShare(share)}<small>${spellShareInterval(shareInterval)}</small></td><td>${spellShare(par)}</td>`,
      ]),
    ),
  };

function scores({ game }: Run, summary: Summary): Section {
  const ranks = ranksOf(summary);
  return {
    heading: 'Scores',
    note: `The means, in ${game.scoreUnit}. ${MARGIN_MEANING} Its 95% interval stands below it.`,
    body: table(
      ['player', 'score', 'margin'].map((heading) => markup`<th>${heading}</th>`),
      summary.standings.map((row) => {
        const [score, margin, interval] = spellScores(summary, row);
        return markup`${nameCell(row.player, ranks.get(row.player))}<td>${score}</td><td>${margin}<small>${interval}</small></td>`;
      }),
    ),
  };
}

const length = ({ game }: Run, { turns, cutOff }: Summary): Section =>
  lengthSection(game, turns, cutOff > 0 ? `The limit ended ${spellGames(cutOff)}.` : undefined);

const notEntered = ({ leftOut = [] }: Summary): Section | false =>
  leftOut.length > 0 && {
    heading: 'Left out',
    note: 'These bots did not pass the check before the first game. Each author’s report says more.',
    body: markup`<dl class="reasons">${leftOut.map(({ player, reason }) => markup`<dt>${player}</dt><dd>${reason}</dd>`)}</dl>`,
  };

function headToHead(summary: Summary): Section {
  const ranked = rankedNames(summary);
  const [ranks, opponents] = [ranksOf(summary), summary.gauntlet ?? ranked];
  const rows = ranked.map((label) => {
    const met = summary.headToHead.filter(({ player }) => player === label);
    return {
      label,
      rank: ranks.get(label),
      cells: opponents.map((other) => met.find(({ opponent }) => opponent === other)),
    };
  });
  return {
    heading: 'Head to head',
    note: 'How often, in per cent, the player of the row finished ahead of the player of the column. A tie counts a half.',
    body: heatMap(opponents, rows, 1 / 2),
  };
}

/** A line, and its interval as a band: out along the low ends and back along the high ones. */
function courseOf({ overTime }: Summary, name: string, color: string): Chart['series'] {
  const points = overTime.flatMap(({ games: after, shares }) =>
    shares.filter(({ player, games }) => player === name && games > 0).map((share) => ({ after, ...share })),
  );
  const edge = (end: number): number[][] =>
    points.map(({ after, shareInterval }) => [after, shareInterval[end]]);
  const line = { type: 'line', color, symbol: 'none' } as const;
  return [
    {
      ...line,
      data: [...edge(0), ...edge(1).reverse()],
      lineStyle: { width: 0 },
      areaStyle: { opacity: 0.14 },
    },
    { ...line, data: points.map(({ after, share }) => [after, share]) },
  ];
}

function overTime(summary: Summary, draw: DrawChart): Section {
  const shown = rankedNames(summary).slice(0, SERIES.length);
  const legend = shown.map(
    (name, rank) => markup`<li><span class="swatch" style="--series:${colourAt(rank)}"></span>${name}</li>`,
  );
  const chart = draw({
    description: 'The share of each player as the games were played',
    xName: 'games played',
    x: { min: 0, max: summary.games },
    series: shown.flatMap((name, rank) => courseOf(summary, name, colourAt(rank))),
  });
  const whose =
    shown.length < summary.players.length ? `The best ${shown.length} players’ shares` : 'The shares';
  return {
    heading: 'Share over time',
    note: `${whose} as they stood, with their 95% intervals. The legend names the lines from top to bottom, as they end.`,
    body: markup`<ul class="legend">${legend}</ul>${chart}`,
  };
}

function byMap(summary: Summary): Section {
  const ranked = rankedNames(summary);
  const rows = summary.byMap.map(({ map, shares }) => ({
    label: map,
    cells: ranked.map((name) => shares.find(({ player }) => player === name)),
  }));
  return {
    heading: 'By map',
    note: 'Share of the wins on each map: blue above an even share, orange below it.',
    body: heatMap(ranked, rows, 1 / summary.seats),
  };
}

export const bySeat = ({ bySeat: rows, seats }: Pick<Summary, 'bySeat' | 'seats'>): Section => ({
  heading: 'By seat',
  note: 'Share of the wins, whoever sat there. Seat 1 moves first. A seat matters if its interval misses the dashed line.',
  body: barChart(
    rows.map((row) => shareBar(`seat ${row.seat}`, row, colourAt(Infinity))),
    1 / seats,
  ),
});

function winners({ game: { title } }: Run, summary: Summary): Section | false {
  const rows = gridOf(summary);
  return (
    rows !== undefined && {
      heading: 'Winner of each game',
      body: table(
        ['', ...range(summary.gamesEach).map((game) => `game ${game + 1}`)].map((name) => nameCell(name)),
        rows.map(({ label, games }) => [
          nameCell(label || title),
          games.map((game) => markup`<td>${winnerOrDraw(game)}</td>`),
        ]),
      ),
    }
  );
}

function factsOf(
  { game }: Run,
  { games, blocks, tables, seats, seed, settings, maxTurns, independent, sprt }: Summary,
): string[] {
  return [
    spellGames(games),
    `${grouped(blocks)} whole ${blocks === 1 ? 'block' : 'blocks'}`,
    `${counted(tables, 'table')} of ${seats}`,
    `seed ${seed}`,
    ...(independent ? ['a seed for each game'] : []),
    ...(maxTurns === null ? [] : [`turn limit ${maxTurns}`]),
    ...spelledSettings(game, settings),
    ...(sprt ? [`SPRT ${sprt.elo0},${sprt.elo1}: LLR ${sprt.llr.toFixed(2)}`] : []),
  ];
}

function sectionsOf(run: Run, summary: Summary, draw: DrawChart): Page['sections'] {
  if (isAmongCopies(run) && !summary.gauntlet)
    return [
      bySeat(summary),
      length(run, summary),
      standings(summary),
      scores(run, summary),
      notEntered(summary),
      winners(run, summary),
    ];
  return [
    standings(summary),
    byBot(summary),
    notEntered(summary),
    summary.gauntlet?.length !== 1 && headToHead(summary),
    // A gauntlet's entries play one after another.
    !summary.gauntlet && summary.overTime.length > 1 && overTime(summary, draw),
    summary.byMap.length > 0 && byMap(summary),
    !summary.gauntlet && bySeat(summary),
    scores(run, summary),
    length(run, summary),
    winners(run, summary),
  ];
}

export const tournamentPage = (
  run: Run,
  summary: Summary,
  command: readonly string[],
  draw: DrawChart,
): Page => ({
  title: `${run.game.title} tournament`,
  lead: summary.conclusion,
  facts: factsOf(run, summary),
  sections: sectionsOf(run, summary, draw),
  command,
});
