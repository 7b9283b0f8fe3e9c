import { builtInMap } from '@parlor/core/risk';
import { testWithSharedMaps } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { gridMap, validSharedMaps } from '../testing/index.ts';
import { expectTruthful } from '../testing/outlines.ts';
import { growDrawing } from './grown.ts';

testWithSharedMaps('all 85 valid community maps are drawn with no false contact', async () => {
  const maps = await validSharedMaps();
  expect(maps).toHaveLength(85);
  for (const map of maps) expectTruthful(map, growDrawing(map));
});

test.each([
  ['rome', builtInMap('rome')],
  ['earth', builtInMap('earth')],
  ['3,000 territories, on the coarsest grid', gridMap(60, 50)],
])('%s is grown truly', (_, map) => {
  expectTruthful(map, growDrawing(map));
});
