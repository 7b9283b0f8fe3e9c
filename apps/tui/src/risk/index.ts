import { riskTraits } from '@parlor/boards/risk';
import type { RiskTypes } from '@parlor/core/risk';
import type { BoardKind } from '../table/index.ts';
import { RiskBoard } from './board.tsx';
import { usePreview } from './window/use-preview.ts';

export const riskBoard: BoardKind<RiskTypes> = {
  Board: RiskBoard,
  ...riskTraits,
  usePreview,
};
