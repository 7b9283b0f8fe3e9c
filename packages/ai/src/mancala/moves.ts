import { choicesAt, HOLES_A_SPECIAL_STONE, type MancalaAction, type MancalaView } from '@parlor/core/mancala';

/** That a move in arcade turns up a special stone. */
export const SPECIAL_CHANCE = 1 / HOLES_A_SPECIAL_STONE;

export const actionsAt = (view: MancalaView): MancalaAction[] => choicesAt(view).map(({ action }) => action);
