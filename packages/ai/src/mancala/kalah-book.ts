// Made by bench/makers/kalah-book.ts.

/** Kalah with six holes of four, by its rule of capture: the starter's margin, and a start that is perfect for both. */
export const KALAH_BOOK = {
  facing: { value: 8, line: [3, 6, 2, 1, 5, 5, 6, 2, 6, 5] },
  always: { value: 10, line: [3, 6, 2, 1, 4, 4, 6, 2, 6, 4] },
};
