// The screens measure as Ink does, with string-width, which takes a command 25 ms to load.
import stringWidth from 'fast-string-width';

export type Alignment = 'left' | 'right';

/** Rows of cells as lines of plain text in columns. Columns are left-aligned unless told otherwise. */
export function inColumns(
  rows: readonly (readonly string[])[],
  alignments: readonly Alignment[] = [],
): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell))));
  }
  const padded = (cell: string, column: number): string => {
    const padding = ' '.repeat(widths[column] - stringWidth(cell));
    return alignments[column] === 'right' ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}
