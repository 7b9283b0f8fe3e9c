import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { REPOSITORY, scratchFolder, SHARED_MAPS, testWithSharedMaps } from '@parlor/platform/testing';
import { describe, expect, test } from 'vitest';
import { parlor, parlorJson, refusal } from '../testing/index.ts';

const PAIR = '[Continents]\nCôte=2\n[Territories]\nÎle,0,0,Côte,Dune\nDune,9,0,Côte,Île\n';
const ONE_WAY = PAIR.replace('Côte,Île', 'Côte');
const BROKEN = PAIR.replace('Côte,Dune', 'Côte,Dume');

/** Options that run the command in the user's maps folder, which holds these files. */
function among(files: Record<string, string | Buffer>) {
  const home = scratchFolder();
  const cwd = join(home, 'maps');
  mkdirSync(cwd);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return { home, cwd };
}

describe('map list', () => {
  test('adds the user’s maps to the built-in ones, and marks an invalid one', () => {
    const { home, cwd } = among({ 'pair.map': PAIR, 'broken.map': BROKEN });
    const maps = parlorJson(['map', 'list'], { home });
    expect(maps).toHaveLength(7);
    expect(maps[0]).toEqual({
      name: 'world',
      file: null,
      valid: true,
      territories: 42,
      continents: 6,
      borders: 83,
      reason: null,
    });
    expect(maps.slice(5)).toMatchObject([
      { name: 'broken', valid: false, reason: expect.stringContaining('Line 4') },
      { name: 'pair', file: join(cwd, 'pair.map'), valid: true, borders: 1 },
    ]);
    const { stdout } = parlor(['map', 'list'], { home });
    expect(stdout).toMatch(/^world +42 +6 +83 +built in$/m);
    expect(stdout).toMatch(/^broken .* invalid\. Line 4/m);
    expect(stdout).toContain(cwd);
  });
});

describe('map show', () => {
  const shown = {
    name: 'pair',
    continents: [{ name: 'Côte', value: 2 }],
    territories: [
      { name: 'Île', continent: 'Côte', neighbours: ['Dune'] },
      { name: 'Dune', continent: 'Côte', neighbours: ['Île'] },
    ],
  };

  test.each([
    ['UTF-8', Buffer.from(PAIR)],
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${PAIR}`)],
    ['UTF-16', Buffer.from(`\ufeff${PAIR}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${PAIR}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(PAIR, 'latin1')],
  ])('keeps the names of a file in %s', (_, bytes) => {
    const { home } = among({ 'pair.map': bytes });
    expect(parlorJson(['map', 'show', 'PAIR'], { home })).toEqual(shown);
  });

  test('prints each continent with its territories', () => {
    expect(parlor(['map', 'show', 'pair.map'], among({ 'pair.map': PAIR })).stdout).toBe(
      'pair: 2 territories, 1 continent, 1 border\n\nCôte (+2, 2 territories)\n  Île   Dune\n  Dune  Île\n',
    );
  });

  test('refuses an unknown name as a wrong call, and a bad file as a failure', () => {
    const options = among({ 'broken.map': BROKEN });
    expect(refusal(2, ['map', 'show', 'wrold'], options)).toContain('Did you mean "world"?');
    expect(refusal(1, ['map', 'show', 'broken.map'], options)).toMatch(/Line 4.*Did you mean "Dune"/);
    expect(refusal(1, ['map', 'show', 'gone.map'], options)).toContain('no such file');
  });

  test('says what a file of another kind is, and what Parlor reads', () => {
    const options = among({ 'zipped.map': gzipSync(PAIR) });
    expect(refusal(1, ['map', 'show', 'zipped.map'], options)).toMatch(/is an archive.*Unpack.*Conquest/);
  });

  test('the two examples in the manual are one map', () => {
    const manual = readFileSync(join(REPOSITORY, 'docs', 'maps.md'), 'utf8');
    const [conquest, domination] = [...manual.matchAll(/```ini\n(.*?)```/gs)].map(([, text]) =>
      parlorJson(['map', 'show', 'example.map'], among({ 'example.map': text })),
    );
    expect(conquest.territories).toHaveLength(3);
    expect(domination).toEqual(conquest);
  });
});

describe('map check', () => {
  test('a warning leaves a map valid, unless the check is strict', () => {
    const options = among({ 'pair.map': ONE_WAY });
    const counts = { file: 'pair.map', name: 'pair', territories: 2, continents: 1, borders: 1 };
    expect(parlorJson(['map', 'check', 'pair.map'], options)).toEqual([
      {
        ...counts,
        valid: true,
        warnings: [expect.stringMatching(/^Line 4: "Île" lists "Dune"/)],
        errors: [],
      },
    ]);
    const { status, stdout } = parlor(['map', 'check', '--strict', 'pair.map', '--json'], options);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toEqual([
      { ...counts, valid: false, warnings: [], errors: [{ line: 4, message: expect.any(String) }] },
    ]);
  });

  test('goes on past what it cannot read, and takes names and folders', () => {
    const options = among({ 'broken.map': BROKEN, 'pair.map': ONE_WAY });
    const { status, stdout, stderr } = parlor(
      ['map', 'check', 'gone.map', 'nowhere', '..', '.', 'World'],
      options,
    );
    expect([status, stderr]).toEqual([1, '']);
    expect(stdout.split('\n').filter((line) => /^\S/.test(line))).toEqual([
      'gone.map: invalid',
      'nowhere: invalid',
      '..: invalid',
      'broken.map: invalid',
      'pair.map: valid, 2 territories, 1 continent, 1 border',
      'world: valid, 42 territories, 6 continents, 83 borders',
      '6 maps: 2 valid (1 with warnings), 4 invalid.',
    ]);
  });

  testWithSharedMaps('gives the community maps their verdicts', () => {
    const verdicts: { valid: boolean }[] = JSON.parse(parlor(['map', 'check', SHARED_MAPS, '--json']).stdout);
    const expected = readFileSync(join(SHARED_MAPS, 'expected.tsv'), 'utf8');
    expect(verdicts).toHaveLength(101);
    expect(verdicts.filter(({ valid }) => valid)).toHaveLength(expected.split('\tok\t').length - 1);
  });
});

describe('map balance', () => {
  test('gives the same figures on any workers, and a page with the map in which names stay text', () => {
    const options = among({ 'pair.map': PAIR.replaceAll('Côte', '<i>') });
    const args = ['map', 'balance', 'pair', '--games', '30', '--seed', '1'];
    const balance = parlorJson(
      [...args, '--workers', '1', '--report', 'a.html', '--report', 'a.csv'],
      options,
    );
    expect(parlorJson([...args, '--workers', '2'], options)).toEqual(balance);
    expect(balance).toMatchObject({
      map: 'pair',
      seats: 2,
      games: 30,
      continents: [{ name: '<i>', value: 2 }],
    });
    const page = readFileSync(join(options.cwd, 'a.html'), 'utf8');
    expect(page).toMatch(/<svg.*<title>Île, &#60;i&#62;<\/title>/s);
    expect(page).not.toContain('<i>');
    expect(readFileSync(join(options.cwd, 'a.csv'), 'utf8').trim().split('\n')).toHaveLength(31);
  });

  test('refuses more seats than territories', () => {
    expect(refusal(2, ['map', 'balance', 'pair', '--seats', '3'], among({ 'pair.map': PAIR }))).toContain(
      'too few for 3',
    );
  });
});
