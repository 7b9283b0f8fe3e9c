import { accept, Match, pick, type Random } from '@parlor/core';
import {
  type Attempt,
  damagedJson,
  demand,
  type FuzzTarget,
  playOn,
  sampleMatches,
} from '@parlor/core/testing/fuzz';
import { GAME_NAMES, GAMES } from '../../../testing/index.ts';
import { legalMove } from '../../player.ts';
import { readReply } from '../../protocol.ts';

const ORDERS = ['blitz', 'place'];

function attemptsAt(game: string): FuzzTarget['attempt'][] {
  const matches = [...sampleMatches(GAMES[game], 30), ...sampleMatches(GAMES[game], 150)];
  return matches.flatMap((match) => {
    const { actor } = match;
    if (actor === undefined) return [];
    const [id, choices] = [match.steps.length + 1, match.choices()];
    const question = { id, view: match.view(actor), events: [], choices, timeMs: 1000 };
    return (random: Random): Attempt => {
      const choice = random.below(choices.length);
      const { action, range = [1] } = choices[choice];
      const replies = [
        { id, choice },
        { id, choice, amount: range[0] },
        { id, action },
        { id, action },
        ...(GAMES[game].orders ? ORDERS : []).map((type) => ({
          id,
          order: { ...Object(action), type, placements: [action] },
          askToDefend: false,
        })),
      ];
      const input = damagedJson(pick(replies, random), random);
      return {
        input: `${game} ${input}`,
        read: () => {
          const wish = readReply(GAMES[game], question, input);
          const legal = wish.ok ? legalMove(GAMES[game], match, question.view, wish.value) : wish;
          if (!legal.ok) return legal;
          return accept(() => {
            const copy = new Match(match.game, match.setup);
            for (const step of match.steps) copy.retake(step);
            demand(copy.play(legal.value.action) === undefined, 'An accepted reply cannot be played.');
            playOn(copy, 3);
          });
        },
      };
    };
  });
}

/** A bot's replies in every game. An accepted one can be played, and the game goes on. */
export function botLineTarget(): FuzzTarget {
  const attempts = GAME_NAMES.flatMap(attemptsAt);
  return { usedOneIn: 5, attempt: (random) => pick(attempts, random)(random) };
}
