import { mia, type MiaTypes, spoken, VALUES } from '@parlor/core/mia';
import { endingsOf, habitsOf } from '@parlor/observers/mia';
import { type ReactNode, useMemo } from 'react';
import { type Canvas, type Line, paintHeading, seatChip, strong } from '../canvas/index.ts';
import { useObserved } from '../stage/index.ts';
import { type Table, type TableProps, useAnimation } from '../table/index.ts';
import { Dialog, paintLog, Screen } from '../widgets/index.ts';
import { paintFelt, PICTURES } from './felt.ts';
import { paintHistory } from './history.ts';
import { paintLadder } from './ladder.ts';
import { paintPlayers, paintPlayersWithHabits } from './players.ts';
import { type Scene, sceneOf } from './scene.ts';
import { type Turn, useTurn } from './use-turn.ts';

const PROMPT_ROWS = 3;
const COMPACT = { ladder: 21, felt: 10, gap: 0 };
const ROOMY = { ladder: 38, felt: 14, gap: 1 };
const WIDEST = 140;

/** How a round came to its end. */
function recap({ ending, names }: Scene): readonly Line[] {
  const last = ending?.announcements.at(-1);
  if (ending === undefined || last === undefined) return [];
  const said = [
    seatChip(last.seat),
    ` ${names[last.seat]} announced `,
    strong(spoken(last.value)),
    last.looked ? '.' : ' blind.',
  ];
  const { checker } = ending;
  return checker === undefined ? [said] : [said, [seatChip(checker), ` ${names[checker]} checked.`]];
}

function promptLines({ question }: Table<MiaTypes>, scene: Scene, turn: Turn | undefined): readonly Line[] {
  if (question === undefined || turn === undefined) return recap(scene);
  const asked = [seatChip(question.seat), strong(` ${scene.names[question.seat]}  `)];
  return [[...asked, ...turn.buttons], ...turn.preview];
}

export function Board({ table }: TableProps<MiaTypes>): ReactNode {
  const { feed, view, showing, terms, names } = table;
  const endings = useObserved(useMemo(() => endingsOf(feed), [feed])) ?? [];
  const habits = useObserved(useMemo(() => habitsOf(feed), [feed])) ?? [];
  const scene = sceneOf(table, endings.at(0));
  const turn = useTurn(table, scene.names);
  const shaking = showing?.events[0].type === 'rolled';
  const picture = useAnimation(table, shaking || scene.dice !== undefined ? PICTURES : 1);

  function paint(body: Canvas): void {
    const roomy = body.width >= 112 && body.height >= 25 + names.length;
    const { ladder, felt, gap } = roomy ? ROOMY : COMPACT;
    const page = body.centre({ width: Math.min(body.width - 2, WIDEST), height: body.height });
    const left = page.region({ width: ladder });
    const hasHeading = left.height > VALUES.length;
    paintLadder(
      hasHeading ? paintHeading(left, roomy ? 'Chance of this or higher' : 'This or higher') : left,
      scene,
      turn?.picked,
    );
    if (roomy) paintHistory(left.region({ y: VALUES.length + 2 }), endings);

    const right = page.region({ x: ladder + 1 + gap });
    paintFelt(right.region({ height: felt }), scene, { picture, shaking });
    right.region({ x: 1, y: felt, height: PROMPT_ROWS }).lines(promptLines(table, scene, turn));
    const lower = right.region({ y: felt + PROMPT_ROWS + gap });
    const rest = roomy
      ? paintPlayersWithHabits(lower, table, scene, habits)
      : paintPlayers(lower, table, scene);
    paintLog(paintHeading(rest.region({ y: gap }), 'Log'), table.log);
  }

  const { rounds } = terms.settings;
  const round = `round ${scene.round}${rounds === null ? '' : ` of ${rounds}`}`;
  return (
    <>
      <Screen title={mia.title} details={[round]} paint={paint} keys={turn?.keys ?? []} />
      {turn?.warning && (
        <Dialog
          title="Too low"
          lines={[[`${turn.picked} does not beat ${view.standing}.`], ['Announce it, and you lose a point.']]}
          keys={turn.warning}
        />
      )}
    </>
  );
}
