import type { GameId, TypesOf } from '@parlor/core';
import type { Commentary } from './commentary.ts';
import { riskCommentary } from './risk/index.ts';

export const COMMENTARIES: { readonly [K in GameId]: Commentary<TypesOf[K]> } = { risk: riskCommentary };
