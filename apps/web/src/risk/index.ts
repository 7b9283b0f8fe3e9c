import { beats, riskTraits } from '@parlor/boards/risk';
import { risk, type RiskTypes } from '@parlor/core/risk';
import { riskCommentary } from '@parlor/observers/risk';
import type { BoardKind } from '../table/index.ts';
import { Board, Preferences } from './board.tsx';

/** Of a beat. Without it a blitz would be over before any of its dice were seen. */
const OWN_THROW = 0.25;

export const board: BoardKind<RiskTypes> = {
  ...riskTraits,
  Board,
  Preferences,
  beats: (events, byPerson) =>
    byPerson && events.at(0)?.type === 'attacked' ? OWN_THROW : beats(events, byPerson),
  rules: { game: risk, commentary: riskCommentary },
  guide:
    'Pick territories on the map or in the dock: nothing is played until you press a button. Drag and pinch to ' +
    'move the map. A badge shows the armies, in the shape of their owner, and a dotted line is a border across ' +
    'the sea. A star is a capital, a gold diamond a territory that your mission still needs, and a small arrow a ' +
    'one-way border. Tap the odds to throw fewer dice, or to stop a blitz early. With a keyboard, the arrows pick a ' +
    'territory, digits give a number of armies, Escape lets go of a pick, and + and − zoom.',
};
