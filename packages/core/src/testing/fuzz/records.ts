import {
  accept,
  type Game,
  type GameRecord,
  parseJson,
  readRecord,
  pick,
  recordOf,
  recordText,
  replay,
} from '../../index.ts';
import { ALL_GAMES, GAMES } from '../games/index.ts';
import { damagedJson } from './damage.ts';
import { playOn, sampleMatches } from './games.ts';
import { demand, type FuzzTarget } from './run.ts';

function sampleRecords(game: Game): GameRecord[] {
  return sampleMatches(game, 40).map((match, index) => {
    if (index % 4 === 0 && match.actor !== undefined) match.forfeit('It gave no answer.');
    return recordOf(match);
  });
}

/** An accepted record replays, can be written and read again, and its game goes on. */
export function recordTarget(): FuzzTarget {
  const records = ALL_GAMES.flatMap(sampleRecords);
  return {
    usedOneIn: 4,
    attempt: (random) => {
      const sample = pick(records, random);
      const game = GAMES[sample.game];
      const input = damagedJson(sample, random);
      return {
        input,
        read: () => {
          const json = parseJson(input);
          const record = json.ok ? readRecord(game, json.value) : json;
          if (!record.ok) return record;
          const match = replay(game, record.value);
          if (!match.ok) return match;
          return accept(() => {
            playOn(match.value, 10);
            const again = readRecord(game, JSON.parse(recordText(recordOf(match.value))));
            demand(
              again.ok && replay(game, again.value).ok,
              'An accepted record is refused when written again.',
            );
          });
        },
      };
    },
  };
}
