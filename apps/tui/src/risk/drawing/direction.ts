import { cheapest, length, type Spot } from './geometry.ts';

export type Direction = 'left' | 'right' | 'up' | 'down';

const HEADINGS: Record<Direction, readonly [number, number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The nearest of the candidates in a direction. One that is straight ahead beats one off to the side. */
export function nearestToward(
  anchors: readonly Spot[],
  from: number,
  direction: Direction,
  candidates: readonly number[],
): number | undefined {
  const [east, south] = HEADINGS[direction];
  return cheapest(candidates, (candidate) => {
    const across = anchors[candidate].x - anchors[from].x;
    const down = (anchors[candidate].row - anchors[from].row) * 2;
    const ahead = across * east + down * south;
    const aside = Math.abs(across * south + down * east);
    return ahead > 0 ? length(across, down) * (1 + (2 * aside) / (ahead + aside / 4)) : Infinity;
  });
}
