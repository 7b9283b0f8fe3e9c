import { existsSync } from 'node:fs';
import { type GameDefinition, saveRecord } from '@parlor/arena';
import { type Game, listed, quoted, range, winnerOf } from '@parlor/core';
import { type FinishedGame, finishedGames, finishedRecord, storedTitle } from '@parlor/persistence';
import { Failure } from '@parlor/platform';
import { type ReactNode, useState } from 'react';
import { type Canvas, COLOURS, fit, type Line, muted, tinted } from '../canvas/index.ts';
import { COACH_KEYS } from '../coach/keys.ts';
import { ReviewPage } from '../coach/review-page.tsx';
import { bind, KEYS, keySet, useBodySize, useGameNamed, useNavigation, useServices } from '../stage/index.ts';
import {
  paintFoot,
  paintListing,
  problemOf,
  Prompt,
  spellMoment,
  spellUnranked,
  typedPath,
  useAction,
  useCursor,
  useStored,
} from '../stored/index.ts';
import { Screen } from '../widgets/index.ts';
import { RecordPage } from './record-page.tsx';

const EXPORT = keySet('e');
/** What the time, the game and the mark of an unranked game take of a row. */
const FIXED_WIDTH = 43;

function resultOf({ names, outcome }: FinishedGame): string {
  const first = names.filter((_, seat) => outcome.places[seat] === 1);
  const rest = names.filter((_, seat) => outcome.places[seat] > 1);
  if (names.length === 1) return `${names[0]} scored ${outcome.scores[0]}`;
  return winnerOf(outcome) === undefined ? `${listed(first)} drew` : `${first[0]} beat ${listed(rest)}`;
}

function detailsOf({ names, outcome, game, unranked }: FinishedGame, known: Game | undefined): string {
  if (known === undefined)
    return `The game ${quoted(game)} is not in your games folder. To open it, run parlor --game FILE.`;
  const scores = names.map((name, seat) => `${name} (${outcome.scores[seat]})`).join(', ');
  return `${unranked ? `${spellUnranked(unranked)} ` : ''}Final ${known.scoreUnit}: ${scores}.`;
}

const gameLine = (game: FinishedGame, title: string, width: number, starred: boolean): Line => [
  muted(`${spellMoment(game.finishedAt)}  `),
  fit(title, 12),
  tinted(starred ? '★ ' : '', COLOURS.accent),
  fit(resultOf(game), width - FIXED_WIDTH - (starred ? 2 : 0)),
  muted(fit(game.unranked ? 'unranked' : '', 9, 'right')),
];

interface FinishedGamesProps {
  readonly title: string;
  readonly header?: readonly Line[];
  /** As for `finishedGames`. */
  readonly after: number;
  readonly upTo: number;
  /** The numbers of games in that stretch that come before the others, the latest first. */
  readonly starred?: readonly number[];
  readonly empty: string;
}

/** The number of the game in that row: the starred ones, then the rest from `upTo` down. */
function numberAt(row: number, upTo: number, starred: readonly number[]): number {
  if (row < starred.length) return starred[row];
  return starred.reduce(
    (number, star) => (star >= number ? number - 1 : number),
    upTo - row + starred.length,
  );
}

/** A stretch of the history, of which only the rows near the cursor are read. */
export function FinishedGamesPage({
  title,
  header = [],
  after,
  upTo,
  starred = [],
  empty,
}: FinishedGamesProps): ReactNode {
  const navigation = useNavigation();
  const { width, height } = useBodySize();
  const { run, problem } = useAction();
  const { cursor, keys } = useCursor(upTo - after);
  const [exporting, setExporting] = useState(false);
  const [exported, setExported] = useState<{ readonly number: number; readonly file: string }>();
  const skipped = Math.max(0, cursor - height);
  const read = useStored((database) =>
    range(Math.min(upTo - after, cursor + height) - skipped).flatMap((row) => {
      const number = numberAt(skipped + row, upTo, starred);
      return finishedGames(database, number - 1, number);
    }),
  );
  const games = read.ok ? read.value : [];
  const chosen = games.at(cursor - skipped);
  const catalogue = useServices().games;
  const gameNamed = useGameNamed();
  const known = gameNamed(chosen?.game);

  const paint = (body: Canvas): void => {
    const note =
      chosen &&
      (exported?.number === chosen.number ? `Exported to ${exported.file}` : detailsOf(chosen, known));
    const room = paintFoot(body, problemOf(read) ?? problem, note);
    room.region({ x: 1 }).lines(header);
    paintListing(room.region({ y: header.length }), {
      count: upTo - after,
      cursor,
      rows: (first, count) =>
        games
          .slice(first - skipped, first - skipped + count)
          .map((game) => gameLine(game, storedTitle(catalogue, game), width, starred.includes(game.number))),
      empty,
    });
  };
  const open = (Page: typeof ReviewPage, game: GameDefinition, { number }: FinishedGame): void =>
    run((database) =>
      navigation.open(<Page game={game} record={finishedRecord(database, catalogue, number)} />),
    );
  return (
    <>
      <Screen
        title={title}
        paint={paint}
        keys={[
          chosen && known
            ? bind(KEYS.confirm, 'step through', () => open(RecordPage, known, chosen))
            : bind(KEYS.confirm, '', navigation.back),
          ...keys,
          chosen && known && bind(COACH_KEYS.review, 'review', () => open(ReviewPage, known, chosen)),
          chosen && known && bind(EXPORT, 'export', () => setExporting(true)),
          bind(KEYS.back, 'back', navigation.back),
        ]}
      />
      {exporting && chosen && known && (
        <Prompt
          title="Export the record"
          text="Name a file. parlor replay and parlor review open it."
          label="export"
          entry={{ initial: `${chosen.game}-${chosen.number}.json` }}
          onAnswer={async (database, typed) => {
            const file = typedPath(typed);
            if (existsSync(file)) throw new Failure(`${file} is there already. Choose another name.`);
            await saveRecord(file, finishedRecord(database, catalogue, chosen.number));
            setExported({ number: chosen.number, file });
            setExporting(false);
          }}
          onCancel={() => setExporting(false)}
        />
      )}
    </>
  );
}
