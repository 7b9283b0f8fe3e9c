/** From -1 to 1, and always the same for the same whole numbers. */
export function scatter(first: number, second: number): number {
  const stirred = Math.imul(first + 0x51ed, 0x9e3779b1) ^ Math.imul(second + 0x2f3b, 0x85ebca6b);
  return Math.imul(stirred ^ (stirred >>> 15), 0xc2b2ae35) / 2 ** 31;
}

/** Smooth noise from -1 to 1, with about one bump a unit. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const along = (line: number): number =>
    scatter(column, line) * (column + 1 - x) + scatter(column + 1, line) * (x - column);
  return along(row) * (row + 1 - y) + along(row + 1) * (y - row);
}
