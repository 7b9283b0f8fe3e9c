import { accept, type Result } from '@parlor/core';
import type { PuzzleOverview } from '@parlor/table/api';
import { puzzleRules } from '@parlor/table/puzzles';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import {
  type Canvas,
  COLOURS,
  fit,
  highlighted,
  type Line,
  muted,
  scrollFor,
  strong,
} from '../canvas/index.ts';
import {
  bind,
  KEYS,
  stepOf,
  stepped,
  useGameNamed,
  useNavigation,
  usePreference,
  useServices,
  withDatabase,
} from '../stage/index.ts';
import { paintFoot, problemOf, useCursor } from '../stored/index.ts';
import { Screen } from '../widgets/index.ts';
import { CoursePage } from './solving-page.tsx';
import { newTrainer, useLearner } from './use-learner.ts';

const TITLE_WIDTH = 14;
const NOTES = {
  daily: 'Five positions from real play, each with one clearly best move. They get harder as they go.',
  run: 'Each puzzle is chosen for your level, which a right first answer raises and a wrong one lowers.',
  blunders:
    'A blunder comes back the day after its game, and then after 2, 4, 8 days and so on, until you find the best move at the first try.',
};
const rulesSchema = z.record(z.string(), z.string()).catch({});
const gameSchema = z.string().catch('');

export function PuzzlesPage(): ReactNode {
  const navigation = useNavigation();
  const { games, database } = useServices();
  const gameNamed = useGameNamed();
  const [learner] = useLearner();
  const [chosenRules, setChosenRules] = usePreference('puzzles.rules', rulesSchema);
  const [lastGame, setLastGame] = usePreference('puzzles.game', gameSchema);
  const [trainer] = useState(newTrainer);
  const read = (): PuzzleOverview => trainer.overview(learner, games);
  const overview: Result<PuzzleOverview> = 'who' in learner ? withDatabase(database, read) : accept(read());
  const { date = '', streak = '', games: listed = [] } = overview.ok ? overview.value : {};
  const rows = listed.flatMap((game) =>
    game.choices.map((choice) => {
      const rules = game.rules.find((name) => name === chosenRules[game.name]) ?? game.rules[0];
      return { game, choice, rules, hasRules: choice.mode === 'run' && game.rules.length > 1 };
    }),
  );
  const due = rows.findIndex(({ choice }) => choice.mode === 'blunders' && choice.open);
  const usual = rows.findIndex(({ game, choice }) => game.name === lastGame && choice.open);
  const { cursor, keys } = useCursor(rows.length, due >= 0 ? due : usual);
  const chosen = rows.at(cursor);

  const paint = (body: Canvas): void => {
    const room = paintFoot(body, problemOf(overview), chosen && NOTES[chosen.choice.mode]);
    let cursorLine = 0;
    const lines = rows.flatMap(({ game, choice, rules, hasRules }, index): Line[] => {
      const name = ` ${fit(choice.title, TITLE_WIDTH)}`;
      const idle = choice.open ? strong(name, COLOURS.text) : muted(name);
      const summary =
        index === cursor || (choice.open && choice.mode === 'blunders')
          ? choice.summary
          : muted(choice.summary);
      const line = ['  ', index === cursor ? highlighted(name) : idle, '  ', summary];
      if (hasRules) line.push(muted(index === cursor ? `   ‹ ${rules} rules ›` : `   ${rules} rules`));
      const heading =
        choice === game.choices[0] ? [...(index > 0 ? [[]] : []), [' ', strong(game.title)]] : [];
      if (index <= cursor) cursorLine += heading.length + Number(index < cursor);
      return [...heading, line];
    });
    room.lines(lines.slice(scrollFor(cursorLine, lines.length, room.height)));
  };
  const start = ({ game: { name }, choice: { mode }, rules }: (typeof rows)[number]): void => {
    const game = gameNamed(name);
    if (game === undefined) return;
    setLastGame(name);
    navigation.open(<CoursePage course={{ game, mode, settings: puzzleRules(game).get(rules) }} />);
  };
  const changeRules = ({ game, rules }: (typeof rows)[number], key: string): void => {
    const next = game.rules[stepped(game.rules.indexOf(rules), stepOf(key), game.rules.length)];
    setChosenRules({ ...chosenRules, [game.name]: next });
  };
  return (
    <Screen
      title="Puzzles"
      details={[date]}
      status={[muted(streak)]}
      paint={paint}
      keys={[
        chosen?.choice.open && bind(KEYS.confirm, 'start', () => start(chosen)),
        ...keys,
        chosen?.hasRules && bind(KEYS.leftRight, 'rules', (key) => changeRules(chosen, key)),
        bind(KEYS.back, 'back', navigation.back),
      ]}
    />
  );
}
