import * as z from 'zod';

const LONGEST_WORD = 200;
const MOST_PLAYERS = 64;
const MOST_TURNS = 1_000_000;

const word = z.string().max(LONGEST_WORD);

/** `POST /api/tables`. Each word names something in the server's own lists. */
export const newTableSchema = z.object({
  game: word,
  /** "you" for each person, and bots. The order of play is drawn. */
  players: z.array(word).max(MOST_PLAYERS).readonly(),
  /** As in a record, or spelled as for `--set`. */
  settings: z
    .record(word, z.union([word, z.number(), z.boolean(), z.null(), z.array(word).readonly()]))
    .nullish(),
  map: word.nullish(),
  maxTurns: z.int().min(1).max(MOST_TURNS).nullish(),
  /** False turns off hints and the tutor. */
  hints: z.boolean().optional(),
  openCards: z.boolean().optional(),
  /** Makes it the game's score pad, at which people play in the order in which they sit down. */
  realDice: z.boolean().optional(),
});

export type NewTable = z.infer<typeof newTableSchema>;

/** `POST /api/tables/CODE/play-on` and `POST /api/games/NUMBER/play-on`: how many steps are kept. */
export const playOnSchema = z.object({ step: z.int().min(0) });

const credentials = z.object({ username: word, password: z.string() });

/** `POST /api/login`. */
export const loginSchema = credentials.extend({
  /** False makes a login that the browser drops when it is closed. */
  remember: z.boolean().optional(),
});

export type Login = z.infer<typeof loginSchema>;

/** `POST /api/profiles`. */
export const signUpSchema = credentials.extend({ firstName: word.optional(), lastName: word.optional() });

/** `POST /api/me/favourites`. */
export const favouriteSchema = z.object({ username: word, marked: z.boolean() });

/** Why the server closed a socket for good, after a `refused` that says it in words. After any other code, connect again. */
export const CLOSE_CODES = { noTable: 4404, tooMuch: 4429, broken: 4500 } as const;
