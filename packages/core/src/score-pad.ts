import * as z from 'zod';
import { type Game, type GameTypes, type Terms, titleOf } from './game.ts';

// A score pad is a game of its own, so no other table can take entered dice, and no figure mixes the two kinds.

/** No game file's name has a plus. */
const MARK = '+pad';

export const isPad = (name: string): boolean => name.endsWith(MARK);

/** The name of the game that a pad keeps the score of. Any other name stays as it is. */
export const plainName = (name: string): string => (isPad(name) ? name.slice(0, -MARK.length) : name);

export interface GameWithPad extends Game {
  readonly scorePad?: Game;
}

/** All that a stored game can be of. */
export const withPads = <Listed extends { readonly scorePad?: Listed }>(games: readonly Listed[]): Listed[] =>
  games.flatMap((game) => (game.scorePad ? [game, game.scorePad] : [game]));

/** The game or score pad that a stored row or a message names. */
export const findGame = <Listed extends { readonly name: string; readonly scorePad?: Listed }>(
  games: readonly Listed[],
  name: string | undefined,
): Listed | undefined => withPads(games).find((game) => game.name === name);

/** A pad's game ends only by this, so that the entry which decided it can still be taken back. */
export const finishSchema = z.strictObject({ finish: z.literal(true) }).readonly();
export const FINISH: z.infer<typeof finishSchema> = { finish: true };

export const ENTER_DICE_FIRST = 'Enter the dice first.';
export const DICE_ARE_ENTERED = 'The dice are entered already. To change them, undo.';

/** What a review says of a pad. */
export const NOTHING_GRADED = 'No move was graded: the pad saw no choice being made.';
export const UNSEEN = 'Unseen is what came of play that was not entered, which may be luck or skill.';

export function checkFinish(isDecided: boolean, action: object): string | undefined {
  if ('finish' in action) return isDecided ? undefined : 'The game is not over.';
  return isDecided ? 'The game is decided. Finish it, or undo the last entry.' : undefined;
}

type Shared = 'summary' | 'rulesVersion' | 'seats' | 'scoreUnit' | 'turnUnit' | 'takesTurnLimit' | 'settings';
type AlsoShared = 'board' | 'eventSchema' | 'defaultBoard' | 'explain' | 'viewEvent';

/** What every pad has from its game. */
export function padOf<T extends GameTypes>(
  game: Game<T>,
): Pick<Game<T>, Shared | AlsoShared | 'name' | 'title' | 'titleUnder'> & Pick<Game, 'checkTerms'> {
  const { summary, rulesVersion, seats, scoreUnit, turnUnit, takesTurnLimit, settings } = game;
  const { board, eventSchema, defaultBoard, explain, viewEvent } = game;
  return {
    ...{ summary, rulesVersion, seats, scoreUnit, turnUnit, takesTurnLimit, settings },
    ...{ board, eventSchema, defaultBoard, explain, viewEvent },
    name: game.name + MARK,
    title: `${game.title} pad`,
    titleUnder: (chosen) => `${titleOf(game, chosen)} pad`,
    checkTerms: ({ rights }: Terms) =>
      rights.every(({ person }) => person) ? undefined : 'Only people play with real dice.',
  };
}
