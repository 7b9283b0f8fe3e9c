// `actions GAME [big]` prints, as a JSON array, the actions a CPU second that the referee takes in each of
// five slices of time. It plays whole games under default settings, set-up and the making of bots included.
import { type GameDefinition, loadGame } from '@parlor/arena';
import { drawBoard, Match, playOut, range, seedAt } from '@parlor/core';
import { ringOfWorlds } from '@parlor/core/risk/testing/big-maps';

const SLICES = 5;
const SLICE_SECONDS = 0.6;
const WARM_UP_SECONDS = 1.5;
/** Reading the CPU clock is a system call, so it is done only after this many actions. */
const ACTIONS_A_READING = 20_000;

/**
 * The tables take turns, and their seats rotate. Mancala's moves are random, as its baseline's are; the other games seat
 * every simple bot. Risk also has a table without the cheater, who ends a game within a few turns.
 */
const LINE_UPS: Readonly<Record<string, readonly (readonly string[])[]>> = {
  mancala: [['random', 'random']],
  farkle: [['random', 'greedy', 'cautious', 'aggressive']],
  yatzy: [['random', 'greedy']],
  mia: [['random', 'honest', 'sceptic', 'bluffer']],
  risk: [
    ['random', 'aggressive', 'benevolent'],
    ['random', 'aggressive', 'benevolent', 'cheater'],
  ],
};

/** Returns a function that plays the next game, and tells how many actions it had. */
function gamesOf(game: GameDefinition, board?: unknown): () => number {
  const settings = game.settings.defaults;
  const tables = LINE_UPS[game.name].flatMap((names) => {
    const kinds = names.flatMap((wanted) => game.bots.filter(({ name }) => name === wanted));
    if (kinds.length < names.length) throw new Error(`${game.title} lacks one of ${names.join(', ')}.`);
    return kinds.map((_, first) => {
      const seated = [...kinds.slice(first), ...kinds.slice(0, first)];
      const seats = seated.map(({ name, cheats = false }) => ({
        name,
        player: name,
        rights: { person: false, cheat: cheats },
      }));
      return { seated, seats };
    });
  });
  let played = 0;
  return () => {
    const { seated, seats } = tables[played % tables.length];
    const seed = seedAt(1, 0, played++);
    const setup = { settings, board: board ?? drawBoard(game, settings, seed), maxTurns: null, seats, seed };
    // As in a tournament that saves no records.
    const match = new Match(game, setup, { keepSteps: false });
    playOut(
      match,
      seated.map((kind, seat) => kind.create(match.terms, seat, {})),
    );
    return match.stepCount;
  };
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function actionsASecond(playNext: () => number, seconds: number): number {
  const start = cpuSeconds();
  let actions = 0;
  while (cpuSeconds() - start < seconds) {
    const nextReading = actions + ACTIONS_A_READING;
    while (actions < nextReading) actions += playNext();
  }
  return Math.round(actions / (cpuSeconds() - start));
}

const [typed = '', size] = process.argv.slice(2);
const playNext = gamesOf(await loadGame(typed), size === 'big' ? ringOfWorlds(10) : undefined);
actionsASecond(playNext, WARM_UP_SECONDS);
console.log(JSON.stringify(range(SLICES).map(() => actionsASecond(playNext, SLICE_SECONDS))));
