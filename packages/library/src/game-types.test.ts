import { ALL_GAMES } from '@parlor/arena/testing';
import { VALUES } from '@parlor/core/mia';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import * as z from 'zod';

const FILE = `${import.meta.dirname}/game-types.ts`;

const comment = ({ description }) => (description ? `\n/** ${description}. */\n` : '');

const literals = (values) => values.map((value) => JSON.stringify(value)).join(' | ');

/** Lists that many fields share. */
const NAMED = { MiaValue: VALUES };

function typeOf(schema) {
  const options = schema.oneOf ?? schema.anyOf;
  if (options) return options.map(typeOf).join(' | ');
  if ('const' in schema) return literals([schema.const]);
  if (schema.enum) {
    const isIt = (name) => literals(NAMED[name].toSorted()) === literals(schema.enum.toSorted());
    return Object.keys(NAMED).find(isIt) ?? literals(schema.enum);
  }
  if (schema.prefixItems) return `readonly [${schema.prefixItems.map(typeOf).join()}]`;
  if (schema.type === 'array') return `readonly (${typeOf(schema.items)})[]`;
  if (schema.propertyNames)
    return `Readonly<Record<${typeOf(schema.propertyNames)}, ${typeOf(schema.additionalProperties)}>>`;
  if (schema.type !== 'object') return [schema.type].flat().join(' | ').replace('integer', 'number');
  const fields = Object.entries(schema.properties).map(
    ([key, field]) =>
      `${comment(field)}readonly ${JSON.stringify(key)}${schema.required?.includes(key) ? '' : '?'}: ${typeOf(field)};`,
  );
  return `{${fields.join('')}}`;
}

// After a change to a game's schemas, `npx vitest run game-types -u` writes the file anew.
test("the published types are those of the games' schemas", async () => {
  const parts = { View: 'viewSchema', Action: 'action', Event: 'eventSchema' };
  const types = ALL_GAMES.flatMap((game) =>
    Object.entries(parts).map(
      ([part, key]) => `export type ${game.title}${part} = ${typeOf(z.toJSONSchema(game[key]))};`,
    ),
  );
  const games = ALL_GAMES.map(
    ({ name, title }) => `${name}: { view: ${title}View; action: ${title}Action; event: ${title}Event };`,
  );
  const text = [
    "// Written from the games' schemas by game-types.test.ts, so that no type of zod's is published.",
    `export interface BuiltInGames {${games.join('')}}`,
    ...types,
    ...Object.entries(NAMED).map(([name, values]) => `export type ${name} = ${literals(values)};`),
  ].join('\n\n');
  await expect(await format(text, { ...(await resolveConfig(FILE)), filepath: FILE })).toMatchFileSnapshot(
    FILE,
  );
});
