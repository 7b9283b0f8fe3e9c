// Apart from the package's index, since string-width takes a command 25 ms to load.
import stringWidth from 'string-width';
import { type Alignment, inPlainColumns } from '../columns.ts';

/** In a terminal's cells, as Ink measures. */
export const textWidth = (text: string): number => stringWidth(text);

/** Columns that line up in any script. */
export const inColumns = (
  rows: readonly (readonly string[])[],
  alignments?: readonly Alignment[],
): string[] => inPlainColumns(rows, alignments, textWidth);
