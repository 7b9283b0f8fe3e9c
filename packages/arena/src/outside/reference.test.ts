// The pages of docs/schemas are made here, from the schemas and from real games. `npx vitest run -u` renews them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { accept, drawBoard, Match, playStep, Purpose, range, Stream } from '@parlor/core';
import { REPOSITORY } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { GAME_NAMES, GAMES } from '../testing/index.ts';
import { outsidePlayer } from './player.ts';
import { messageSchemas } from './protocol.ts';

/** Every line that seat 0 is sent and answers in a game of random moves, on the smallest map. */
async function transcript(id, seed) {
  const game = GAMES[id];
  const settings = game.settings.defaults;
  const maps = [...(game.maps?.builtIn.values() ?? [])].map((make) => make());
  const board =
    maps.sort((one, other) => one.territories.length - other.territories.length)[0] ??
    drawBoard(game, settings, seed);
  const seats = ['ada', 'bob'].map((name) => ({
    name,
    player: name,
    rights: { person: false, cheat: false },
  }));
  const match = new Match(game, { settings, board, seats, seed, maxTurns: game.takesTurnLimit ? 30 : null });
  const random = new Stream(seed, Purpose.decision);
  const lines = [[], []];
  const players = lines.map((heard, seat) => {
    const tell = (line) => heard.push(JSON.parse(line));
    const ask = async (line) => {
      const { id, choices } = JSON.parse(line);
      const reply = JSON.stringify({ id, action: choices[random.below(choices.length)].action });
      [line, reply].forEach(tell);
      return { line: accept(reply), received: reply };
    };
    return outsidePlayer(game, match, seat, { begin: tell, tell, ask }, { timeMs: 1000 });
  });
  while (match.actor !== undefined) await playStep(match, match.actor, players[match.actor]);
  return lines[0];
}

const code = (value) => `\`${JSON.stringify(value)}\``;
const variantsOf = (schema) => schema.oneOf ?? schema.anyOf ?? [schema];
const table = (headings, rows) =>
  [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);

function typeOf(schema) {
  if ('const' in schema) return code(schema.const);
  if (schema.enum)
    return schema.enum.length > 8
      ? `${code(schema.enum[0])} … ${code(schema.enum.at(-1))}`
      : schema.enum.map(code).join(', ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  if (schema.properties) return `{${Object.keys(schema.properties).join(', ')}}`;
  return [schema.type].flat().join(' or ');
}

/** A row for each field, and for each described field within it. */
function fieldRows(schema, prefix = '') {
  return Object.entries(schema.properties ?? {}).flatMap(([key, field]) => {
    const inner = variantsOf(field.items ?? field)[0];
    const row = [`\`${prefix}${key}\``, typeOf(field), field.description ?? ''];
    return [
      ...(prefix === '' || field.description ? [row] : []),
      ...fieldRows(inner, `${prefix}${key}${field.items ? '[]' : ''}.`),
    ];
  });
}

/** A row for each kind: an example if one came up, else its fields. */
function kindRows(schema, seen) {
  return variantsOf(z.toJSONSchema(schema)).map(({ properties, required, description }) => {
    const fits = (value) => required.every((key) => key in value) && value.type === properties.type?.const;
    const example = seen.find(fits);
    const fields = Object.entries(properties);
    const notes = fields.flatMap(([key, field]) =>
      field.description && key !== 'seat' ? `\`${key}\`: ${field.description}` : [],
    );
    const outline = `\`{${fields.map(([key, field]) => `"${key}":${JSON.stringify(field.const) ?? '…'}`)}}\``;
    return [example ? code(example) : outline, [description ?? [], notes].flat().join('. ')];
  });
}

test.each(GAME_NAMES)('the page on the lines of %s is true', async (id) => {
  const game = GAMES[id];
  const games = await Promise.all(range(4).map((index) => transcript(id, index + 1)));
  const [lines] = games;
  const schemas = messageSchemas(game);
  for (const line of games.flat()) expect(schemas[line.type ?? 'reply'].parse(line)).toEqual(line);
  const shown = [...lines.slice(0, 3), lines.at(-1)];
  const page = [
    `# ${game.title}: what a bot is sent`,
    '',
    `This page is made from the code and from real games. The [protocol](../bot-protocol.md) explains the lines, and [${game.title}](../${id}.md) the rules and settings. \`parlor bot schema ${id}\` prints the JSON Schema.`,
    ...[
      '',
      '## The view',
      '',
      ...table(['field', 'type', 'meaning'], fieldRows(z.toJSONSchema(game.viewSchema))),
    ],
    ...[
      '',
      '## Actions',
      '',
      ...table(
        ['example', 'notes'],
        kindRows(
          game.action,
          games.flat().flatMap(({ action }) => action ?? []),
        ),
      ),
    ],
    ...[
      '',
      '## Choices',
      '',
      'Beside its `action` and `range`, a choice says what a table would show of it.',
      '',
      ...table(['field', 'type', 'meaning'], fieldRows(z.toJSONSchema(z.object(game.previews.fields())))),
    ],
    ...[
      '',
      '## Events',
      '',
      ...table(
        ['example', 'notes'],
        kindRows(
          game.eventSchema,
          games.flat().flatMap(({ events }) => events ?? []),
        ),
      ),
    ],
    ...['', '## A game', '', 'Its start, the first decision with a reply, and its end.', '', '```'],
    ...shown.map((line) => `${line.type ? '→' : '←'} ${JSON.stringify(line)}`),
    '```\n',
  ];
  await expect(page.join('\n')).toMatchFileSnapshot(join(REPOSITORY, 'docs', 'schemas', `${id}.md`));
});

test("the protocol page's example is from a real game", async () => {
  const lines = await transcript('mancala', 1);
  const page = readFileSync(join(REPOSITORY, 'docs', 'bot-protocol.md'), 'utf8');
  const [start, decide, reply] = [...page.matchAll(/^[→←] (.+)$/gm)].map(([, line]) => JSON.parse(line));
  expect([start, decide, reply]).toEqual(lines.slice(0, 3));
});
