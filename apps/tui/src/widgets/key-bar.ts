import { type Canvas, COLOURS, type Line, lineWidth, muted, strong } from '../canvas/index.ts';
import { type Binding, type Bindings, reachable } from '../stage/index.ts';

export const shownBindings = (bindings: Bindings): Binding[] =>
  reachable(bindings).filter(({ label }) => label !== '');

const entry = ({ keys, label }: Binding, gap: string): Line => [strong(keys.shown), muted(` ${label}${gap}`)];

/** The keys, on the canvas's last row. When they don't all fit, the last give way to `?`, which lists all. */
export function paintKeyBar(canvas: Canvas, bindings: Bindings): void {
  const bar = canvas.region({ y: canvas.height - 1 });
  bar.fill(COLOURS.page);
  const shown = shownBindings(bindings);
  const line = (): Line =>
    shown.flatMap((binding, index) => entry(binding, index < shown.length - 1 ? '  ' : ''));
  while (shown.length > 1 && lineWidth(line()) > bar.width - 1) {
    shown.splice(
      shown.findLastIndex(({ keys }) => !keys.pinned),
      1,
    );
  }
  bar.line(1, 0, line());
}
