import { coachFor, type Decision, type Review, type Scale } from '@parlor/ai';
import { coachOf, coachRefusal, type GameDefinition } from '@parlor/arena';
import {
  accountNotes,
  accountTable,
  certainty,
  type CoachingDependencies,
  costlyMoves,
  type NamedDecision,
  reviewRecord,
  signed,
} from '@parlor/arena/coaching';
import { clamp, type GameRecord, NOTHING_GRADED, sum, termsOf, titleOf } from '@parlor/core';
import { type FirstAnswer, type Retried, retriesFrom, retryScore, withRetry } from '@parlor/table/client';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import {
  type Canvas,
  COLOURS,
  fit,
  highlighted,
  type Line,
  muted,
  paintHeading,
  scrollFor,
  seatChip,
  strong,
  tinted,
  widest,
} from '../canvas/index.ts';
import { ReplayPage } from '../history/replay-page.tsx';
import { bind, KEYS, stepOf, stepped, useNavigation } from '../stage/index.ts';
import { Screen, SurroundingsContext } from '../widgets/index.ts';
import { paintCourse } from './chart.ts';
import { COACH_WIDTH, reasonLines } from './hint.tsx';
import { COACH_KEYS } from './keys.ts';
import { TryAgainPage } from './try-again-page.tsx';
import { useCoaching } from './use-coaching.ts';
import { WaitingScreen, WithTables } from './waiting-screen.tsx';

const NAME_WIDTH = 14;
const CHIP_WIDTH = 3;
const GRADE_COLOURS = {
  best: COLOURS.good,
  good: COLOURS.muted,
  mistake: COLOURS.accent,
  blunder: COLOURS.bad,
} as const;

const HIDDEN = '  The better move is hidden. Enter lets you look for it on the board.';

const HELP = [
  'The chart follows each player through the game; the solid line is the chosen one, and ┊ marks the chosen move.',
  'The columns from the start onwards add up to the result. Luck is what the dice and cards gave, beyond their average.',
  'Best moves counts the moves, of those with a choice, that cost nothing.',
  'Trying again starts at the chosen move, and goes down the list to the last mistake. ✓ marks a move that you found at the first try.',
];

interface ShownReview {
  readonly names: readonly string[];
  readonly review: Review<unknown>;
  readonly scale: Scale;
  /** Whose moves are listed. */
  readonly seat: number;
}

function paintAccounts(canvas: Canvas, { names, review, scale, seat: selected }: ShownReview): void {
  const { headings, rows: cells } = accountTable(review, scale);
  const needed = headings.map((heading, column) => widest([heading, ...cells.map((row) => row[column])]));
  const room = canvas.width - CHIP_WIDTH - sum(needed);
  const gap = room - 2 * needed.length >= Math.min(NAME_WIDTH, 1 + widest(names)) ? 2 : 1;
  const nameWidth = Math.min(NAME_WIDTH, room - gap * needed.length);
  const columns = (row: readonly string[]): string =>
    row.map((cell, index) => fit(cell, needed[index] + gap, 'right')).join('');
  const rows = cells.map((row, seat): Line => {
    const text = fit(` ${names[seat]}`, nameWidth) + columns(row);
    return [seatChip(seat), seat === selected ? strong(text) : muted(text)];
  });
  const first = scrollFor(selected, rows.length, canvas.height - 1);
  canvas.lines([[muted(' '.repeat(nameWidth + CHIP_WIDTH) + columns(headings))], ...rows.slice(first)]);
}

function verdictLine({ cost, grade, played }: Decision<unknown>, scale: Scale): Line {
  const verdict = `${fit(signed(-cost, scale), 8, 'right')} ${fit(grade === 'good' ? 'slight' : grade, 9)}`;
  return [tinted(verdict, GRADE_COLOURS[grade]), played.label];
}

const betterLines = ({ best }: Decision<unknown>, width = COACH_WIDTH): Line[] => [
  [muted(' Better: '), strong(best.label)],
  ...reasonLines(best, width - 1).map((line): Line => [' ', ...line]),
];

/** What the replay says under the position in which a move that cost something was made. */
function remarkOn(moves: readonly NamedDecision[], step: number, scale: Scale): Line[] {
  const move = moves.find((made) => made.step === step);
  return move ? [[muted(` ${move.turn}:`), ...verdictLine(move, scale)], ...betterLines(move)] : [];
}

interface MoveList {
  readonly worst: readonly NamedDecision[];
  readonly cursor: number;
  readonly retried: Retried;
  /** The better moves are shown without a try. */
  readonly open: boolean;
}

const retryMark = (first: FirstAnswer | undefined): Line[number] =>
  first === undefined ? ' ' : first.right ? tinted('✓', COLOURS.good) : tinted('✗', COLOURS.bad);

function paintMoves(
  canvas: Canvas,
  { names, review, scale, seat }: ShownReview,
  { worst, cursor, retried, open }: MoveList,
): void {
  const heading = [`Costliest moves of ${names[seat]}`, retryScore(worst, retried)];
  const room = paintHeading(canvas, heading.filter(Boolean).join(' · '));
  if (scale.partial && !review.decisions.some((made) => made.seat === seat))
    return room.lines([[muted(NOTHING_GRADED)]]);
  if (worst.length === 0) return room.lines([[tinted('None: no move cost anything.', COLOURS.good)]]);
  const answers = worst.map((move) => betterLines(move, room.width));
  const answerRows = Math.max(...answers.map(({ length }) => length));
  const list = room.region({ height: clamp(room.height - answerRows, 1, worst.length) });
  const first = scrollFor(cursor, worst.length, list.height);
  const turnWidth = widest(worst.map(({ turn }) => turn));
  const diceWidth = widest(worst.map(({ dice }) => dice.join(' ')));
  list.lines(
    worst.slice(first, first + list.height).map((move, row): Line => {
      const place = ` ${fit(move.turn, turnWidth)} `;
      return [
        retryMark(retried.get(move.step)),
        first + row === cursor ? highlighted(place) : muted(place),
        strong(` ${fit(move.dice.join(' '), diceWidth)}`),
        ...verdictLine(move, scale),
      ];
    }),
  );
  const gap = room.height > list.height + answerRows ? 1 : 0;
  const chosen = worst[cursor];
  room
    .region({ y: list.height + gap })
    .lines(open || retried.has(chosen.step) ? answers[cursor] : [[muted(HIDDEN)]]);
}

interface ReviewProps {
  readonly game: GameDefinition;
  readonly record: GameRecord;
}

function ReviewScreen({
  game,
  record,
  review,
}: ReviewProps & { readonly review: Review<unknown> }): ReactNode {
  const navigation = useNavigation();
  const { scale } = coachOf(game, termsOf(record));
  const names = record.seats.map(({ name }) => name);
  const firstPerson = Math.max(
    0,
    record.seats.findIndex(({ rights }) => rights.person),
  );
  const [{ seat, cursor }, select] = useState({ seat: firstPerson, cursor: 0 });
  const [retried, setRetried] = useState<Retried>(new Map());
  const [open, setOpen] = useState(false);
  const costly = useMemo(
    () => costlyMoves(game, record, review.decisions, scale),
    [game, record, review, scale],
  );
  const worst = costly.filter((move) => move.seat === seat);
  const step = worst.at(cursor)?.step;

  const paint = (body: Canvas): void => {
    const page = body.region({ x: 1, width: body.width - 2 });
    const shown = { names, review, scale, seat };
    const accountRows = 1 + Math.min(names.length, page.height >> 2);
    const chartRows = (page.height - accountRows) >> 1;
    paintCourse(page.region({ y: 1, height: chartRows - 1 }), review.course, scale, { seat, step });
    paintAccounts(page.region({ y: chartRows, height: accountRows }), shown);
    paintMoves(page.region({ y: chartRows + accountRows }), shown, { worst, cursor, retried, open });
  };
  const nextPlayer = (key: string): void =>
    select({ seat: stepped(seat, stepOf(key), names.length), cursor: 0 });
  const tryAgain = (): void =>
    navigation.open(
      <TryAgainPage
        game={game}
        record={record}
        moves={retriesFrom(worst, cursor)}
        onAnswer={(at, first) => setRetried((before) => withRetry(before, at, first))}
      />,
    );
  const seePosition = (): void =>
    navigation.open(
      <ReplayPage game={game} record={record} step={step} remarkAt={(at) => remarkOn(costly, at, scale)} />,
    );
  return (
    <Screen
      title="Review"
      details={[titleOf(game, record.settings), `${scale.name} (${certainty(review.exact)})`]}
      paint={paint}
      keys={[
        step !== undefined && bind(KEYS.confirm, 'try again', tryAgain),
        step !== undefined && bind(COACH_KEYS.better, open ? 'hide' : 'answers', () => setOpen(!open)),
        step !== undefined && bind(COACH_KEYS.replay, 'replay', seePosition),
        worst.length > 1 &&
          bind(KEYS.upDown, 'move', (key) =>
            select({ seat, cursor: clamp(cursor + stepOf(key), 0, worst.length - 1) }),
          ),
        names.length > 1 && bind(KEYS.leftRight, 'player', nextPlayer),
        bind(KEYS.next, '', nextPlayer),
        bind(KEYS.back, 'back', navigation.back),
      ]}
    />
  );
}

function Reviewing({ game, record }: ReviewProps): ReactNode {
  const work = useCoaching(
    useCallback(
      (dependencies: CoachingDependencies) => reviewRecord(game, record, dependencies),
      [game, record],
    ),
  );
  const { scale } = coachOf(game, termsOf(record));
  return work.value ? (
    <SurroundingsContext value={{ keys: [], help: [...accountNotes(work.value, scale), ...HELP] }}>
      <ReviewScreen game={game} record={record} review={work.value} />
    </SurroundingsContext>
  ) : (
    <WaitingScreen title="Review" work={work} />
  );
}

/** Grades a record that has passed `replay`. */
export function ReviewPage({ game, record }: ReviewProps): ReactNode {
  const problem = coachRefusal(game, termsOf(record));
  if (problem !== undefined) return <WaitingScreen title="Review" work={{ problem, progress: undefined }} />;
  return (
    <WithTables title="Review" specs={coachFor(coachOf(game), record.seats.length).tables(record.settings)}>
      {() => <Reviewing game={game} record={record} />}
    </WithTables>
  );
}
