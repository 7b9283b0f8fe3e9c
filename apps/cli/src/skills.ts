import { type Expert, expertOf } from '@parlor/ai';
import { GAME_IDS, type GameId, GAMES, listed, type TypesOf } from '@parlor/core';
import { WrongCall } from '@parlor/platform';

type Skill = 'solver' | 'oddsmaker';

export const gamesWith = (skill: Skill): GameId[] =>
  GAME_IDS.filter((game) => expertOf(game)[skill] !== undefined);

/** One of a game's optional skills, for the command that needs it. */
export function skillOf<K extends GameId, S extends Skill>(
  game: K,
  skill: S,
  command: string,
): NonNullable<Expert<TypesOf[K]>[S]> {
  const found = expertOf(game)[skill];
  if (found === undefined) {
    throw new WrongCall(
      `${GAMES[game].title} has no ${command} command. Choose ${listed(gamesWith(skill), 'or')}.`,
    );
  }
  return found;
}
