import { type Canvas, type Line, lineWidth } from './canvas.ts';
import type { Colour } from './colour.ts';
import { COLOURS } from './palette.ts';
import { highlighted, muted, strong } from './spans.ts';

/** A title on a rule. Returns the room under it. */
export function paintHeading(canvas: Canvas, title: string): Canvas {
  canvas.put(0, 0, '─'.repeat(canvas.width), { colour: COLOURS.rule });
  canvas.line(0, 0, [strong(title, COLOURS.text), ...(title.length < canvas.width ? [' '] : [])]);
  return canvas.region({ y: 1 });
}

/** A heading with lines under it. It says how many lines found no room. */
export function paintPanel(canvas: Canvas, title: string, lines: readonly Line[]): void {
  const body = paintHeading(canvas, title);
  body.lines(lines);
  if (lines.length > body.height) canvas.rightAligned(0, [muted(` +${lines.length - body.height} more`)]);
}

/** A rounded frame round the canvas's edge. Returns the room inside it. */
export function paintFrame(canvas: Canvas, colour: Colour = COLOURS.rule): Canvas {
  const { width, height } = canvas;
  const edge = '─'.repeat(Math.max(0, width - 2));
  canvas.put(0, 0, `╭${edge}╮`, { colour });
  for (let y = 1; y < height - 1; y++) for (const x of [0, width - 1]) canvas.set(x, y, '│', { colour });
  canvas.put(0, height - 1, `╰${edge}╯`, { colour });
  return canvas.region({ x: 1, y: 1, width: width - 2, height: height - 2 });
}

/** A row of tabs. With many it scrolls, so that the chosen one is in sight. */
export function paintTabs(canvas: Canvas, titles: readonly string[], chosen: number): void {
  const tabs = titles.map((title, index) => (index === chosen ? highlighted : muted)(` ${title} `));
  const first = tabs.findIndex((_, from) => lineWidth(tabs.slice(from, chosen + 1)) < canvas.width - 1);
  canvas.line(0, 0, first > 0 ? [muted('…'), ...tabs.slice(first)] : tabs);
}

/** The first row to show of a list that scrolls to keep its selection in the middle. */
export const scrollFor = (selected: number, count: number, room: number): number =>
  Math.max(0, Math.min(selected - (room >> 1), count - room));
