import type { FarkleTypes } from '@parlor/core/farkle';
import type { BotKind } from '../bot-kind.ts';
import { botPlaying, mayStop } from './style.ts';

export const easy: BotKind<FarkleTypes> = {
  name: 'easy',
  summary: 'Keeps all that scores, and banks as soon as it may',
  create: (terms) =>
    botPlaying(terms, (view, [most]) => (mayStop(view, most, terms.settings) ? most.bank : most.roll).action),
};
