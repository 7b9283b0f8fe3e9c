import { makeMove, mancala, type MancalaAction, type MancalaSettings, type MancalaView, openingOf } from '@parlor/core/mancala';
import { inlinePool } from '@parlor/platform';
import { solveEndings } from './endings.ts';
import { searchMemory } from './kernel.ts';
import { FIRST_TURNS } from './kalah-book.ts';
import { actionsAt } from './moves.ts';
import { perfectAction } from './perfect.ts';
import { LONG_TABLE_BITS, Prover, UNLIMITED } from './prover.ts';
import { rowsOf, rulesAt } from './rows.ts';

// In Kalah with six holes of four, a first turn takes up to a minute to prove. So master has those in a book.

type Capture = MancalaSettings['capture'];

/** Far more endings than a bot can carry, which halves the work. */
const MAKERS_ENDING_STONES = 19;

/** The position after those holes, a digit each. */
const viewAfter = (capture: Capture, holes: string): MancalaView =>
  [...holes].reduce(
    (view, hole) => makeMove(view, { hole: Number(hole) }),
    openingOf({ ...mancala.settings.defaults, mode: 'kalah', capture }, { row: [4, 4, 4, 4, 4, 4], store: 0 }),
  );

const keyOf = (view: MancalaView): string => JSON.stringify([rulesAt(view), rowsOf(view)]);

const readBook = (capture: Capture): [string, MancalaAction][] =>
  FIRST_TURNS[capture].flatMap(([before, turn]) =>
    [...turn].map((hole, index): [string, MancalaAction] => [
      keyOf(viewAfter(capture, before + turn.slice(0, index))),
      { hole: Number(hole) },
    ]),
  );

let book: ReadonlyMap<string, MancalaAction> | undefined;

/** What `perfectAction` would find, if the position is in the book. */
export const bookAction = (view: MancalaView): MancalaAction | undefined =>
  (book ??= new Map([...readBook('facing'), ...readBook('always')])).get(keyOf(view));

/** Every way to play on to the end of the turn. */
const turnsFrom = (capture: Capture, played: string): string[] =>
  played === '' || viewAfter(capture, played).freeMove
    ? actionsAt(viewAfter(capture, played)).flatMap(({ hole }) => turnsFrom(capture, played + hole))
    : [played];

/** Makes the book: north's best turn after each first turn of south's, and then south's own. */
export async function* proveFirstTurns(capture: Capture): AsyncGenerator<[before: string, turn: string]> {
  const scope = { ...rulesAt(viewAfter(capture, '')), stones: MAKERS_ENDING_STONES };
  const memory = searchMemory(LONG_TABLE_BITS);
  await solveEndings({ pool: inlinePool, progress: () => undefined }, scope, memory);
  const prover = new Prover(memory).use(scope);
  for (const before of [...turnsFrom(capture, ''), '']) {
    let turn = '';
    do {
      prover.nodes = UNLIMITED;
      const action = perfectAction(prover, viewAfter(capture, before + turn));
      if (action === undefined) throw new Error('A first turn ran out of nodes.');
      turn += action.hole;
    } while (viewAfter(capture, before + turn).freeMove);
    yield [before, turn];
  }
}
