export type Alignment = 'left' | 'right';

/**
 * Rows of cells as lines of plain text in columns, left-aligned unless told otherwise. By default each character
 * takes one cell. For users' text, take `inColumns` of `@parlor/platform/width`.
 */
export function inPlainColumns(
  rows: readonly (readonly string[])[],
  alignments: readonly Alignment[] = [],
  widthOf = (text: string): number => text.length,
): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  }
  const padded = (cell: string, column: number): string => {
    const padding = ' '.repeat(widths[column] - widthOf(cell));
    return alignments[column] === 'right' ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}
