import { accept, pick, range, refuse } from '@parlor/core';
import { mia } from '@parlor/core/mia';
import { damagedText, demand, type FuzzTarget } from '@parlor/core/testing/fuzz';
import type { Endpoint } from '../../port.ts';
import { Inbox } from '../../inbox.ts';
import { MOST_PLAYERS, MOST_SPECTATORS, Roster } from '../../roster.ts';
import { parseRequest, scoreMessages } from '../../wire.ts';

const TOKEN = '3f2c1a9e-5b7d-4e60-8c14-9a0d6e2f7b35';
const ANSWERS = ['JOIN', 'ROLL', 'SEE', 'ANNOUNCE;6,1', 'ANNOUNCE;1,2'].map((answer) => `${answer};${TOKEN}`);
const REQUESTS = [...ANSWERS, 'REGISTER;ada', 'REGISTER;Mäxchen-2', 'REGISTER_SPECTATOR;board', 'UNREGISTER'];

/** Datagrams go to an inbox without sockets. Its roster stays within its limits, and its scores readable. */
export function datagramTarget(): FuzzTarget {
  let deliver: ((datagram: Buffer, from: Endpoint) => void) | undefined;
  const ignore = (): void => undefined;
  const roster = new Roster({ lineTo: () => ({ send: ignore, close: ignore }) }, ['sceptic']);
  const inbox = new Inbox({ receive: (receiver) => (deliver = receiver), send: ignore }, roster, {
    onAnswer: (answer) =>
      demand(!('action' in answer) || mia.action.safeParse(answer.action).success, 'An answer is no action.'),
    onRegistered: ignore,
    onLeft: ignore,
    onNews: ignore,
  });

  function checkRoster(): void {
    inbox.nextSecond();
    const { players, spectators } = roster;
    demand(players.length < MOST_PLAYERS && spectators.length <= MOST_SPECTATORS, 'The dojo is overfull.');
    const score = scoreMessages(new Map(players.map(({ name }) => [name, { points: 1 }])))('');
    demand(
      /^SCORE;([^\s,;:]+:1,?)*$/.test(score) && Buffer.byteLength(score) < 1000,
      'A score is unreadable.',
    );
  }

  return {
    usedOneIn: 20,
    attempt: (random) => {
      const datagram =
        random.below(20) === 0
          ? Buffer.from(range(random.below(1100)).map(() => random.below(256)))
          : Buffer.from(
              damagedText(pick(REQUESTS, random), random),
              pick(['utf8', 'latin1'] as const, random),
            );
      const from = { address: `127.0.0.${1 + random.below(3)}`, port: 1 + random.below(20) };
      return {
        input: datagram.toString('latin1'),
        read: () => {
          deliver?.(datagram, from);
          return parseRequest(datagram) ? accept(checkRoster) : refuse('Dropped.');
        },
      };
    },
  };
}
