import { Command } from 'commander';
import { VERSION } from './version.ts';

interface Subcommand {
  readonly summary: string;
  /** Gives the function that adds the arguments and the action. */
  readonly load: () => Promise<(command: Command, args: readonly string[]) => void | Promise<void>>;
}

/** Only the command that is named gets loaded, so that starting stays quick. */
const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  play: {
    summary: 'go straight to a table',
    load: async () => (await import('./commands/play.ts')).definePlayCommand,
  },
  puzzle: {
    summary: 'practise on positions with one clearly best move',
    load: async () => (await import('./commands/puzzle.ts')).definePuzzleCommand,
  },
  serve: {
    summary: 'let friends play from their phones and browsers',
    load: async () => (await import('./commands/serve.ts')).defineServeCommand,
  },
  join: {
    summary: 'take a seat at a served table, or give it to your bot',
    load: async () => (await import('./commands/join.ts')).defineJoinCommand,
  },
  tournament: {
    summary: 'play bots against each other, and tell who is better',
    load: async () => (await import('./commands/tournament.ts')).defineTournamentCommand,
  },
  simulate: {
    summary: 'let a bot play many games alone, and show how they came out',
    load: async () => (await import('./commands/simulate.ts')).defineSimulateCommand,
  },
  sweep: {
    summary: 'try a grid of settings, and show how fair and how long each is',
    load: async () => (await import('./commands/sweep.ts')).defineSweepCommand,
  },
  bot: {
    summary: 'start, try and debug a bot of your own, in any language',
    load: async () => (await import('./commands/bot.ts')).defineBotCommand,
  },
  engine: {
    summary: "answer questions on a game's rules, for a bot that looks ahead",
    load: async () => (await import('./commands/engine.ts')).defineEngineCommand,
  },
  game: {
    summary: 'start and check a game of your own, in one file',
    load: async () => (await import('./commands/game.ts')).defineGameCommand,
  },
  host: {
    summary: 'run a Mia server for a coding dojo',
    load: async () => (await import('./mia/host-command.ts')).defineHostCommand,
  },
  worker: {
    summary: "play a tournament's games from a queue, on any machine",
    load: async () => (await import('./commands/worker.ts')).defineWorkerCommand,
  },
  map: {
    summary: 'list, show, check and judge Risk maps',
    load: async () => (await import('./risk/map-command.ts')).defineMapCommand,
  },
  solve: {
    summary: 'solve a game, and cache its table',
    load: async () => (await import('./commands/solve.ts')).defineSolveCommand,
  },
  advise: {
    summary: 'find the best move in a position',
    load: async () => (await import('./commands/advise.ts')).defineAdviseCommand,
  },
  odds: {
    summary: 'work out exact odds',
    load: async () => (await import('./commands/odds.ts')).defineOddsCommand,
  },
  review: {
    summary: 'grade the moves of a game record',
    load: async () => (await import('./commands/review.ts')).defineReviewCommand,
  },
  replay: {
    summary: 'play a game record again, and check it',
    load: async () => (await import('./commands/replay.ts')).defineReplayCommand,
  },
  users: {
    summary: 'list, add, approve and remove profiles',
    load: async () => (await import('./commands/users.ts')).defineUsersCommand,
  },
  progress: {
    summary: 'show how a profile has been playing, and what costs it most',
    load: async () => (await import('./commands/progress.ts')).defineProgressCommand,
  },
  leaderboard: {
    summary: 'rank the profiles by their results',
    load: async () => (await import('./commands/leaderboard.ts')).defineLeaderboardCommand,
  },
};

const EXAMPLES = `
With no command, parlor opens its home screen.

Examples:
  parlor play risk --players you,aggressive,random
  parlor tournament risk --players aggressive,random --games 100
  parlor map check my-world.map`;

export async function buildProgram(args: readonly string[]): Promise<Command> {
  const program = new Command('parlor')
    .description('Risk, Farkle, Yatzy, Mia and Mancala, in the terminal and in the browser.')
    .version(VERSION)
    .addHelpText('after', EXAMPLES)
    // Its errors quote the user's arguments, so `reportError` prints them.
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  const named = args[0] === 'help' ? args[1] : args[0];
  for (const [name, { summary, load }] of Object.entries(SUBCOMMANDS)) {
    const command = program.command(name).summary(summary);
    if (name === named) await (await load())(command, args);
  }
  // Only without a subcommand, since it would swallow a subcommand's own --game.
  if (!Object.hasOwn(SUBCOMMANDS, args[0]))
    program.option(
      '--game <file>',
      'add a game file to the home screen; may be repeated',
      (file: string, earlier: readonly string[] = []) => [...earlier, file],
    );
  if (args.length === 0 || /^--game(=|$)/.test(args[0]))
    program.action(async (options: { game?: string[] }) => (await import('./screens.ts')).openHome(options));
  return program;
}
