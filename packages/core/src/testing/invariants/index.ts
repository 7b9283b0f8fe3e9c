// The part of the test helpers that needs no test runner, so that the soak can use it too.
import { farkleProperties } from '../../farkle/testing/properties.ts';
import type { GameTypes } from '../../game.ts';
import { mancalaProperties } from '../../mancala/testing/properties.ts';
import { miaProperties } from '../../mia/testing/properties.ts';
import { riskProperties } from '../../risk/testing/properties.ts';
import { yatzyProperties } from '../../yatzy/testing/properties.ts';
import type { GameProperties } from './properties.ts';

export { drawnSettings, setupFor } from '../setups.ts';
export { playChecked } from './play-checked.ts';

export const PROPERTIES: Readonly<Record<string, GameProperties<GameTypes>>> = {
  risk: riskProperties,
  farkle: farkleProperties,
  yatzy: yatzyProperties,
  mia: miaProperties,
  mancala: mancalaProperties,
};
