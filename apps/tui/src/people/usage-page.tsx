import type { GameDefinition } from '@parlor/arena';
import { type Identity, type Usage, usageOf } from '@parlor/persistence';
import type { ReactNode } from 'react';
import { bar, type Canvas, COLOURS, fit, type Line, paintPanel, strong } from '../canvas/index.ts';
import { bind, KEYS, useNavigation, useServices } from '../stage/index.ts';
import { paintFoot, problemOf, useStored } from '../stored/index.ts';
import { Screen } from '../widgets/index.ts';

const NAME_WIDTH = 16;
const COUNT_WIDTH = 7;

type Counts = readonly (readonly [name: string, count: number])[];

function paintCounts(canvas: Canvas, title: string, counts: Counts): void {
  const most = Math.max(1, ...counts.map(([, count]) => count));
  const lines = counts.map(([name, count]): Line => [
    fit(name, NAME_WIDTH),
    strong(`${fit(count, COUNT_WIDTH, 'right')} `),
    ...bar(count / most, canvas.width - NAME_WIDTH - COUNT_WIDTH - 1, COLOURS.accent),
  ]);
  paintPanel(canvas, title, lines);
}

function paintTallies(canvas: Canvas, games: readonly GameDefinition[], tallies: Usage['tallies']): void {
  let y = 0;
  for (const game of games) {
    const countOf = (name: string): number =>
      tallies.find((tally) => tally.game === game.name && tally.name === name)?.count ?? 0;
    for (const { title, names } of game.commentary.countings ?? []) {
      const panel = canvas.region({ y, height: names.length + 1 });
      paintCounts(
        panel,
        `${game.title} ${title}`,
        names.map((name) => [name, countOf(name)]),
      );
      y += names.length + 2;
    }
  }
}

/** The most frequent logins, and what the games count. */
export function UsagePage({ who }: { readonly who: Identity }): ReactNode {
  const navigation = useNavigation();
  const { games } = useServices();
  const read = useStored((database) => usageOf(database, who));
  const paint = (body: Canvas): void => {
    const room = paintFoot(
      body,
      problemOf(read),
      'The counts on the right are over all finished games.',
    ).region({ x: 1 });
    if (!read.ok) return;
    const width = (room.width - 4) >> 1;
    const logins: Counts = read.value.logins.map(({ username, count }) => [username, count]);
    paintCounts(room.region({ width }), 'Most frequent logins', logins);
    paintTallies(room.region({ x: width + 3, width }), games, read.value.tallies);
  };
  return (
    <Screen
      title="Administration"
      details={['usage']}
      paint={paint}
      keys={[bind(KEYS.next, 'users', navigation.back), bind(KEYS.back, 'back', navigation.back)]}
    />
  );
}
