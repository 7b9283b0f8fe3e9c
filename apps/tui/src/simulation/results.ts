import {
  type Bin,
  binsOf,
  labelledFigures,
  measureTitle,
  roundNumber,
  type SimulationSummary,
  spellGames,
  unfinishedNote,
} from '@parlor/arena/simulation';
import { spellShare } from '@parlor/arena/tournament';
import { clamp } from '@parlor/core';
import {
  type Canvas,
  COLOURS,
  fit,
  type Line,
  muted,
  paintHeading,
  paragraph,
  seriesColour,
  strong,
} from '../canvas/index.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
/** Its rule, its labels and a gap. */
const AXIS_ROWS = 3;
const WIDEST_BAR = 6;
const LABEL_WIDTH = 14;

function paintBars(canvas: Canvas, bins: readonly Bin[], barWidth: number, mean: number): void {
  const most = Math.max(...bins.map(({ games }) => games));
  bins.forEach(({ from, to, games }, index) => {
    const eighths = Math.ceil((games / most) * canvas.height * 8);
    const holdsMean = from <= Math.round(mean) && Math.round(mean) <= to;
    const colour = holdsMean ? COLOURS.accent : seriesColour(1);
    for (let row = 0; row * 8 < eighths; row++) {
      const filled = Math.min(8, eighths - row * 8);
      // Some fonts leave a seam between full blocks.
      const style = filled === 8 ? { colour, background: colour } : { colour };
      canvas.put(
        index * barWidth,
        canvas.height - 1 - row,
        EIGHTHS[filled].repeat(barWidth > 2 ? barWidth - 1 : barWidth),
        style,
      );
    }
  });
}

/** Labels round values, as many as have room. */
function paintAxis(canvas: Canvas, bins: readonly Bin[], barWidth: number): void {
  const binWidth = bins[0].to - bins[0].from + 1;
  const room = String(bins[bins.length - 1].from).length + 2;
  let step = 0;
  while (roundNumber(step) % binWidth !== 0 || (roundNumber(step) / binWidth) * barWidth < room) step++;
  bins.forEach(({ from }, index) => {
    const x = index * barWidth;
    if (from % roundNumber(step) !== 0 || x + String(from).length > canvas.width) return;
    canvas.set(x, 0, '┬', { colour: COLOURS.rule });
    canvas.line(x, 1, [muted(String(from))]);
  });
}

function paintHistogram(canvas: Canvas, { histogram, mean, count }: SimulationSummary): void {
  if (mean === null) return;
  const bins = binsOf(histogram, canvas.width);
  const barWidth = clamp(Math.floor(canvas.width / bins.length), 1, WIDEST_BAR);
  const height = canvas.height - AXIS_ROWS;
  const x = (canvas.width - bins.length * barWidth) >> 1;
  paintBars(canvas.region({ x, y: 1, height: height - 1 }), bins, barWidth, mean);
  canvas.put(0, height, '─'.repeat(canvas.width), { colour: COLOURS.rule });
  paintAxis(canvas.region({ x, y: height }), bins, barWidth);
  canvas.rightAligned(0, [
    muted(`tallest bar ${spellShare(Math.max(...bins.map(({ games }) => games)) / count)}`),
  ]);
}

/** The histogram, in which the bar of the mean has the mean's colour, over the figures. */
export function paintResults(canvas: Canvas, summary: SimulationSummary): void {
  const body = paintHeading(canvas, measureTitle(summary));
  const note = unfinishedNote(summary);
  const lines: Line[] = [
    ...labelledFigures(summary).map(([label, value], row) => [
      muted(fit(label, LABEL_WIDTH)),
      row === 0 ? strong(value, COLOURS.accent) : value,
    ]),
    ...(note ? paragraph(note, body.width, COLOURS.bad) : []),
    ...paragraph(`${spellGames(summary.count)}, seed ${summary.seed}`, body.width, COLOURS.muted),
  ];
  const height = body.height - lines.length;
  paintHistogram(body.region({ height }), summary);
  body.region({ y: height }).lines(lines);
}
