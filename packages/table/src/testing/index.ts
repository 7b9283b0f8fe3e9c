import { setImmediate as nextTurn } from 'node:timers/promises';
import { SolverCache } from '@parlor/ai';
import { lineUp, loadGame, required } from '@parlor/arena';
import { parseSettings } from '@parlor/core';
import { scratchDatabase } from '@parlor/persistence/testing';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, onTestFinished } from 'vitest';
import { Follower } from '../client/index.ts';
import { groupCommit, LiveTable, tableStateSchema } from '../live/index.ts';
import { commandSchema, messageSchema } from '../protocol/index.ts';

export * from './reviewer.ts';

const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** A client that talks to the table through JSON and the schemas, as one on a socket does. */
export function clientOf(table, member?: string) {
  const follower = new Follower();
  const messages = [];
  const connection = table.connect(member, (sent) => {
    const message = messageSchema.parse(viaJson(sent));
    expect(message).toEqual(viaJson(sent));
    messages.push(message);
    if (message.type === 'table' || message.type === 'status') follower.take(message);
  });
  const client = {
    messages,
    close: connection.close,
    get known() {
      return follower.known;
    },
    /** Waits until the table has nothing more to do by itself. Returns the refusal, if there was one. */
    async send(command) {
      const from = messages.length;
      connection.command(commandSchema.parse(viaJson({ step: follower.known?.step, ...command })));
      await settled();
      return messages.slice(from).find(({ type }) => type === 'refused')?.reason;
    },
    play: (choice = 0) => client.send({ type: 'play', action: follower.known.choices.at(choice).action }),
  };
  return client;
}

/** Long enough for bots on the inline pool, and for a commit of each of their steps. */
export async function settled() {
  for (let turn = 0; turn < 60; turn++) await nextTurn();
}

/** A table with a client for each person, named `member0`, `member1`… `served` stores as a server does. */
export async function openLive(name: string, players: string[], options = {}) {
  const { set = [], served = false, sit = true, profiles = [], dependencies: given, ...rest } = options;
  const game = await loadGame(name);
  const home = scratchFolder();
  const database = options.database ?? (await scratchDatabase(home));
  const states = [];
  const errors = [];
  const dependencies = {
    database,
    commit: served ? groupCommit(database) : undefined,
    onState: served ? (state) => states.push(tableStateSchema.parse(viaJson(state))) : undefined,
    tables: new SolverCache({ folder: home, pool: inlinePool }),
    pool: inlinePool,
    botThread: inlinePool,
    onError: (error) => errors.push(error),
    ...given,
  };
  const plan = {
    game,
    settings: required(parseSettings(game.settings, set)),
    maxTurns: null,
    players: lineUp(
      game,
      players.map((player) => ({ player })),
      { people: true },
    ),
    seed: 1,
    ...rest,
  };
  const table = LiveTable.open(plan, dependencies);
  onTestFinished(async () => {
    await table.close();
    expect(errors).toEqual([]);
  });
  const clients = players
    .filter((player) => sit && player === 'you')
    .map((_, index) => {
      table.sit(`member${index}`, `Person ${index}`, profiles[index] && { identity: profiles[index] });
      return clientOf(table, `member${index}`);
    });
  await settled();
  const asked = () => clients.find(({ known }) => known.choices.length > 0);
  const waiting = () => clients.find(({ known }) => known.choices.length === 0);
  return { game, table, clients, asked, waiting, database, home, states, dependencies };
}
