import * as z from 'zod';
import { printable, quoted } from '../../words.ts';
import type { Draft } from './draft.ts';
import { MAP_LIMITS } from './limits.ts';
import { Problems } from './problems.ts';
import type { RiskMap } from './risk-map.ts';
import { validate } from './validate.ts';

/** With room for the number that tells namesakes apart. */
const text = z
  .string()
  .max(MAP_LIMITS.nameLength + ` (${2 * MAP_LIMITS.territories})`.length)
  .refine((name) => printable(name) === name, 'A name has a control character in it.');
const name = text.min(1);
const coordinate = z.number().min(-MAP_LIMITS.coordinate).max(MAP_LIMITS.coordinate);

const shape = z.object({
  name: text,
  continents: z
    .array(z.object({ name, value: z.int().min(0).max(MAP_LIMITS.continentValue) }))
    .max(MAP_LIMITS.continents),
  territories: z
    .array(
      z.object({
        name,
        continent: name,
        neighbours: z.array(name).max(MAP_LIMITS.territories),
        oneWayFrom: z
          .array(name)
          .max(MAP_LIMITS.territories)
          .optional()
          .describe('Neighbours that it cannot attack or fortify with `one-way=kept`'),
        at: z.tuple([coordinate, coordinate]).optional(),
      }),
    )
    .max(MAP_LIMITS.territories),
});

const draftOf = ({ continents, territories }: RiskMap): Draft => ({
  keyedBy: 'name',
  continents: continents.map((continent) => ({ ...continent, line: null, key: continent.name })),
  territories: territories.map((territory) => ({ ...territory, line: null, key: territory.name })),
  borders: territories.map(({ name, neighbours }) => ({ line: null, from: name, to: neighbours })),
});

function checkOneWayFrom({ territories }: RiskMap): string | undefined {
  const barred = new Map(territories.map(({ name, oneWayFrom }) => [name, new Set(oneWayFrom)]));
  const slip = territories.find(({ name, neighbours, oneWayFrom }) => {
    const known = oneWayFrom && new Set(neighbours);
    return oneWayFrom?.some((other) => !known?.has(other) || barred.get(other)?.has(name));
  });
  return slip && `The oneWayFrom of ${quoted(slip.name)} must name only neighbours that can cross to it.`;
}

/** A file's slips are mended as it is read. A stored map has been through that, so it may have none. */
function checkMap(stored: RiskMap): string | undefined {
  const problems = new Problems();
  const { map } = validate(draftOf(stored), stored.name, problems);
  if (map === undefined) return problems.errors.list()[0].message;
  const slip = stored.territories.find(({ continent, neighbours }, place) => {
    const mended = map.territories[place];
    return continent !== mended.continent || neighbours.join('\n') !== mended.neighbours.join('\n');
  });
  if (slip === undefined) return checkOneWayFrom(stored);
  return `${quoted(slip.name)} must name its continent and each neighbour once, as the map spells them, and not itself.`;
}

/** Reads a map out of a game record. */
export const riskMapSchema: z.ZodType<RiskMap> = shape.superRefine(
  (stored, context) => {
    const message = checkMap(stored);
    if (message !== undefined) context.addIssue({ code: 'custom', message });
  },
  { when: ({ issues }) => issues.length === 0 },
);
