import { ansiRows, Canvas, type ColourDepth, type Size } from '../canvas/index.ts';
import type { KeyName } from './keys.ts';

export const SMALLEST_WINDOW: Size = { width: 80, height: 24 };
const SHORTEST_FRAME_MS = 16;
/** Keys typed ahead beyond this are dropped. */
const MOST_WAITING_KEYS = 4096;

/** Something on the screen. Only the topmost layer gets keys. */
interface Layer {
  /** Higher is nearer. */
  readonly order: number;
  /** It hides the layers under it. */
  readonly opaque: boolean;
  readonly paint: (canvas: Canvas) => void;
  readonly press: (key: KeyName) => void;
}

/**
 * Holds the layers, feeds them keys and paints them. Keys go one at a time, each to the state that the
 * last one left. A frame is painted only when no key waits, so a held key never queues frames.
 */
export class Stage {
  private readonly layers = new Set<Layer>();
  private readonly waiting: KeyName[] = [];
  private pressing = false;
  /** Set while keys are held back. True once one of them is due. */
  private heldBack: boolean | undefined;
  private frameTimer: NodeJS.Timeout | undefined;
  private lastFrameAt = 0;
  private idlers: (() => void)[] = [];
  private outlet: { readonly show: (rows: string[]) => void; readonly commit: () => void } | undefined;

  constructor(
    private window: Size,
    private readonly depth: ColourDepth,
  ) {}

  /** The room for a layer. Ink clears the whole screen for output as tall as the window, so a row stays free. */
  get size(): Size {
    return { width: this.window.width, height: this.window.height - 1 };
  }

  /** False under `NO_COLOR`. */
  get coloured(): boolean {
    return this.depth > 1;
  }

  /** `show` gets each frame. `commit` must have `committed` called once React has drawn what a key changed. */
  connect(show: (rows: string[]) => void, commit: () => void): () => void {
    this.outlet = { show, commit };
    this.repaint();
    return () => {
      this.outlet = undefined;
    };
  }

  resize(window: Size): void {
    this.window = window;
    this.outlet?.commit();
    this.repaint();
  }

  /** Returns the function that takes the layer away again. */
  add(layer: Layer): () => void {
    this.layers.add(layer);
    this.repaint();
    return () => {
      this.layers.delete(layer);
      this.repaint();
    };
  }

  type(keys: readonly KeyName[]): void {
    this.waiting.push(...keys.slice(0, MOST_WAITING_KEYS - this.waiting.length));
    if (!this.pressing) this.pressNext();
  }

  /** Makes keys wait until the result is called, for a screen that is about to change under them. */
  holdKeys(): () => void {
    this.heldBack ??= false;
    return () => {
      const due = this.heldBack;
      this.heldBack = undefined;
      if (due) this.outlet?.commit();
    };
  }

  committed(): void {
    if (this.pressing) setImmediate(() => this.pressNext());
  }

  /** Resolves when every key typed so far has had its effect. */
  idle(): Promise<void> {
    return new Promise((resolve) => (this.pressing ? this.idlers.push(resolve) : resolve()));
  }

  paint(): Canvas {
    if (this.tooSmall) return this.sizeNotice();
    const canvas = Canvas.blank(this.size, this.coloured);
    const layers = this.stack();
    const backmost = layers.findLastIndex(({ opaque }) => opaque);
    for (const layer of layers.slice(Math.max(0, backmost))) layer.paint(canvas);
    return canvas;
  }

  private get tooSmall(): boolean {
    return this.window.width < SMALLEST_WINDOW.width || this.window.height < SMALLEST_WINDOW.height;
  }

  private sizeNotice(): Canvas {
    const canvas = Canvas.blank({
      width: Math.max(1, this.size.width),
      height: Math.max(1, this.size.height),
    });
    const spelled = ({ width, height }: Size): string => `${width}×${height}`;
    canvas.lines([
      [`Parlor needs ${spelled(SMALLEST_WINDOW)}.`],
      [`This window is ${spelled(this.window)}.`],
    ]);
    return canvas;
  }

  private stack(): Layer[] {
    return [...this.layers].sort((one, other) => one.order - other.order);
  }

  private pressNext(): void {
    if (this.heldBack !== undefined) {
      this.heldBack = this.pressing = true;
      return;
    }
    const key = this.waiting.shift();
    this.pressing = key !== undefined && this.outlet !== undefined;
    if (key === undefined || !this.pressing) {
      for (const resolve of this.idlers.splice(0)) resolve();
      return this.repaint();
    }
    if (!this.tooSmall) this.stack().at(-1)?.press(key);
    this.outlet?.commit();
  }

  private repaint(): void {
    if (this.frameTimer !== undefined) return;
    const wait = Math.max(0, this.lastFrameAt + SHORTEST_FRAME_MS - performance.now());
    this.frameTimer = setTimeout(() => {
      this.frameTimer = undefined;
      if (this.pressing) return;
      this.outlet?.show(ansiRows(this.paint(), this.depth));
      this.lastFrameAt = performance.now();
    }, wait);
  }
}
