import type { GameId, TypesOf } from '@parlor/core';
import type { Expert } from './expert.ts';
import { farkleExpert } from './farkle/index.ts';
import { mancalaExpert } from './mancala/index.ts';
import { miaExpert } from './mia/index.ts';
import { riskExpert } from './risk/index.ts';
import { yatzyExpert } from './yatzy/index.ts';

export const EXPERTS: { readonly [K in GameId]: Expert<TypesOf[K]> } = {
  risk: riskExpert,
  farkle: farkleExpert,
  yatzy: yatzyExpert,
  mia: miaExpert,
  mancala: mancalaExpert,
};

export const expertOf = <K extends GameId>(game: K): Expert<TypesOf[K]> => EXPERTS[game];
