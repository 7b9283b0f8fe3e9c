import type { GameDefinition } from '@parlor/arena';
import {
  binsOf,
  labelledFigures,
  measureTitle,
  type SimulationSummary,
  spellBin,
  spellGames,
  tellsLength,
  unfinishedNote,
} from '@parlor/arena/simulation';
import { lengthLine, spellShare } from '@parlor/arena/tournament';
import { grouped } from '@parlor/core';
import { inPlainColumns } from '@parlor/platform';
import { paragraphs, variantTitle } from '../text.ts';

const MOST_BINS = 20;
const LONGEST_BAR = 44;
const PARTS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** In eighths of a cell. Any share above 0 shows. */
function barOf(share: number): string {
  const eighths = Math.ceil(share * LONGEST_BAR * PARTS.length);
  return '█'.repeat(Math.floor(eighths / PARTS.length)) + PARTS[eighths % PARTS.length];
}

function histogram(summary: SimulationSummary): string[] {
  const bins = binsOf(summary.histogram, MOST_BINS);
  const most = Math.max(...bins.map(({ games }) => games));
  const rows = bins.map((bin) => [
    spellBin(bin),
    grouped(bin.games),
    spellShare(bin.games / summary.count),
    barOf(bin.games / most),
  ]);
  const headings = [measureTitle(summary), 'games', 'share'];
  return rows.length === 0 ? [] : inPlainColumns([headings, ...rows], ['right', 'right', 'right']);
}

function closing(game: GameDefinition, summary: SimulationSummary): string[] {
  const { player, settings, count, interrupted, seed } = summary;
  const note = unfinishedNote(summary);
  const played = `${interrupted ? 'stopped after ' : ''}${spellGames(count)}`;
  return [...(note ? [note] : []), `${variantTitle(game, settings)}, ${player}, ${played}, seed ${seed}.`];
}

export const simulationText = (game: GameDefinition, summary: SimulationSummary): string[] =>
  paragraphs([
    histogram(summary),
    inPlainColumns(labelledFigures(summary)),
    tellsLength(game, summary) ? [lengthLine(game, summary.turns)] : [],
    closing(game, summary),
  ]);
