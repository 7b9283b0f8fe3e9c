import type { GameId, TypesOf } from '@parlor/core';
import type { Commentary } from './commentary.ts';
import { farkleCommentary } from './farkle/index.ts';
import { mancalaCommentary } from './mancala/index.ts';
import { miaCommentary } from './mia/index.ts';
import { riskCommentary } from './risk/index.ts';
import { yatzyCommentary } from './yatzy/index.ts';

export const COMMENTARIES: { readonly [K in GameId]: Commentary<TypesOf[K]> } = {
  risk: riskCommentary,
  farkle: farkleCommentary,
  yatzy: yatzyCommentary,
  mia: miaCommentary,
  mancala: mancalaCommentary,
};
