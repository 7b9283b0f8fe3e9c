import type { BoardKind } from './table/index.ts';

/** By the game's name. Each is loaded, with its rules, when a table first needs it. */
const BOARDS = new Map<string, () => Promise<{ readonly board: BoardKind }>>([
  ['risk', () => import('./risk/index.ts')],
  ['farkle', () => import('./farkle/index.ts')],
  ['yatzy', () => import('./yatzy/index.ts')],
  ['farkle+pad', () => import('./farkle/pad.tsx')],
  ['yatzy+pad', () => import('./yatzy/pad.tsx')],
  ['mia', () => import('./mia/index.ts')],
  ['mancala', () => import('./mancala/index.ts')],
  ['general', () => import('./general/index.ts')],
]);

/** The board of a game that has none of its own is listed under this name. */
const GENERAL = 'general';

export async function loadBoard(game: string): Promise<BoardKind> {
  const load = BOARDS.get(game) ?? BOARDS.get(GENERAL);
  if (load === undefined) throw new Error(`There is no board for ${game}.`);
  return (await load()).board;
}
