import { validSharedMaps } from '@parlor/boards/risk/testing';
import { sum } from '@parlor/core';
import { atlasOf } from '@parlor/core/risk';
import { testWithSharedMaps } from '@parlor/platform/testing';
import { expect } from 'vitest';
import { BESIDE, DOCKED, hiddenBorders } from './testing/layouts.ts';

for (const outlined of [false, true]) {
  testWithSharedMaps(
    `all 85 valid community maps are drawn truly ${outlined ? 'in outline' : 'in colour'}`,
    async () => {
      const maps = await validSharedMaps();
      expect(maps).toHaveLength(85);
      let hidden = 0;
      for (const [index, map] of maps.entries())
        hidden += await hiddenBorders(map, index % 2 ? DOCKED : BESIDE, outlined);
      expect(hidden / sum(maps.map((map) => atlasOf(map).borders.length))).toBeLessThan(0.1);
    },
  );
}
