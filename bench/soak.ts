// `soak [GAMES]` plays a million seeded random games, under drawn settings, seats and maps, and checks each
// game's invariants after every action. `soak GAME SEED` plays one of them again.
import { chooseName, type Game, grouped, pick, Purpose, range, seedAt, Stream } from '@parlor/core';
import { GAMES } from '@parlor/core/testing/games';
import { drawnSettings, playChecked, PROPERTIES, setupFor } from '@parlor/core/testing/invariants';

const USUAL_GAMES = 1_000_000;
const GAMES_A_ROUND = 50_000;
/** Of every hundred games. The longer a game lasts, the smaller its share. */
const SHARES: Readonly<Record<string, number>> = { risk: 2, farkle: 10, yatzy: 8, mia: 20, mancala: 60 };
/** One game in so many gets the costly checks too: all choices, schemas, JSON, frozen states, hidden state. */
const INSPECTED = 500;
const FORFEITED = 10;
/** A random player can take very long to win, so only one game in so many goes without a limit on turns. */
const UNLIMITED = 100;
const MOST_TURNS = 20;
/** Of seats. Games without cheats ignore the right. */
const CHEATING = 12;

/** Returns a function that plays the game of a seed, and tells how many actions it had. */
function gamesOf(game: Game): (seed: number) => number {
  const maps = [...(game.maps?.builtIn.values() ?? [])];
  const [least, most] = game.seats;
  return (seed) => {
    const random = new Stream(seed, Purpose.seed);
    const oneIn = (count: number): boolean => random.below(count) === 0;
    const seats = least + random.below(most - least + 1);
    const setup = setupFor(game, {
      seed,
      seats,
      set: drawnSettings(game, random),
      cheaters: range(seats).filter(() => oneIn(CHEATING)),
      board: maps.length > 0 ? pick(maps, random)() : undefined,
      maxTurns: game.takesTurnLimit && !oneIn(UNLIMITED) ? 1 + random.below(MOST_TURNS) : undefined,
    });
    // Any power of two up to 1024 is as likely a bound, so that both short and long games meet forfeits.
    const forfeitAt = oneIn(FORFEITED) ? random.below(2 << random.below(10)) : undefined;
    try {
      return playChecked(game, PROPERTIES[game.name], setup, { inspect: oneIn(INSPECTED), forfeitAt });
    } catch (cause) {
      throw new Error(`An invariant broke. To see it again: npm run bench -- soak ${game.name} ${seed}`, {
        cause,
      });
    }
  };
}

/** The games take turns, a round at a time, so that a fault in any of them shows early. */
function soak(total: number): void {
  const tallies = Object.values(GAMES).map((game) => ({ game, play: gamesOf(game), games: 0, actions: 0 }));
  for (let played = 0; played < total;) {
    played = Math.min(total, played + GAMES_A_ROUND);
    tallies.forEach((tally, group) => {
      const due = (played * SHARES[tally.game.name]) / 100;
      while (tally.games < due) tally.actions += tally.play(seedAt(1, group, tally.games++));
    });
    console.error(`${grouped(played)} of ${grouped(total)} games`);
  }
  for (const { game, games, actions } of tallies) {
    console.log(`${game.title}: ${grouped(games)} games, ${grouped(actions)} actions`);
  }
  console.log(`Every invariant held, in ${Math.round(process.cpuUsage().user / 1e6)} CPU seconds.`);
}

const args = process.argv.slice(2);
const number = Number(args.at(-1) ?? USUAL_GAMES);
const chosen = args.length === 2 ? chooseName('game', args[0], Object.keys(GAMES)) : undefined;
if (args.length > 2 || !Number.isSafeInteger(number) || number < 1 || chosen?.ok === false) {
  console.error('Give a number of games, or a game and a seed.');
  process.exitCode = 2;
} else if (chosen) console.log(`${gamesOf(GAMES[chosen.value])(number)} actions. Every invariant held.`);
else soak(number);
