import { upgradeWebSocket } from '@hono/node-server';
import { titleOf } from '@parlor/core';
import { servedResult } from '@parlor/persistence/served';
import { type CreatedTable, newTableSchema, type TableSummary } from '@parlor/table/api';
import { isFree, seatsOf } from '@parlor/table/live';
import { type Context, Hono } from 'hono';
import { WebSocket } from 'ws';
import { Refusal } from '../refusal.ts';
import type { Room } from '../rooms.ts';
import type { Env, Services } from '../services.ts';
import { TableSocket } from '../socket.ts';
import { memberOf, profileMember } from '../tokens.ts';
import { positionRoutes } from './positions.ts';
import { bodyOf, finishedGame, wholeNumber } from './requests.ts';

export function tableRoutes(services: Services): Hono<Env> {
  const { database, catalogue, rooms, site, limits, sockets } = services;
  const linkTo = ({ code }: Room): CreatedTable => ({ code, url: `${site.url}/${code}` });

  async function summaryOf(context: Context<Env>, room: Room): Promise<TableSummary> {
    const { table, game, code } = room;
    const token = /^Bearer (\S+)$/i.exec(context.req.header('Authorization') ?? '')?.[1];
    const { profile } = context.var;
    const members = [token && memberOf(database, code, token), profile && profileMember(profile)];
    await table.stored();
    const { state } = table;
    const { started, step, actor } = table.progress;
    return {
      ...linkTo(room),
      game: game.name,
      title: titleOf(game, state.settings),
      players: state.seats.map((seat) => (isFree(seat) ? '' : seat.name)),
      ...{ started, step, actor: actor ?? null, over: started && actor === undefined },
      held: [...new Set(members.flatMap((member) => seatsOf(state, member)))],
      present: members.some((member) => table.isPresent(member)),
    };
  }

  function upgrade(context: Context<Env>, room: Room): Promise<Response> {
    const { client, profile } = context.var;
    if (client.sockets >= client.limits.sockets)
      throw new Refusal(429, `Your address has its limit of ${client.limits.sockets} sockets.`, 10);
    if (sockets.size >= limits.sockets)
      throw new Refusal(503, `This server has its limit of ${limits.sockets} sockets.`, 10);
    const silenceMs = limits.silenceMs[context.req.header('Origin') === undefined ? 'program' : 'page'];
    return upgradeWebSocket(context, {
      // Hono's own wrapper tells nothing of pings or unread output.
      onOpen: (_, { raw }) => {
        if (raw instanceof WebSocket) new TableSocket(raw, room, { client, profile, silenceMs }, services);
      },
    });
  }

  /** In the history, of the table's latest game or of the `round` that is asked for. */
  async function numberOf(context: Context<Env>): Promise<number> {
    const { code, table } = await rooms.find(context.req.param('code') ?? '', context.var.client);
    const asked = context.req.query('round');
    const number = servedResult(database, code, asked ? wholeNumber('round', asked) : table.state.round);
    if (number === undefined) throw new Refusal(409, 'The game is not over.');
    return number;
  }

  return new Hono<Env>()
    .post('/', async (context) => {
      const plan = catalogue.plan(await bodyOf(context, newTableSchema));
      return context.json(linkTo(await rooms.open(plan, context.var.client)), 201);
    })
    .get('/:code', async (context) => {
      const room = await rooms.find(context.req.param('code'), context.var.client);
      if (context.req.header('Upgrade')?.toLowerCase() === 'websocket') return upgrade(context, room);
      return context.json(await summaryOf(context, room));
    })
    .get('/:code/:part{(?:record|review)$}', async (context) =>
      finishedGame(context, services, await numberOf(context), context.req.param('part')),
    )
    .route('/:code', positionRoutes(services, numberOf));
}
