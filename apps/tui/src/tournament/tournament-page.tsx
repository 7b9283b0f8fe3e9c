import type { GameDefinition } from '@parlor/arena';
import { type Run, Schedule } from '@parlor/arena/runs';
import { spellGames } from '@parlor/arena/simulation';
import { type ReactNode, useMemo } from 'react';
import * as z from 'zod';
import { type Canvas, COLOURS, type Line, paintPanel, paragraph, strong } from '../canvas/index.ts';
import { useMapList } from '../screens/map-list.ts';
import { useRuleSets } from '../screens/use-rule-sets.tsx';
import { stepped, useNavigation, usePreference, useServices } from '../stage/index.ts';
import { type Field, Form, SurroundingsContext } from '../widgets/index.ts';
import { runOf, tournamentFields, tournamentFormSchema } from './form.ts';
import { HELP } from './help.ts';
import { RunPage } from './run-page.tsx';

const gameSchema = z.string().catch('');

function paintOutline(canvas: Canvas, run: Run): void {
  const { games, groups: tables } = new Schedule(run);
  const remark = (text: string): Line[] => [[], ...paragraph(text, canvas.width, COLOURS.muted)];
  paintPanel(canvas, 'Schedule', [
    [strong(spellGames(games)), ` at ${tables === 1 ? 'one table' : `${tables} tables`} of ${run.seats}`],
    ...remark(`Each seed is played ${run.seats} times, with the seats rotated.`),
    ...(run.gamesEach % run.seats === 0
      ? []
      : remark(`Only with a multiple of ${run.seats} games does everyone get each seat equally often.`)),
    ...remark(
      'A run made here is not stored. For one that can be resumed, and for reports, see parlor tournament --help.',
    ),
  ]);
}

interface GameFormProps {
  readonly game: GameDefinition;
  readonly setGame: (game: GameDefinition) => void;
}

const useContestedGames = (): GameDefinition[] => useServices().games.filter(({ seats }) => seats[1] > 1);

function GameForm({ game, setGame }: GameFormProps): ReactNode {
  const navigation = useNavigation();
  const { newSeed } = useServices();
  const games = useContestedGames();
  const [form, setForm] = usePreference(
    `tournament.${game.name}`,
    useMemo(() => tournamentFormSchema(game), [game]),
  );
  const { title, summary, maps: format } = game;
  const { value: listed, problem } = useMapList<unknown>(format);
  const rules = useRuleSets(game, form.settings, (settings) => setForm({ ...form, settings }));
  const gameField: Field = {
    label: 'game',
    shown: [strong(title)],
    hint: summary,
    step: (by) => setGame(games[stepped(games.indexOf(game), by, games.length)]),
  };
  const outline = listed && runOf(game, form, listed, 1);
  const start = (): void => {
    const run = listed && runOf(game, form, listed, newSeed());
    if (run?.ok) navigation.open(<RunPage run={run.value} />);
  };
  return (
    <SurroundingsContext value={{ keys: [], help: HELP }}>
      <Form
        title="Tournament"
        details={[title]}
        fields={[gameField, ...tournamentFields(game, form, listed ?? [], rules.fields, setForm)]}
        problem={outline?.ok === false ? outline.reason : problem}
        submitLabel="start"
        onSubmit={start}
        paintAside={(canvas) => outline?.ok && paintOutline(canvas, outline.value)}
      />
      {rules.dialog}
    </SurroundingsContext>
  );
}

/** The form before a tournament of any game. */
export function TournamentPage(): ReactNode {
  const games = useContestedGames();
  const [chosen, choose] = usePreference('tournament.game', gameSchema);
  const game = games.find(({ name }) => name === chosen) ?? games[0];
  return <GameForm game={game} setGame={({ name }) => choose(name)} />;
}
