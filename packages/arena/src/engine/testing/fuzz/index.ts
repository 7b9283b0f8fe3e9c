import { accept, pick, type Random, refuse } from '@parlor/core';
import { type Attempt, damagedJson, demand, type FuzzTarget, sampleMatches } from '@parlor/core/testing/fuzz';
import { Failure } from '@parlor/platform';
import type { GameDefinition } from '../../../game-definition.ts';
import { startLine } from '../../../outside/protocol.ts';
import { ALL_GAMES } from '../../../testing/index.ts';
import { engineOf } from '../index.ts';

/** A damaged count may ask for hours of sound work. */
const MOST_PULSES = 30;

/** The fuzzer cannot wait, so an answer that is a promise counts as empty. */
function askerOf(game: GameDefinition) {
  let pulses = 0;
  const engine = engineOf(game, () => {
    if (++pulses > MOST_PULSES) throw new Failure('That is enough.');
  });
  return (line: string) => {
    pulses = 0;
    const answer = engine.answer(line);
    if (typeof answer === 'string') return JSON.parse(answer);
    answer.catch(() => undefined);
    return {};
  };
}

function attemptsAt(game: GameDefinition): FuzzTarget['attempt'][] {
  const ask = askerOf(game);
  const send = (request: unknown) => ask(JSON.stringify(request));
  return [...sampleMatches(game, 30), ...sampleMatches(game, 150)].flatMap((match) => {
    const { actor, setup } = match;
    if (actor === undefined) return [];
    const fromView = {
      do: 'from-view',
      start: JSON.parse(startLine(match, actor)),
      view: match.view(actor),
      seed: 1,
    };
    const players = setup.seats.map(() => 'random');
    return (random: Random): Attempt => {
      const choices = match.choices();
      const choice = random.below(choices.length);
      const { action, range = [1] } = choices[choice];
      const own = send(fromView).match;
      const requests = [
        {
          do: 'new',
          seats: players.length,
          seed: 1,
          settings: setup.settings,
          players: [null, ...players.slice(1)],
        },
        ...[fromView, fromView, fromView, fromView],
        { do: 'play', match: own, choice, amount: range[0] },
        { do: 'play', match: own, action },
        { do: 'clone', match: own, seed: 2 },
        { do: 'playouts', match: own, players, count: 1, seed: 3 },
        { do: 'drop', match: own },
      ];
      const input = damagedJson(pick(requests, random), random);
      return {
        input: `${game.name} ${input}`,
        read: () => {
          const answer = ask(input);
          if ('match' in answer) {
            send({ do: 'playouts', match: answer.match, count: 1, seed: 1 });
            send({ do: 'play', match: answer.match, choice: 0 });
            send({ do: 'drop', match: answer.match });
          }
          send({ do: 'drop', match: own });
          if ('error' in answer) return refuse(answer.error);
          return accept(() =>
            demand(answer.actor === null || answer.view !== null, 'An answer has no view.'),
          );
        },
      };
    };
  });
}

/** Requests in every game. Each gets a line of JSON, and a match that is opened is played on. */
export function engineTarget(): FuzzTarget {
  const attempts = ALL_GAMES.flatMap(attemptsAt);
  return { usedOneIn: 1, attempt: (random) => pick(attempts, random)(random) };
}
