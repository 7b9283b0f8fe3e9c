import { join } from 'node:path';
import { GAME_NAMES, GAMES } from '@parlor/arena/testing';
import { describe, expect, test } from 'vitest';
import { parlor } from '../testing/index.ts';
import { allOf, sectionOf, spansIn } from './testing/pages.ts';

describe.each(GAME_NAMES)('the page of %s', (game) => {
  const section = (title) => sectionOf(join('docs', `${game}.md`), title);

  test('has the rules, and each setting with its values', () => {
    expect(section('Rules')).not.toEqual([]);
    const [settings, ...others] = allOf('table', section('Settings'));
    // A row without a key goes on from the one above.
    const rows = settings.rows.map((cells) =>
      cells
        .map(({ text }) => text)
        .join(' ')
        .trimEnd(),
    );
    const entries = rows.join('\n').split(/\n(?=`)/);
    const { fields } = GAMES[game].settings;
    expect(entries.map((entry) => entry.split('`')[1])).toEqual(fields.map(({ key }) => key));
    fields.forEach(({ offered, typed, allowed, members = [] }, index) => {
      const values = typed ? [offered[0], ...allowed.match(/\d+/g)] : offered;
      expect(entries[index].match(/[\w-]+/g)).toEqual(expect.arrayContaining(values));
      expect(spansIn(others)).toEqual(expect.arrayContaining(members));
    });
  });

  test('names each bot', () => {
    const listed = parlor(['play', game, '--help']).stdout.match(/ bots:\n((?: .*\n)+)/)[1];
    expect(spansIn(section('Bots'))).toEqual(expect.arrayContaining(listed.match(/(?<=^ {2})\S+/gm)));
  });
});
