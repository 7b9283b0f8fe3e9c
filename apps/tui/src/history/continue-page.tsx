import type { GameDefinition } from '@parlor/arena';
import { counted } from '@parlor/core';
import {
  absentPlayers,
  countUnfinished,
  discardGame,
  type Identity,
  isAdministrator,
  resumeGame,
  storedTitle,
  type UnfinishedGame,
  unfinishedGames,
} from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import { type Canvas, fit, type Line, muted } from '../canvas/index.ts';
import { useIdentify } from '../people/use-identify.tsx';
import { useLogin } from '../people/user.tsx';
import { bind, KEYS, keySet, useBodySize, useGameNamed, useNavigation, useServices } from '../stage/index.ts';
import {
  paintFoot,
  paintListing,
  problemOf,
  Prompt,
  spellMoment,
  useAction,
  useCursor,
  useStored,
} from '../stored/index.ts';
import { ResumedTablePage } from '../table/table-page.tsx';
import { Screen } from '../widgets/index.ts';

const DISCARD = keySet('x');
/** What the time, the game and the steps take of a row. */
const FIXED_WIDTH = 47;

const gameLine = ({ savedAt, names, steps }: UnfinishedGame, title: string, width: number): Line => [
  muted(`${spellMoment(savedAt)}  `),
  fit(title, 12),
  fit(names.join(', '), width - FIXED_WIDTH),
  muted(fit(counted(steps, 'step'), 13, 'right')),
];

/** The saved games, the latest first. */
export function ContinuePage(): ReactNode {
  const navigation = useNavigation();
  const { width, height } = useBodySize();
  const { user } = useLogin();
  const { run, problem } = useAction();
  const { identifyAll, dialog } = useIdentify();
  const [doomed, setDoomed] = useState<{
    readonly game: UnfinishedGame;
    readonly present: readonly Identity[];
  }>();
  const catalogue = useServices().games;
  const gameNamed = useGameNamed();
  const total = useStored((database) => countUnfinished(database, catalogue));
  const count = total.ok ? total.value : 0;
  const { cursor, keys } = useCursor(count);
  const skipped = Math.max(0, cursor - height);
  const read = useStored((database) => unfinishedGames(database, catalogue, 2 * height, skipped));
  const games = read.ok ? read.value : [];
  const chosen = games.at(cursor - skipped);

  const chosenGame = gameNamed(chosen?.game);

  const resume = (game: GameDefinition, { id }: UnfinishedGame): void =>
    run((opened) =>
      identifyAll(opened, absentPlayers(opened, id, []), (database, present) =>
        navigation.replace(
          <ResumedTablePage game={game} resumed={resumeGame(database, catalogue, id, present)} />,
        ),
      ),
    );
  const askToDiscard = (game: UnfinishedGame): void =>
    run((database) =>
      user && isAdministrator(database, user.who)
        ? setDoomed({ game, present: [user.who] })
        : identifyAll(database, absentPlayers(database, game.id, []), (_, present) =>
            setDoomed({ game, present }),
          ),
    );
  const paint = (body: Canvas): void =>
    paintListing(paintFoot(body, problemOf(read) ?? problem), {
      count,
      cursor,
      rows: (first, room) =>
        games
          .slice(first - skipped, first - skipped + room)
          .map((game) => gameLine(game, storedTitle(catalogue, game), width)),
      empty: 'There is no saved game.',
    });
  return (
    <>
      <Screen
        title="Continue"
        paint={paint}
        keys={[
          chosen && chosenGame && bind(KEYS.confirm, 'play on', () => resume(chosenGame, chosen)),
          ...keys,
          chosen && bind(DISCARD, 'discard', () => askToDiscard(chosen)),
          bind(KEYS.back, 'back', navigation.back),
        ]}
      />
      {dialog}
      {doomed && (
        <Prompt
          title="Discard this game?"
          text={`${storedTitle(catalogue, doomed.game)} with ${doomed.game.names.join(', ')} will be gone for good.`}
          label="discard"
          onAnswer={(database) => {
            discardGame(database, doomed.game.id, doomed.present);
            setDoomed(undefined);
          }}
          onCancel={() => setDoomed(undefined)}
        />
      )}
    </>
  );
}
