import { isUtf8 } from 'node:buffer';
import { CHECK, announce, diceOf, type MiaAction, ROLL, type Value, valueOfDice } from '@parlor/core/mia';

const LONGEST_DATAGRAM = 1024;
/** The dojos' sample bots read into buffers of 1000 bytes. */
const LONGEST_SCORE = 999;
/** A comma, 20 characters of three bytes, a colon and 16 digits. */
const LONGEST_SCORE_ENTRY = 78;

export type Answer =
  | { readonly keyword: 'JOIN'; readonly token: string }
  | { readonly keyword: 'ROLL' | 'SEE' | 'ANNOUNCE'; readonly token: string; readonly action: MiaAction };

export type Registration =
  | { readonly keyword: 'REGISTER' | 'REGISTER_SPECTATOR'; readonly name: string }
  | { readonly keyword: 'UNREGISTER' };

/** Anyone may send it, to see whether the host is there. */
interface Echo {
  readonly keyword: 'ECHO';
  readonly text: string;
}

export const isValidName = (name: string): boolean => /^[^\s,;:]{1,20}$/.test(name);

/** Each part is a leading integer, as the original server reads it: `3x,1,9` is 31. */
function parseDice(text: string): Value | undefined {
  const faces = text.split(',', 2).map((part) => parseInt(part, 10));
  const valid = faces.length === 2 && faces.every((face) => face >= 1 && face <= 6);
  return valid ? valueOfDice(faces[0], faces[1]) : undefined;
}

/** Undefined for all that the protocol drops in silence. */
export function parseRequest(datagram: Buffer): Answer | Registration | Echo | undefined {
  if (datagram.length > LONGEST_DATAGRAM) return undefined;
  const message = datagram.toString().replace(/\r?\n$|\r$/, '');
  const fields = message.split(';', 3);
  const [keyword, first] = fields;
  if (keyword === 'UNREGISTER') return { keyword };
  if (fields.length < 2) return undefined;
  switch (keyword) {
    case 'REGISTER':
    case 'REGISTER_SPECTATOR':
      return { keyword, name: first };
    case 'ECHO':
      // Each invalid byte would come back as a replacement character of three bytes.
      return isUtf8(datagram) ? { keyword, text: message.slice('ECHO;'.length) } : undefined;
    case 'JOIN':
      return { keyword, token: first };
    case 'ROLL':
      return { keyword, token: first, action: ROLL };
    case 'SEE':
      return { keyword, token: first, action: CHECK };
    case 'ANNOUNCE': {
      const value = parseDice(first);
      return value && fields.length === 3
        ? { keyword, token: fields[2], action: announce(value) }
        : undefined;
    }
    default:
      return undefined;
  }
}

export const spellDice = (value: Value): string => diceOf(value).join(',');

/** The `SCORE` message for each name. Where not all fit, it has the leaders and the receiver himself. */
export function scoreMessages(
  scores: ReadonlyMap<string, { readonly points: number }>,
): (receiver: string) => string {
  const entryOf = (name: string): string => `${name}:${scores.get(name)?.points}`;
  const whole = `SCORE;${Array.from(scores.keys(), entryOf).join(',')}`;
  if (Buffer.byteLength(whole) <= LONGEST_SCORE) return () => whole;

  let room = LONGEST_SCORE - LONGEST_SCORE_ENTRY - 'SCORE;'.length;
  const leaders = [...scores]
    .sort(([, one], [, other]) => other.points - one.points)
    .map(([name]) => name)
    .filter((name) => (room -= Buffer.byteLength(entryOf(name)) + 1) >= 0);
  const short = `SCORE;${leaders.map(entryOf).join(',')}`;
  return (receiver) =>
    scores.has(receiver) && !leaders.includes(receiver) ? `${short},${entryOf(receiver)}` : short;
}
