import { anyAction, type Game, Match, playOut, range } from '@parlor/core';
import { setupFor } from '@parlor/core/testing';
import { GAMES } from '@parlor/core/testing/games';
import type { BotKind } from '../bot-kind.ts';
import { farkleBots } from '../farkle/index.ts';
import { mancalaBots } from '../mancala/index.ts';
import { miaBots } from '../mia/index.ts';
import { riskBots } from '../risk/index.ts';
import { searchBot } from '../search/index.ts';
import { yatzyBots } from '../yatzy/index.ts';
import { pig } from './small-games.ts';

interface Contest {
  readonly game: Game;
  readonly bots: readonly BotKind[];
}

const randomBot = (game: Game): BotKind => ({
  name: 'random',
  summary: 'Takes any legal action',
  create: (terms) => ({ decide: (view, random) => anyAction(game, game.choices(view, terms), random) }),
});

export const CONTESTS: Readonly<Record<string, Contest>> = {
  risk: { game: GAMES.risk, bots: riskBots },
  farkle: { game: GAMES.farkle, bots: farkleBots },
  yatzy: { game: GAMES.yatzy, bots: yatzyBots },
  mia: { game: GAMES.mia, bots: miaBots },
  mancala: { game: GAMES.mancala, bots: mancalaBots },
  pig: { game: pig, bots: [randomBot(pig), searchBot(pig)] },
};

/** What `search` gets of each game against `random`, from the two seats in turn: 1 for a win, ½ for a draw. */
export function sharesAgainstRandom({ game, bots }: Contest, games: number): number[] {
  return range(games).map((index) => {
    const seats = index % 2 === 0 ? ['search', 'random'] : ['random', 'search'];
    const match = new Match(game, setupFor(game, { seats, seed: index + 1 }));
    const kinds = seats.flatMap((wanted) => bots.filter(({ name }) => name === wanted));
    const { places } = playOut(
      match,
      kinds.map((kind, seat) => kind.create(match.terms, seat, {})),
    );
    if (match.forfeits.length > 0) throw new Error(match.forfeits[0].fault);
    return places[0] === places[1] ? 0.5 : Number(places[index % 2] === 1);
  });
}
