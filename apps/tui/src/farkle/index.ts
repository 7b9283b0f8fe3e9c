import type { FarkleTypes } from '@parlor/core/farkle';
import type { TableKind } from '../table/index.ts';
import { Board } from './board.tsx';
import { beats } from './frames.ts';

export const farkleTable: TableKind<FarkleTypes> = { Board, usualOpponents: ['cautious'], beats };
