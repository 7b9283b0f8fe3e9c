import { diceInWords, type Seat } from '@parlor/core';
import {
  DICE,
  type FarkleEvent,
  type FarkleTypes,
  type FarkleView,
  leastBankOf,
  scoringOf,
} from '@parlor/core/farkle';
import { concatMap } from 'rxjs';
import type { Commentary, LogLine } from '../commentary.ts';
import type { MatchInfo } from '../feed.ts';

const FACES = ' ⚀⚁⚂⚃⚄⚅';

type EventOf<Type> = Extract<FarkleEvent, { type: Type }>;

function endInWords({ ending, winner }: EventOf<'ended'>, names: readonly string[]): string {
  if (names.length === 1 && ending !== 'target' && ending !== 'six-of-a-kind')
    return ending === 'limit' ? 'The turns have run out.' : 'The game is over.';
  const result = winner === null ? 'It is a draw' : `${names[winner]} wins`;
  if (ending === 'limit') return `The turns have run out. ${result}.`;
  return ending === 'six-of-a-kind' ? `Six alike! ${result} on the throw.` : `${result}.`;
}

function tell(
  event: FarkleEvent,
  { names, terms }: MatchInfo<FarkleTypes>,
  farklesAtOnce = 'farkles on the first throw',
): LogLine | undefined {
  if (event.type === 'ended') return { seat: event.winner ?? undefined, text: endInWords(event, names) };
  const says = (text: string): LogLine => ({ seat: event.seat, text: `${names[event.seat]} ${text}.` });
  switch (event.type) {
    case 'turn-started':
    case 'thrown':
      return undefined;
    case 'kept': {
      const reading = scoringOf(terms.settings).keepOf(event.keep, event.keep)?.reading;
      const bonus = event.then === 'roll' && event.diceLeft === DICE ? ', and has a bonus roll' : '';
      return says(`keeps ${reading}: ${event.points}${bonus}`);
    }
    case 'banked':
      return says(`banks ${event.points}, and has ${event.score}`);
    case 'farkled': {
      const lost = event.lost > 0 ? `farkles, and loses ${event.lost}` : farklesAtOnce;
      return says(
        event.penalty > 0 ? `${lost}. The third in a row costs ${event.penalty} saved points` : lost,
      );
    }
    case 'final-round':
      return says(`begins the final round: ${event.score} to beat`);
    case 'forfeited':
      return says('forfeits');
  }
}

/** With no table to look at, a watcher is told the throws too. */
function watchLine(event: FarkleEvent, cast: MatchInfo<FarkleTypes>): string | undefined {
  if (event.type !== 'thrown') return tell(event, cast)?.text;
  const faces = event.roll.map((face) => FACES[face]).join(' ');
  return `${cast.names[event.seat]} throws ${diceInWords(event.roll.length)}: ${faces}`;
}

export const farkleCommentary: Commentary<FarkleTypes> = {
  tell: (event, cast) => tell(event, cast),
  watch: (feed) =>
    feed.updates.pipe(concatMap(({ events }) => events.flatMap((event) => watchLine(event, feed) ?? []))),
};

/** A pad tells the throws, so that a slip shows. It may not know in which throw a farkle came. */
export const farklePadCommentary: Commentary<FarkleTypes> = {
  tell(event, cast) {
    if (event.type === 'thrown')
      return { seat: event.seat, text: `${cast.names[event.seat]} throws ${event.roll.join(' ')}.` };
    return tell(event, cast, 'farkles');
  },
};

export function farklePosition(
  view: FarkleView,
  seat: Seat,
  { names, terms }: MatchInfo<FarkleTypes>,
): string[] {
  const { scores, roll, turnTotal, finalRoundBy, farkles } = view;
  const others = scores.flatMap((score, other) => (other === seat ? [] : `${names[other]} ${score}`));
  const goal = finalRoundBy === null ? `The target is ${terms.settings.target}.` : 'This is the final round.';
  const streak = terms.settings['three-farkles'] === 'on' && farkles[seat] > 0;
  const least = leastBankOf(view, seat, terms.settings);
  const opening = least > terms.settings.minimum ? ` You need ${least} to open.` : '';
  return [
    `Banked: ${[`you ${scores[seat]}`, ...others].join(', ')}. ${goal}`,
    `This turn so far: ${turnTotal}.${opening}${streak ? ` Farkles in a row: ${farkles[seat]}.` : ''}`,
    `Thrown: ${roll.toSorted().join(' ')}`,
  ];
}
