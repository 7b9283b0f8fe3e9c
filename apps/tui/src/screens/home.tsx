import { counted, range } from '@parlor/core';
import type { ReactNode } from 'react';
import * as z from 'zod';
import {
  type Canvas,
  COLOURS,
  fit,
  highlighted,
  type Line,
  muted,
  scrollFor,
  seriesColour,
  strong,
  tinted,
  wrap,
} from '../canvas/index.ts';
import {
  bind,
  KEYS,
  keySet,
  stepOf,
  stepped,
  useNavigation,
  usePreference,
  useServices,
} from '../stage/index.ts';
import { Screen, SurroundingsContext } from '../widgets/index.ts';
import { type MenuItem, useHomeMenu } from './home-menu.tsx';

const LOGO = [
  ['█▀▀▀▄', '█▄▄▄▀', '█    '],
  ['▄▀▀▀▄', '█▄▄▄█', '█   █'],
  ['█▀▀▀▄', '█▄▄▄▀', '█  ▀▄'],
  ['█    ', '█    ', '█▄▄▄▄'],
  ['▄▀▀▀▄', '█   █', '▀▄▄▄▀'],
  ['█▀▀▀▄', '█▄▄▄▀', '█  ▀▄'],
];
const LOGO_ROWS = 3;
const TITLE_WIDTH = 12;
const MENU_WIDTH = 78;
const HELP = [
  'The digit or letter before an entry opens it at once.',
  'A guest can play everything. Only the games of a profile count on the leaderboard.',
  'At a table, ? shows the keys and the rules, and h asks the coach. A game is saved move by move, so you can leave at any time and continue later.',
];
const cursorSchema = z.string().catch('');

/** The logo and its motto, closer together or the motto alone where the menu leaves less room. */
function bannerIn(room: number): readonly Line[] {
  const logo = range(LOGO_ROWS).map((row) =>
    LOGO.map((letter, index) => tinted(` ${letter[row]} `, seriesColour(index))),
  );
  const motto = [muted('Table games for your terminal')];
  const banners = [
    [...logo, [], motto, []],
    [...logo, motto, []],
    [...logo, motto],
  ];
  return banners.find(({ length }) => length < room) ?? [motto];
}

const idOf = ({ id, title }: MenuItem): string => id ?? title;

function itemLine({ key, title, summary }: MenuItem, active: boolean): Line {
  const name = ` ${fit(title, TITLE_WIDTH)}`;
  return [
    muted(fit(key, 2)),
    active ? highlighted(name) : strong(name, COLOURS.text),
    '  ',
    active ? summary : muted(summary),
  ];
}

/** The games' lines, scrolled if there are too many, so that the rest of the menu stays in sight. */
function inRoom(lines: readonly Line[], cursor: number, room: number): readonly Line[] {
  if (lines.length <= room) return lines;
  const first = scrollFor(cursor < lines.length ? cursor : 0, lines.length, room - 1);
  const more = muted(`   ↑↓ ${counted(lines.length - room + 1, 'more game')}`);
  return [...lines.slice(first, first + room - 1), [more]];
}

export function Home(): ReactNode {
  const navigation = useNavigation();
  const { games, brokenGames = [] } = useServices();
  const { items, username, problem } = useHomeMenu();
  const [selected, select] = usePreference('home', cursorSchema);
  const cursor = Math.max(
    0,
    items.findIndex((item) => idOf(item) === selected),
  );
  const open = (item: MenuItem): void => {
    select(idOf(item));
    if ('page' in item) navigation.open(item.page);
    else item.run();
  };
  const paint = (body: Canvas): void => {
    const lines = items.map((item, index) => itemLine(item, index === cursor));
    const gameLines = lines.splice(0, games.length);
    if (problem !== undefined) {
      const warning = wrap(`${problem} Guests can play, but nothing is saved.`, MENU_WIDTH);
      lines.push([], ...warning.map((line) => [tinted(line, COLOURS.bad)]));
    }
    if (brokenGames.length > 0) {
      const broken = `${counted(brokenGames.length, 'game file')} cannot be loaded: parlor game list says why.`;
      lines.push([tinted(broken, COLOURS.bad)]);
    }
    lines.unshift(...inRoom(gameLines, cursor, body.height - lines.length - 2), []);
    const banner = bannerIn(body.height - lines.length);
    const block = body.centre({ width: MENU_WIDTH, height: banner.length + lines.length });
    banner.forEach((line, row) => block.centred(row, line));
    block.region({ y: banner.length }).lines(lines);
  };
  return (
    <SurroundingsContext value={{ keys: [], help: HELP }}>
      <Screen
        title="Parlor"
        status={username === undefined ? [muted('guest')] : [muted('logged in as '), strong(username)]}
        paint={paint}
        keys={[
          bind(KEYS.confirm, 'open', () => open(items[cursor])),
          bind(KEYS.upDown, 'choose', (key) =>
            select(idOf(items[stepped(cursor, stepOf(key), items.length)])),
          ),
          ...items.map((item) => bind(keySet(item.key), '', () => open(item))),
          bind(KEYS.quit, 'quit', navigation.back),
          bind(KEYS.back, '', navigation.back),
        ]}
      />
    </SurroundingsContext>
  );
}
