import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { grouped } from '@parlor/core';
import type { RiskMap } from '@parlor/core/risk';
import { ringOfWorlds, tiledMap } from '@parlor/core/risk/testing/big-maps';
import { mediansOf, usageOf } from '../../support/measure.ts';
import { besideEarlier } from './earlier.ts';
import type { Line } from './line.ts';
import { actionsASecond } from './rules.ts';

/** In the format of Conquest. */
const textOf = ({ continents, territories }: RiskMap): string =>
  [
    '[Continents]',
    ...continents.map(({ name, value }) => `${name}=${value}`),
    '[Territories]',
    ...territories.map(({ name, continent, neighbours }) => [name, 0, 0, continent, ...neighbours].join()),
  ].join('\n');

const sizeOf = ({ territories }: RiskMap): string => grouped(territories.length);

export function bigMapLines(scratch: string): Line[] {
  /** Of the whole command, for one game. */
  function secondsOn(map: RiskMap, checkout = '.', home = scratch): number {
    const file = join(scratch, 'big.map');
    writeFileSync(file, textOf(map));
    const command = `tournament risk --players hard,medium --maps ${file} --games 1 --seed 1 --workers 1`;
    return usageOf(command, home, checkout).processorSeconds;
  }

  /** Both maps are past the size at which the bots change their play. */
  function growth(shape: string, small: RiskMap, large: RiskMap): Line {
    const [ours, baseline] = mediansOf(1, [() => secondsOn(large), () => secondsOn(small)]);
    const work = `The same on ${sizeOf(large)} territories ${shape}`;
    return { work, unit: 's', ours, against: `on ${sizeOf(small)}`, baseline };
  }

  const thousand = tiledMap(40, 25, 3);
  const work = `A game of Risk, \`hard\` against \`medium\`, on ${sizeOf(thousand)} territories`;
  return [
    besideEarlier({ work, unit: 's' }, 3, scratch, (checkout, home) => secondsOn(thousand, checkout, home)),
    growth('in small continents', tiledMap(32, 32, 3), tiledMap(100, 100, 3)),
    growth('in four continents', tiledMap(32, 32, 16), tiledMap(100, 100, 50)),
    growth('in a ring of worlds', ringOfWorlds(24), ringOfWorlds(238)),
    {
      work: 'A Risk action on 420 territories',
      unit: 'µs',
      ours: 1e6 / actionsASecond('risk', 'big'),
      against: 'on `world`',
      baseline: 1e6 / actionsASecond('risk'),
    },
  ];
}
