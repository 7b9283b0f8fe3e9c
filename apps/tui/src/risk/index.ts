import { beats } from '@parlor/boards/risk';
import type { RiskTypes } from '@parlor/core/risk';
import type { TableKind } from '../table/index.ts';
import { RiskBoard } from './board.tsx';
import { usePreview } from './window/use-preview.ts';

export const riskTable: TableKind<RiskTypes> = {
  Board: RiskBoard,
  beats,
  // Cards are needed only while reinforcing, so a defender is asked in the open.
  hasSecret: ({ phase, players }, seat) => phase === 'reinforce' && players[seat].cards > 0,
  usePreview,
};
