import { recap, type Scene } from '@parlor/boards/mia';
import { type MiaTypes, VALUES } from '@parlor/core/mia';
import type { Ending, Habits } from '@parlor/observers/mia';
import { type Canvas, captionLine, type Line, paintHeading, seatChip, strong } from '../canvas/index.ts';
import type { ShownTable } from '../table/index.ts';
import { paintLog } from '../widgets/index.ts';
import { type Motion, paintFelt } from './felt.ts';
import { paintLadder } from './ladder.ts';
import { paintEarlierRounds, paintPlayers, paintPlayersWithHabits } from './panels.ts';
import type { Turn } from './use-turn.ts';

const PROMPT_ROWS = 3;
const COMPACT = { ladder: 21, felt: 10, gap: 0 };
const ROOMY = { ladder: 38, felt: 14, gap: 1 };
const WIDEST = 140;

interface Picture {
  readonly table: ShownTable<MiaTypes>;
  readonly scene: Scene;
  readonly turn: Turn | undefined;
  readonly motion: Motion;
  readonly endings: readonly Ending[];
  readonly habits: readonly Habits[];
}

function promptLines(
  { question }: ShownTable<MiaTypes>,
  scene: Scene,
  turn: Turn | undefined,
): readonly Line[] {
  if (question === undefined || turn === undefined) return recap(scene).map(captionLine);
  const asked = [seatChip(question.seat), strong(` ${scene.names[question.seat]}  `)];
  return [[...asked, ...turn.buttons], ...turn.preview.map(captionLine)];
}

export function paintTable(body: Canvas, { table, scene, turn, motion, endings, habits }: Picture): void {
  const roomy = body.width >= 112 && body.height >= 25 + table.names.length;
  const { ladder, felt, gap } = roomy ? ROOMY : COMPACT;
  const page = body.centre({ width: Math.min(body.width - 2, WIDEST), height: body.height });
  const left = page.region({ width: ladder });
  const hasHeading = left.height > VALUES.length;
  paintLadder(
    hasHeading ? paintHeading(left, roomy ? 'Chance of this or higher' : 'This or higher') : left,
    scene,
    turn?.picked,
  );
  if (roomy) paintEarlierRounds(left.region({ y: VALUES.length + 2 }), endings);

  const right = page.region({ x: ladder + 1 + gap });
  paintFelt(right.region({ height: felt }), scene, motion);
  right.region({ x: 1, y: felt, height: PROMPT_ROWS }).lines(promptLines(table, scene, turn));
  const lower = right.region({ y: felt + PROMPT_ROWS + gap });
  const rest = roomy
    ? paintPlayersWithHabits(lower, table, scene, habits)
    : paintPlayers(lower, table, scene);
  paintLog(paintHeading(rest.region({ y: gap }), 'Log'), table.log);
}
