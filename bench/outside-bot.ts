// A trivial outside bot's decisions a second, beside a bare Node loop that sends it the same lines.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type GameDefinition, lineUp, listGames, loadGame } from '@parlor/arena';
import { BotProcesses } from '@parlor/arena/outside';
import { drawBoard, Match, range } from '@parlor/core';

const DECISIONS = 4000;
const ROUNDS = 5;
const MOST_TURNS = 20;
const RISK_GAMES = 20;

const BOT = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { type, id } = JSON.parse(line);
  if (type === 'decide') process.stdout.write(JSON.stringify({ id, choice: 0 }) + '\\n');
});`;
const bot = { name: 'trivial', words: [process.execPath, '-e', BOT] };

/** Plays the same games each time, and gives the decisions a second. `lines` is filled with the questions. */
async function refereed(game: GameDefinition, processes: BotProcesses, lines?: string[]): Promise<number> {
  const settings = game.settings.defaults;
  const seats = lineUp(game, [{ player: bot.name }, { player: 'random' }], { outside: [bot] });
  const maxTurns = game.takesTurnLimit ? MOST_TURNS : null;
  const began = performance.now();
  let decisions = 0;
  for (let seed = 1; decisions < DECISIONS; seed++) {
    const match = new Match(game, {
      settings,
      seats,
      maxTurns,
      seed,
      board: drawBoard(game, settings, seed),
    });
    await processes.play(match, {}, lines && (({ sent }) => lines.push(`${sent}\n`)));
    if (match.steps.some((step) => 'fault' in step)) throw new Error('The trivial bot forfeited.');
    decisions += match.steps.filter(({ seat }) => seat === 0).length;
  }
  return (1000 * decisions) / (performance.now() - began);
}

async function compare(game: GameDefinition): Promise<void> {
  const processes = new BotProcesses(game, { bots: [bot] }, 60_000);
  const echo = spawn(process.execPath, ['-e', BOT], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines: string[] = [];
  const bare = async (): Promise<number> => {
    const began = performance.now();
    await new Promise<void>((done) => {
      let sent = 0;
      const next = (): unknown => (sent < lines.length ? echo.stdin.write(lines[sent++]) : done());
      echo.stdout.removeAllListeners('data').on('data', next);
      next();
    });
    return (1000 * lines.length) / (performance.now() - began);
  };
  await refereed(game, processes, lines);
  await bare();
  let [ours, theirs] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    ours = Math.max(ours, await refereed(game, processes));
    theirs = Math.max(theirs, await bare());
  }
  echo.stdin.end();
  await Promise.all([processes.close(), once(echo, 'exit')]);
  const ratio = ours / theirs;
  console.log(
    `${game.name}: ${ours.toFixed(0)} decisions a second; bare ${theirs.toFixed(0)}; ratio ${ratio.toFixed(2)}`,
  );
}

/** Places on a front, and fights each battle with good odds to its end. Given an argument, it does so by orders. */
const FIGHTER = `let map, battle;
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { type, id, view, choices, ...start } = JSON.parse(line);
  map = start.map ?? map;
  if (type !== 'decide') return;
  const owner = (name) => view.territories.find((land) => land.name === name).owner;
  const isFront = (name) => map.territories.find((land) => land.name === name).neighbours.some((other) => owner(other) !== view.mover);
  const { action } =
    choices.find(({ action }) => action.type === 'attack' && action.from === battle?.from && action.to === battle.to) ??
    choices.find(({ action, conquer }) => conquer > 0.6 || (action.type === 'place' && isFront(action.territory))) ??
    choices.at(-1);
  if (view.phase !== 'defend') battle = action.type === 'attack' ? action : undefined;
  const order = view.phase === 'opening'
    ? { type: 'place', placements: [{ ...action, armies: view.toPlace }] }
    : action.type === 'attack' && { ...action, type: 'blitz' };
  console.log(JSON.stringify(process.argv[1] ? { id, askToDefend: false, ...(order ? { order } : { action }) } : { id, action }));
});`;

/** The mean number of questions in a game of Risk against three of `easy`. */
async function roundTrips(...args: string[]): Promise<string> {
  const game = await loadGame('risk');
  const fighter = { name: 'fighter', words: [process.execPath, '-e', FIGHTER, ...args] };
  const seats = lineUp(
    game,
    [fighter.name, 'easy', 'easy', 'easy'].map((player) => ({ player })),
    { outside: [fighter] },
  );
  const processes = new BotProcesses(game, { bots: [fighter] }, 60_000);
  const settings = game.settings.defaults;
  let [questions, steps] = [0, 0];
  for (const seed of range(RISK_GAMES)) {
    const match = new Match(game, {
      settings,
      seats,
      maxTurns: 100,
      seed,
      board: drawBoard(game, settings, seed),
    });
    await processes.play(match, {}, () => questions++);
    if (match.forfeits.length > 0) throw new Error(match.forfeits[0].fault);
    steps += match.stepCount;
  }
  await processes.close();
  return `${(questions / RISK_GAMES).toFixed(0)} questions for ${(steps / RISK_GAMES).toFixed(0)} steps`;
}

for (const game of await listGames()) await compare(game);
console.log(
  `A game of Risk for four: ${await roundTrips()}; with standing orders ${await roundTrips('orders')}`,
);
