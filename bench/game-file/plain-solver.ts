// What one would write first to solve a game file: states keyed by their JSON, then value iteration.
// It prints the first seat's share. It does not shuffle, and takes no care over endless play.
import { pathToFileURL } from 'node:url';
import type { FileChance } from '@parlor/arena/game-files';

interface GameFile {
  readonly settings?: Readonly<Record<string, { readonly default: unknown }>>;
  setup(terms: { seats: number; settings: unknown }, chance: FileChance): unknown;
  actor(state: unknown): number | undefined;
  choices(state: unknown): readonly unknown[];
  apply(state: unknown, action: unknown, chance: FileChance): unknown;
  scores(state: unknown): readonly number[];
}

const SETTLED = 1e-9;

// eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- the benchmark names a sound game file
const { default: game }: { default: GameFile } = await import(pathToFileURL(process.argv[2]).href);

const numbers = new Map<string, number>();
const states: unknown[] = [];

function numberOf(state: unknown): number {
  const key = JSON.stringify(state);
  const known = numbers.get(key);
  if (known !== undefined) return known;
  numbers.set(key, states.length);
  return states.push(state) - 1;
}

/** A probability and a state's number for each outcome, in one flat list. */
function outcomesOf(play: (chance: FileChance) => unknown): number[] {
  const outcomes: number[] = [];
  const [faces, sides]: number[][] = [[], []];
  do {
    let [thrown, probability] = [0, 1];
    const die = (count: number): number => {
      if (thrown === faces.length) [faces[thrown], sides[thrown]] = [1, count];
      probability /= count;
      return faces[thrown++];
    };
    const state = play({ die, pick: (list) => list[die(list.length) - 1], shuffle: (list) => [...list] });
    outcomes.push(probability, numberOf(state));
    while (faces.length > 0 && ++faces[faces.length - 1] > sides[faces.length - 1]) faces.pop();
  } while (faces.length > 0);
  return outcomes;
}

const settings = Object.fromEntries(
  Object.entries(game.settings ?? {}).map(([key, own]) => [key, own.default]),
);
const opening = outcomesOf((chance) => game.setup({ seats: 2, settings }, chance));
const actors: (number | undefined)[] = [];
const moves: number[][][] = [];
const values: number[] = [];
for (const state of states) {
  const actor = game.actor(state);
  const [first, second] = actor === undefined ? game.scores(state) : [0, 0];
  const actions = actor === undefined ? [] : game.choices(state);
  actors.push(actor);
  values.push((1 + Math.sign(first - second)) / 2);
  moves.push(actions.map((action) => outcomesOf((chance) => game.apply(state, action, chance))));
}

function valueOf(outcomes: readonly number[]): number {
  let value = 0;
  for (let index = 0; index < outcomes.length; index += 2)
    value += outcomes[index] * values[outcomes[index + 1]];
  return value;
}

for (let change = 1; change > SETTLED;) {
  change = 0;
  for (let state = states.length - 1; state >= 0; state--) {
    if (actors[state] === undefined) continue;
    let best = actors[state] === 0 ? 0 : 1;
    for (const move of moves[state])
      best = actors[state] === 0 ? Math.max(best, valueOf(move)) : Math.min(best, valueOf(move));
    change = Math.max(change, Math.abs(best - values[state]));
    values[state] = best;
  }
}
console.log(valueOf(opening));
