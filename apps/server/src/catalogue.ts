import { type GameDefinition, lineUp, required, scorePadOf } from '@parlor/arena';
import { listMaps } from '@parlor/arena/maps';
import { savedRuleSets, shippedRuleSets } from '@parlor/arena/rule-sets';
import {
  chooseName,
  findGame,
  folded,
  type GameRecord,
  parseSettings,
  type RuleSet,
  type SettingValues,
  spellGiven,
} from '@parlor/core';
import { type Folders, WrongCall } from '@parlor/platform';
import type { ListedGame, NewTable } from '@parlor/table/api';
import { checkPlan, type TablePlan } from '@parlor/table/live';

export interface ServedMap {
  readonly name: string;
  /** Null for a built-in map. */
  readonly file: string | null;
  readonly board: unknown;
}

async function mapsOf({ maps: format }: GameDefinition, folder: string): Promise<ServedMap[]> {
  const found = format ? await listMaps<unknown>(format, folder) : [];
  return found.flatMap(({ name, file, board }, index) => {
    const hidden = found.findIndex((other) => folded(other.name) === folded(name)) < index;
    return board.ok && !hidden ? [{ name, file, board: board.value }] : [];
  });
}

function named<Item extends { readonly name: string }>(
  kind: string,
  typed: string,
  items: readonly Item[],
): Item {
  const names = items.map(({ name }) => name);
  return items[names.indexOf(required(chooseName(kind, typed, names)))];
}

/** What can be played here. It is read when the server starts, and a client's words are only ever looked up in it. */
export class Catalogue {
  private constructor(
    readonly games: readonly GameDefinition[],
    private readonly maps: ReadonlyMap<GameDefinition, readonly ServedMap[]>,
    private readonly ruleSets: ReadonlyMap<GameDefinition, readonly RuleSet[]>,
  ) {}

  static async load(
    games: readonly GameDefinition[],
    folders: Pick<Folders, 'maps' | 'rules'>,
  ): Promise<Catalogue> {
    const maps = new Map<GameDefinition, ServedMap[]>();
    const ruleSets = new Map<GameDefinition, RuleSet[]>();
    for (const game of games) {
      maps.set(game, await mapsOf(game, folders.maps));
      ruleSets.set(game, [...shippedRuleSets(game.name), ...(await savedRuleSets(game, folders.rules))]);
    }
    return new Catalogue(games, maps, ruleSets);
  }

  /** By its exact name, as stored. */
  find(name: string): GameDefinition | undefined {
    return findGame(this.games, name);
  }

  /** Of a record that has been read, which may be a score pad's. */
  gameOf({ game }: GameRecord): GameDefinition {
    return this.find(game) ?? this.game(game);
  }

  game(typed: string): GameDefinition {
    return named('game', typed, this.games);
  }

  map(game: GameDefinition, typed: string): ServedMap {
    if (game.maps === undefined) throw new WrongCall(`${game.title} is not played on a map.`);
    return named('map', typed, this.maps.get(game) ?? []);
  }

  list(): ListedGame[] {
    return this.games.map((game) => {
      const { name, title, summary, seats, usualOpponents, takesTurnLimit, turnUnit } = game;
      return {
        ...{ name, title, summary, seats, usualOpponents, takesTurnLimit, turnUnit },
        fromFile: game.source !== undefined,
        bots: game.bots.map((bot) => ({ name: bot.name, summary: bot.summary })),
        settings: game.settings.fields.map(
          ({ key, meaning, allowed, offered, typed, members, onlyWith }) => ({
            ...{ key, meaning, allowed, offered, typed, members, onlyWith },
          }),
        ),
        ruleSets: this.ruleSets.get(game) ?? [],
        maps: this.maps.get(game)?.map((map) => map.name) ?? [],
        hasCoach: game.coach !== undefined,
        hasPad: game.scorePad !== undefined,
      };
    });
  }

  /** It never has a seed, so the table keys its own luck. */
  plan(request: NewTable): TablePlan {
    const chosen = this.game(request.game);
    const game = request.realDice ? scorePadOf(chosen) : chosen;
    const assignments = spellGiven(game.settings, request.settings ?? {});
    const entries = request.players.map((player) => ({ player }));
    const plan = {
      game,
      settings: required(parseSettings<SettingValues>(game.settings, assignments)),
      board: typeof request.map === 'string' ? this.map(game, request.map).board : undefined,
      maxTurns: request.maxTurns ?? null,
      players: lineUp(game, entries, { people: true }),
      hints: request.hints,
      openCards: request.openCards,
    };
    const refusal = checkPlan(plan);
    if (refusal !== undefined) throw new WrongCall(refusal);
    return plan;
  }
}
