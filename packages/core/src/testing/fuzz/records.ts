import {
  accept,
  GAME_IDS,
  type GameId,
  type GameRecord,
  GAMES,
  parseRecord,
  pick,
  recordOf,
  recordText,
  replay,
} from '../../index.ts';
import { damagedJson } from './damage.ts';
import { playOn, sampleMatches } from './games.ts';
import { demand, type FuzzTarget } from './run.ts';

function sampleRecords<K extends GameId>(game: K): GameRecord[] {
  return sampleMatches(GAMES[game], 40).map((match, index) => {
    if (index % 4 === 0 && match.actor !== undefined) match.forfeit('It gave no answer.');
    return recordOf(game, match);
  });
}

/** An accepted record replays, can be written and read again, and its game goes on. */
export function recordTarget(): FuzzTarget {
  const records = GAME_IDS.flatMap(sampleRecords);
  return {
    usedOneIn: 4,
    attempt: (random) => {
      const input = damagedJson(pick(records, random), random);
      return {
        input,
        read: () => {
          const record = parseRecord(input);
          if (!record.ok) return record;
          const match = replay(record.value);
          if (!match.ok) return match;
          return accept(() => {
            playOn(match.value, 10);
            const again = parseRecord(recordText(recordOf(record.value.game, match.value)));
            demand(again.ok && replay(again.value).ok, 'An accepted record is refused when written again.');
          });
        },
      };
    },
  };
}
