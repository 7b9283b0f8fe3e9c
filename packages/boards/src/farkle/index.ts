import type { FarkleTypes } from '@parlor/core/farkle';
import type { TableTraits } from '../common/index.ts';
import { beats } from './frames.ts';

export * from './frames.ts';
export * from './pad.ts';
export * from './pick.ts';
export * from './wording.ts';

export const farkleTraits: TableTraits<FarkleTypes> = { beats };
