import { describe, expect, test } from 'vitest';
import { range } from '../../arrays.ts';
import { pick, Purpose, Stream } from '../../random.ts';
import { printable } from '../../words.ts';
import { atlasOf, MAP_LIMITS, parseMap, riskMapSchema } from './index.ts';
import { CONQUEST, DOMINATION } from './testing/samples.ts';

const SHORE = {
  name: 'shore',
  continents: [
    { name: 'North Shore', value: 2 },
    { name: 'Côte', value: 1 },
  ],
  territories: [
    { name: 'Fjord', continent: 'North Shore', neighbours: ['High Moor'], at: [10, 10] },
    { name: 'High Moor', continent: 'North Shore', neighbours: ['Fjord', 'Île'], at: [30, 10] },
    { name: 'Île', continent: 'Côte', neighbours: ['High Moor', 'Dune'], at: [30, 40] },
    { name: 'Dune', continent: 'Côte', neighbours: ['Île'], at: [10, 40] },
  ],
};

const parse = (text: string) => parseMap(text, 'shore');
const con = (from: string | RegExp, to: string) => CONQUEST.replace(from, to);
const dom = (from: string | RegExp, to: string) => DOMINATION.replace(from, to);
const namesIn = (text: string) => parse(text).map?.territories.map(({ name }) => name);

describe.each([
  ['conquest', CONQUEST],
  ['domination', DOMINATION],
])('a %s map', (format, clean) => {
  test.each<[string, (text: string) => string]>([
    ['as it is', (text) => text],
    ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['with CR', (text) => text.replaceAll('\n', '\r')],
    ['with mixed line ends and no last one', (text) => text.replace('\n', '\r').replace('\n', '\r\n').trim()],
    ['with a byte order mark', (text) => `\ufeff${text}`],
    ['with blank lines and comments', (text) => text.replaceAll('\n', ' ; why\n\n; [borders]\n')],
    ['with a title', (text) => `name The shore, by me\n${text}`],
    ['with padding', (text) => text.replace(/[,=\n]/g, ' \t$&\u00a0 ')],
    ['with trailing commas', (text) => text.replaceAll('\n', ',, ,\n')],
    ['with capital headings', (text) => text.replace(/\[.*\]/g, (heading) => heading.toUpperCase())],
    [
      'with its sections reversed',
      (text) =>
        text
          .split(/(?=\[)/)
          .reverse()
          .join(''),
    ],
    ['with decomposed accents', (text) => text.normalize('NFD')],
    ['with accents of both kinds', (text) => text.replace(/Île|Côte/, (name) => name.normalize('NFD'))],
    ['without its first section', (text) => text.split('\n').slice(2).join('\n')],
    ['with an unknown section', (text) => `${text}[notes]\nanything, at=all\n`],
    ['with control characters', (text) => `${text.replaceAll('Dune', 'D\u001bu\u202en\u0007e')}\u001a`],
  ])('reads the same %s', (_, change) => {
    const counts = { territories: 4, continents: 2, borders: 3 };
    expect(parse(change(clean))).toEqual({ map: SHORE, format, counts, warnings: [], errors: [] });
  });

  test.each(['7', 'Côte', '__proto__x', 'constructor', '[x]', '東京'])(
    'may have a territory named %s',
    (name) => {
      const read = format === 'domination' ? name.replaceAll('_', ' ').trim() : name;
      expect(namesIn(clean.replaceAll('Dune', name))?.[3]).toBe(read);
    },
  );

  test('survives any small damage with a sound map or a one-line reason', () => {
    const random = new Stream(7, Purpose.deal);
    const scraps = [
      ...'\n\r,;=[] _-.019\u0000\u001b\u0301é',
      '',
      'Dune',
      '[borders]\n',
      '[Territories]\n',
      '1e999',
    ];
    const verdicts = range(1500).map(() => {
      const text = range(1 + random.below(3)).reduce((damaged) => {
        const at = random.below(damaged.length);
        return damaged.slice(0, at) + pick(scraps, random) + damaged.slice(at + random.below(6));
      }, clean);
      const { map, counts, errors, warnings } = parse(text);
      expect(errors.length === 0, text).toBe(map !== undefined);
      for (const { message } of [...errors, ...warnings]) expect(message).toBe(printable(message));
      if (map === undefined) return 'refused';
      expect(riskMapSchema.parse(JSON.parse(JSON.stringify(map))), text).toEqual(map);
      expect(atlasOf(map).borders, text).toHaveLength(counts.borders);
      return 'accepted';
    });
    expect(new Set(verdicts).size).toBe(2);
  });
});

describe('accepted', () => {
  test.each([
    ['references in another letter case', con('Côte,High Moor', 'CÔTE,high moor')],
    ['an empty place among the neighbours', con('Fjord,Île', 'Fjord,,Île')],
    ['no colour', dom(' blue', '')],
    ['spaces in Domination names', dom(/_/g, ' ')],
    ['numbers with leading zeros', dom('4 Dune 2', '004 Dune 02')],
    ['borders over two lines', dom('2 1 3\n', '2 1\n2 3\n')],
  ])('%s', (_, text) => expect(parse(text)).toMatchObject({ map: SHORE, warnings: [] }));

  test.each([con('10,10', ','), con('10,10', '10,'), con('10,10,', ''), dom(' 10 10', '')])(
    'no coordinates (%#)',
    (text) => expect(parse(text).map?.territories[0]).toEqual({ ...SHORE.territories[0], at: undefined }),
  );

  test('negative and fractional coordinates', () => {
    expect(parse(con('10,10', '-1.5,0')).map?.territories[0].at).toEqual([-1.5, 0]);
  });

  test('a value of 0', () => expect(parse(con('=1', '=0')).map?.continents[1].value).toBe(0));
});

describe('warned of', () => {
  test.each([
    ['one-way-border', 9, con('Côte,Île', 'Côte'), '"Île" lists "Dune"'],
    ['one-way-border', 14, dom('4 3\n', ''), '"Île" lists "Dune"'],
    ['repeated-neighbour', 10, con('Côte,Île', 'Côte,Île,île'), '"Dune" lists "Île" again'],
    ['self-border', 15, dom('4 3\n', '4 3 4\n'), '"Dune" borders itself'],
  ])('%s on line %i, and mended', (kind, line, text, words) => {
    expect(parse(text)).toMatchObject({
      map: SHORE,
      warnings: [{ kind, line, message: expect.stringContaining(words) }],
    });
  });

  test.each([
    ['disconnected-continent', 5, con('10,10,North Shore', '10,10,Côte'), '"Côte" is in 2 pieces'],
    ['empty-continent', 6, con('=1', '=1\nSea=9'), '"Sea" is empty'],
    ['duplicate-territory-name', 10, dom('Dune', 'fjord'), 'plays as "fjord (2)"'],
    ['duplicate-continent-name', 5, dom('Côte', 'North_Shore'), 'plays as "North Shore (2)"'],
  ])('%s on line %i', (kind, line, text, words) => {
    const warnings = [{ kind, line, message: expect.stringContaining(words) }];
    expect(parse(text)).toMatchObject({ errors: [], warnings });
    const strict = parseMap(text, 'shore', { strict: true });
    expect(strict).toMatchObject({ errors: warnings, warnings: [] });
    expect(strict.map).toBeUndefined();
  });

  test('a namesake never takes a name that the file uses', () => {
    const text = dom(/High_Moor|Île/g, 'Fjord').replace('Dune', 'Fjord_(2)');
    expect(namesIn(text)).toEqual(['Fjord', 'Fjord (3)', 'Fjord (4)', 'Fjord (2)']);
  });
});

describe('refused, with one error and no echo of it', () => {
  test.each([
    ['empty-file', null, ' \r\n', 'empty'],
    ['missing-section', null, 'Dear diary', 'no section'],
    ['missing-section', null, con('[Continents]', ''), '[Continents]'],
    ['missing-section', 6, con('[Territories]', '[Teritories]'), '[Territories]'],
    ['missing-section', null, dom(/\[borders\].*/s, ''), '[borders]'],
    ['mixed-formats', 16, CONQUEST + DOMINATION, 'one format'],
    ['bad-continent-line', 5, con('=1', ''), '"Côte" has no value'],
    ['bad-continent-line', 5, con('=1', '=-1'), '"-1"'],
    ['bad-continent-line', 5, con('=1', '=1001'), 'from 0 to 1000'],
    ['bad-continent-line', 5, dom('Côte 1', 'Côte one'), '"one"'],
    ['bad-territory-line', 10, con(',Côte,Île', ''), '"Dune" has no continent'],
    ['bad-territory-line', 10, con('10,40', 'ten,40'), '"ten"'],
    ['bad-territory-line', 10, con('10,40', '1e999,40'), '"1e999"'],
    ['bad-territory-line', 10, dom('Dune', 'x'.repeat(101)), 'limit of 100 characters'],
    ['bad-territory-line', 10, dom('Dune 2 10 40', 'Dune'), '"Dune" has nothing'],
    ['bad-territory-line', 10, dom('Dune', 'Dune 1'), '1 or 3 numbers'],
    ['bad-border-line', 15, dom('4 3\n', '4 Île\n'), '"Île"'],
    ['duplicate-continent', 6, con('=1', '=1\ncôte=3'), '"Côte" on line 5'],
    ['duplicate-territory', 11, `${CONQUEST}DUNE,1,1,Côte`, '"Dune" on line 10'],
    ['duplicate-id', 11, dom('[borders]', '4 Reef 2\n[borders]'), '"Dune" on line 10'],
    ['unknown-continent', 7, con('10,North Shore', '10,Nort Shore'), 'Did you mean "North Shore"?'],
    ['unknown-continent', 10, dom('Dune 2', 'Dune 3'), '"Dune" lies in number 3'],
    ['unknown-neighbour', 8, con(',Fjord', ',Fiord'), 'Did you mean "Fjord"?'],
    ['unknown-neighbour', 8, con(',Fjord', ',__proto__'), '"__proto__", which is not a territory'],
    ['unknown-neighbour', 15, dom('4 3\n', '4 3 9\n'), '"Dune" borders number 9'],
    ['unknown-territory', 16, `${DOMINATION}9 1`, 'number 9'],
    ['too-few-territories', 7, con(/,High Moor\n.*/s, ''), '1 territory'],
    ['disconnected-map', 11, `${CONQUEST}Reef,1,1,Côte`, 'from "Reef" to "Fjord"'],
  ])('%s on line %s (%#)', (kind, line, text, words) => {
    const { map, errors, warnings } = parse(text);
    expect(errors).toEqual([{ kind, line, message: expect.stringContaining(words) }]);
    expect([map, warnings]).toEqual([undefined, []]);
  });
});

describe('limits', () => {
  const mapOf = (count: number, neighbours: (place: number) => (string | number)[]) =>
    `[Continents]\nAll=1\n[Territories]\n${range(count)
      .map((place) => [place, 0, 0, 'All', ...neighbours(place)].join())
      .join('\n')}`;
  const ring = (count: number) => mapOf(count, (place) => [(place + 1) % count, (place + count - 1) % count]);

  test('the most territories, in one long chain', () => {
    const { map, counts } = parse(ring(MAP_LIMITS.territories));
    expect(counts.borders).toBe(10_000);
    expect(riskMapSchema.safeParse(map).success).toBe(true);
  });

  test.each([
    ['10001 territories', () => ring(10_001)],
    ['10002 continents', () => con('=1\n', `=1\n${'x=1\n'.repeat(10_000)}`)],
    ['200028 borders', () => mapOf(633, range)],
    ['500000 lines', () => `${'\n'.repeat(MAP_LIMITS.lines)}${CONQUEST}`],
    ['5 MB', () => CONQUEST.padEnd(MAP_LIMITS.bytes + 1)],
  ])('past a limit: %s', (words, text) => {
    expect(parse(text()).errors).toMatchObject([
      { kind: 'over-limit', message: expect.stringContaining(words) },
    ]);
  });

  test('only the first problems are listed, and the rest are counted', () => {
    const { errors } = parse(mapOf(2000, (place) => [`lost ${place}`]));
    expect(errors).toHaveLength(MAP_LIMITS.problemsListed + 1);
    expect(errors.at(-1)?.message).toContain('1950 more errors');
  });
});

test.each([
  ["Lux's XML", '<?xml version="1.0"?>\n<luxboard>\n<title>Pair</title>\n</luxboard>'],
  ["Warzone's", '\n{"id": "1", "map": {"territories": [], "bonuses": []}}'],
  ['a web page', '<!DOCTYPE html>\n<html><svg></svg></html>'],
  ['an SVG drawing', '<?xml version="1.0"?><svg></svg>'],
  ['rich text', '{\\rtf1\\ansi\n[Continents]\\\n}'],
])('a file of another kind is refused as %s', (kind, text) => {
  expect(parseMap(text, 'other').errors[0].message).toMatch(new RegExp(`${kind}.* Conquest and Domination`));
});
