import { atStake, type Frame } from '@parlor/boards/farkle';
import { type FarkleTypes, scoringCard } from '@parlor/core/farkle';
import type { MatchInfo, LogLine } from '@parlor/observers';
import { type Canvas, paintHeading } from '../canvas/index.ts';
import { paintLog } from '../widgets/index.ts';
import type { Caption } from './caption.ts';
import { paintFelt } from './felt.ts';
import { paintKeeps, paintRace, paintRisks, paintScoring, paintSheet } from './panels.ts';
import type { Decision } from './use-decision.ts';

const FELT = { width: 61, height: 12 };
const LARGE_FELT = { width: 77, height: 15 };
const RISKS_HEIGHT = 8;
const LARGEST = { width: 140, height: 46 };

interface Picture {
  readonly frame: Frame;
  readonly decision: Decision | undefined;
  /** A score pad's, in the place of the scene's own. */
  readonly caption?: Caption;
  readonly log: readonly LogLine[];
  readonly cast: MatchInfo<FarkleTypes>;
}

/** The race and the log side by side, with the scoring card where few players leave room for it. */
function paintCompact(canvas: Canvas, picture: Picture): void {
  const { frame, log, cast } = picture;
  const { settings } = cast.terms;
  const left = canvas.region({ width: (canvas.width >> 1) - 1 });
  paintRace(left, frame.scene, atStake(frame.scene, picture.decision?.keep), cast);
  const spare = left.region({ y: cast.names.length + 2 });
  if (spare.height > scoringCard(settings).length) paintScoring(spare, settings);
  paintLog(paintHeading(canvas.region({ x: left.width + 2 }), 'Log'), log);
}

/** A long race over the score sheet and the scoring card, and a tall log. */
function paintRoomy(canvas: Canvas, picture: Picture): void {
  const { frame, log, cast } = picture;
  const left = canvas.region({ width: LARGE_FELT.width });
  paintRace(left, frame.scene, atStake(frame.scene, picture.decision?.keep), cast);
  const lower = left.region({ y: cast.names.length + 2 });
  paintSheet(lower.region({ width: 46 }), frame.scene.race);
  paintScoring(lower.region({ x: 48 }), cast.terms.settings);
  paintLog(paintHeading(canvas.region({ x: left.width + 2 }), 'Log'), log);
}

export function paintTable(body: Canvas, picture: Picture): void {
  const { frame, decision, cast } = picture;
  const width = Math.min(body.width - 2, LARGEST.width);
  const canvas = body.centre({ width, height: Math.min(body.height, LARGEST.height) });
  const roomy = canvas.width >= LARGE_FELT.width + 32 && canvas.height >= 2 * LARGE_FELT.height + 1;
  const felt = roomy ? LARGE_FELT : FELT;
  paintFelt(canvas.region(felt), frame, decision, cast, picture.caption);
  const side = canvas.region({ x: felt.width + (roomy ? 2 : 1), height: felt.height + (roomy ? 1 : 0) });
  if (roomy || !decision) paintRisks(side, cast.terms.settings);
  if (decision) paintKeeps(side.region({ y: roomy ? RISKS_HEIGHT : 0 }), decision, cast.terms.settings);
  if (roomy) paintRoomy(canvas.region({ y: felt.height + 1 }), picture);
  else paintCompact(canvas.region({ y: felt.height }), picture);
}
