import type { Spot } from './geometry.ts';
import type { Ground } from './ground.ts';

/** The cells that words on the map have taken. */
export class Lettering {
  private readonly taken: Uint8Array;

  constructor(private readonly ground: Ground) {
    this.taken = new Uint8Array(ground.width * ground.height);
  }

  /** Whether that many cells are on the map and free, with a free one on either side. */
  hasRoom({ x, row }: Spot, cells: number): boolean {
    const { width, height } = this.ground;
    if (x < 0 || row < 0 || x + cells > width || row >= height) return false;
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + cells); column++) {
      if (this.taken[row * width + column]) return false;
    }
    return true;
  }

  mark({ x, row }: Spot, cells: number, taken = true): void {
    const first = row * this.ground.width + x;
    this.taken.fill(Number(taken), first, first + cells);
  }
}
