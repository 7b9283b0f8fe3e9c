// Needs no test runner.
import { SolverCache } from '@parlor/ai';
import { ALL_GAMES } from '@parlor/arena/testing';
import { accept, pick, type Random, refuse } from '@parlor/core';
import { damagedJson, demand, demandOneLine, type FuzzTarget } from '@parlor/core/testing/fuzz';
import { inlinePool, WrongCall } from '@parlor/platform';
import { type NewTable, newTableSchema } from '@parlor/table/api';
import { LiveTable, type TablePlan } from '@parlor/table/live';
import { commandSchema, type Message, messageSchema, type Snapshot } from '@parlor/table/protocol';
import { Catalogue } from '../../catalogue.ts';
import { readMessage } from '../../messages.ts';

const NO_FOLDER = 'no such folder';
const COMMANDS_A_TABLE = 300;

const REQUESTS: NewTable[] = [
  {
    game: 'risk',
    players: ['you', 'you', 'you'],
    map: 'oceania',
    maxTurns: 20,
    settings: { wilds: 2, cards: 'fives' },
  },
  {
    game: 'farkle',
    players: ['you', 'you'],
    settings: { target: '10,000', combos: ['straight'], 'final-round': true },
  },
  { game: 'yatzy', players: ['you', 'you'], settings: { order: 'forced' }, hints: false },
  { game: 'mia', players: ['you', 'you', 'you'], settings: { points: 3, rounds: null }, openCards: false },
  { game: 'mancala', players: ['you', 'you'], settings: { mode: 'arcade', stones: 3 } },
];

/** Bots and the coach never answer, so all that happens does so before a command returns. */
function openTable(plan: TablePlan) {
  const never = () => new Promise<never>(() => undefined);
  const pool = { ...inlinePool, run: never };
  const tables = Object.assign(new SolverCache({ folder: NO_FOLDER, pool }), { load: never });
  const heard = { faults: [] as unknown[], latest: [] as Snapshot[], messages: [] as Message[] };
  const table = LiveTable.open(plan, {
    tables,
    pool,
    botThread: pool,
    onError: (error) => heard.faults.push(error),
  });
  const people = plan.players.filter(({ rights }) => rights.person);
  people.forEach((_, index) => table.sit(`member ${index}`, ''));
  const connections = [...people.map((_, index) => `member ${index}`), undefined].map((member, index) =>
    table.connect(member, (message) => {
      heard.messages.push(message);
      if (message.type === 'table') heard.latest[index] = message;
    }),
  );
  const check = () => {
    demand(heard.faults.length === 0, `A table stopped: ${heard.faults.splice(0)}`);
    for (const message of heard.messages.splice(0)) {
      demand(
        messageSchema.safeParse(JSON.parse(JSON.stringify(message))).success,
        'A table sent no message.',
      );
      if (message.type === 'refused') demandOneLine(message.reason);
    }
  };
  return { connections, latest: heard.latest, check };
}

function commandsFor({ step, choices, view, seat }: Snapshot, random: Random) {
  const { territories = [{ name: 'Timor' }] } = view as { territories?: { name: string }[] };
  const [from, to] = [0, 1].map(() => pick(territories, random).name);
  const plays =
    choices.length > 0 ? Array(25).fill({ type: 'play', step, action: pick(choices, random).action }) : [];
  const orders = [
    { type: 'blitz', from, to, floor: 1 },
    { type: 'place', placements: [{ territory: from, armies: 2 }] },
    { type: 'place-automatically' },
  ];
  return [
    ...plays,
    ...orders.map((order) => ({ type: 'order', step, order })),
    ...['watch', 'ping', 'reclaim', 'dismiss', 'undo', 'rematch', 'record', 'start'].map((type) => ({
      type,
    })),
    ...['hint', 'insist'].map((type) => ({ type, step })),
    ...['free', 'cancel-order', 'resign'].map((type) => ({ type, seat: seat ?? 0 })),
    { type: 'sit', name: 'Ann', token: 'Z3Vlc3Q' },
    { type: 'give', seat: 1, bot: 'random' },
    { type: 'prefer', seat: seat ?? 0, tutor: false, askToDefend: true },
    { type: 'answer-undo', agree: true },
    { type: 'open-cards', open: true },
  ];
}

/** A socket's messages go to live tables, which must answer in due form and never stop. */
export async function messageTarget(): Promise<FuzzTarget> {
  const catalogue = await Catalogue.load(ALL_GAMES, { maps: NO_FOLDER, rules: NO_FOLDER });
  let table: ReturnType<typeof openTable>;
  let sent = 0;
  return {
    usedOneIn: 1,
    attempt: (random) => {
      if (sent++ % COMMANDS_A_TABLE === 0)
        table = openTable({ ...catalogue.plan(pick(REQUESTS, random)), seed: sent });
      const { connections, latest, check } = table;
      const asked = latest.findIndex(({ choices }) => choices.length > 0);
      const sender = asked >= 0 && random.below(4) > 0 ? asked : random.below(connections.length);
      const sound = pick(commandsFor(latest[sender], random), random);
      // Some are left whole, so that the games go on.
      const input =
        sound.type !== 'resign' && random.below(4) === 0 ? JSON.stringify(sound) : damagedJson(sound, random);
      return {
        input,
        read: () => {
          const command = readMessage(commandSchema, input);
          return command.ok ? accept(() => (connections[sender].command(command.value), check())) : command;
        },
      };
    },
  };
}

/** An accepted body of `POST /api/tables` makes a table that starts. */
export async function requestTarget(): Promise<FuzzTarget> {
  const catalogue = await Catalogue.load(ALL_GAMES, { maps: NO_FOLDER, rules: NO_FOLDER });
  return {
    usedOneIn: 4,
    attempt: (random) => {
      const input = damagedJson(pick(REQUESTS, random), random);
      return {
        input,
        read: () => {
          const request = readMessage(newTableSchema, input);
          if (!request.ok) return request;
          try {
            const plan = catalogue.plan(request.value);
            return accept(() => openTable(plan).check());
          } catch (error) {
            if (error instanceof WrongCall) return refuse(error.message);
            throw error;
          }
        },
      };
    },
  };
}
