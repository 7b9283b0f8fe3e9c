import { withOpponent } from '@parlor/boards/common';
import {
  counted,
  listed,
  parseSettings,
  PERSON,
  readWholeNumber,
  replaced,
  settingsInForce,
  type SpelledSettings,
} from '@parlor/core';
import { anchorsOf, nearestAnchor, spellRating } from '@parlor/core/ratings';
import type { ListedGame, ListedSetting } from '@parlor/table/api';
import { LONGEST_PLAYER_NAME } from '@parlor/table/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { loadBoard } from '../boards.ts';
import { goBack, useTitle } from '../navigation.tsx';
import {
  Button,
  Chip,
  Dock,
  Header,
  Icon,
  Notice,
  Problem,
  Stage,
  Switch,
  Token,
  Tool,
} from '../parts/index.ts';
import { useServer } from '../server-context.ts';
import { store, stored } from '../storage.ts';
import type { BoardKind } from '../table/index.ts';
import { Art } from './art.tsx';
import { useNewTable } from './new-table.ts';
import { RuleSets } from './rule-sets.tsx';
import { Setting } from './settings-form.tsx';

// These cannot clash with a bot's name, which has no space.
const HERE = 'On this device';
const FRIEND = 'A friend';
/** Where the names at the last score pad are kept. */
const FAMILY = 'pad-names';

interface SeatPlan {
  /** `HERE`, `FRIEND` or a bot. */
  readonly who: string;
  readonly name: string;
}

interface SeatsProps {
  readonly game: ListedGame;
  readonly seats: readonly SeatPlan[];
  /** Only people at this device can then play. */
  readonly realDice: boolean;
  readonly onChange: (seats: readonly SeatPlan[]) => void;
}

function Seats({ game, seats, realDice, onChange }: SeatsProps): ReactNode {
  const { me } = useServer();
  const [least, most] = game.seats;
  const own = seats.findIndex(({ who }) => who === HERE);
  const change = (index: number, part: Partial<SeatPlan>): void =>
    onChange(replaced(seats, index, { ...seats[index], ...part }));
  return (
    <div className="card list seat-plans">
      {seats.map(({ who, name }, index) => (
        <div key={index} className="row item">
          {realDice ? (
            <Token seat={index} />
          ) : (
            <select
              aria-label={`Player ${index + 1}`}
              value={who}
              onChange={({ target }) => change(index, { who: target.value })}
            >
              <option>{HERE}</option>
              <option>{FRIEND}</option>
              <optgroup label="Bots">
                {game.bots.map((bot) => (
                  <option key={bot.name}>{bot.name}</option>
                ))}
              </optgroup>
            </select>
          )}
          {who !== HERE ? (
            <small className="grow">
              {game.bots.find((bot) => bot.name === who)?.summary ?? 'Joins by link or code'}
            </small>
          ) : me && index === own ? (
            <b className="grow clip">{me.username}</b>
          ) : (
            <input
              className="grow"
              aria-label={index === own ? 'Your name' : `Name of player ${index + 1}`}
              placeholder={index === own ? 'Your name' : 'Name'}
              maxLength={LONGEST_PLAYER_NAME}
              value={name}
              onChange={({ target }) => change(index, { name: target.value })}
            />
          )}
          {seats.length > least && index > 0 && (
            <Tool
              icon="close"
              label={`Remove player ${index + 1}`}
              onClick={() => onChange(seats.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      {seats.length < most && (
        <button
          type="button"
          className="row item good"
          onClick={() =>
            onChange([...seats, { who: seats.length > 1 ? seats[seats.length - 1].who : FRIEND, name: '' }])
          }
        >
          <Icon name="plus" /> <b>Add a player</b>
        </button>
      )}
    </div>
  );
}

/** The map and the limit on turns, which the form treats as settings. */
function tableSettings({
  maps,
  takesTurnLimit,
  turnUnit,
}: ListedGame): Record<'map' | 'limit', ListedSetting | undefined> {
  return {
    map:
      maps.length > 0 ? { key: 'map', meaning: 'Where it is played', allowed: '', offered: maps } : undefined,
    limit: takesTurnLimit
      ? {
          key: `${turnUnit}-limit`,
          meaning: 'Ends the game early',
          allowed: 'a whole number',
          offered: ['none', '5', '10', '20', '30', '50'],
          typed: true,
        }
      : undefined,
  };
}

function Form({ game }: { readonly game: ListedGame }): ReactNode {
  const { me } = useServer();
  const { make, busy, problem } = useNewTable();
  const [board, setBoard] = useState<BoardKind>();
  const [realDice, setRealDice] = useState(false);
  const [planned, setSeats] = useState<readonly SeatPlan[]>(() => [
    { who: HERE, name: stored('name') ?? '' },
    ...game.usualOpponents.map(() => ({ who: FRIEND, name: '' })),
  ]);
  const seats = realDice ? planned.map(({ name }) => ({ who: HERE, name })) : planned;
  // House rules are kept from one game to the next.
  const [chosen, setChosen] = useState(() =>
    Object.fromEntries(new URLSearchParams(stored(`setup:${game.name}`))),
  );
  const [hints, setHints] = useState(true);
  useEffect(() => void loadBoard(game.name).then(setBoard, () => undefined), [game.name]);
  useTitle(`New game of ${game.title}`);

  const { map, limit } = tableSettings(game);
  const playersOf = (plans: readonly SeatPlan[]): string[] =>
    plans.map(({ who }) => (who === HERE || who === FRIEND ? PERSON : who));
  const given = Object.entries(chosen).filter(([key]) =>
    game.settings.some((setting) => setting.key === key),
  );
  const suiting = board?.defaultsFor?.(Object.fromEntries(given), playersOf(seats)) ?? {};
  const shownValue = ({ key, offered, typed, members }: ListedSetting): string =>
    Object.hasOwn(chosen, key) && (typed || members || offered.includes(chosen[key]))
      ? chosen[key]
      : (suiting[key] ?? offered[0]);
  const valueOf = (setting: ListedSetting): string => shownValue(setting).trim() || setting.offered[0];
  const inForce = settingsInForce(game.settings, chosen);
  const spelled = inForce.map((setting): [string, string] => [setting.key, valueOf(setting)]);
  const parsed =
    board?.rules &&
    parseSettings(
      board.rules.game.settings,
      spelled.map((pair) => pair.join('=')),
    );
  const maxTurns = !limit || valueOf(limit) === 'none' ? null : readWholeNumber(valueOf(limit));
  const fault =
    parsed?.ok === false
      ? parsed.reason
      : maxTurns === undefined || maxTurns === 0
        ? 'The limit is a whole number from 1, or none.'
        : undefined;

  /** The map and the limit on turns are no part of a set of rules. */
  function chooseRules(settings: SpelledSettings): void {
    const others = Object.entries(chosen).filter((entry) => !given.some(([key]) => key === entry[0]));
    setChosen({ ...Object.fromEntries(others), ...settings });
  }

  function chooseDice(real: boolean): void {
    const family = new URLSearchParams(stored(FAMILY)).getAll('name');
    if (real && family.length > 0) setSeats(family.map((name) => ({ who: HERE, name })));
    setRealDice(real);
  }

  function start(plans: readonly SeatPlan[]): void {
    const names = plans.flatMap(({ who, name }, index) =>
      who === HERE ? [name.trim() || `Player ${index + 1}`] : [],
    );
    const own = plans.find(({ who }) => who === HERE)?.name.trim();
    if (own) store('name', own);
    store(`setup:${game.name}`, new URLSearchParams(chosen).toString());
    if (realDice) store(FAMILY, new URLSearchParams(plans.map(({ name }) => ['name', name])).toString());
    const settings = Object.fromEntries(spelled);
    make(
      {
        game: game.name,
        players: playersOf(plans),
        settings,
        map: map && valueOf(map),
        maxTurns,
        hints,
        realDice,
      },
      names,
    );
  }

  const friends = seats.filter(({ who }) => who === FRIEND).length;
  const rating = me?.ranks.find((rank) => rank.game === game.name)?.rating;
  const nearest = rating && nearestAnchor(anchorsOf(game.name, Object.fromEntries(spelled)), rating);
  const known = game.usualOpponents.length > 0 ? game.usualOpponents : game.bots.map(({ name }) => name);
  const usual = nearest ? [nearest.bot] : known;
  const withBots = seats.map((seat, index) =>
    seat.who === FRIEND ? { who: usual[Math.max(0, index - 1) % usual.length], name: '' } : seat,
  );
  const bots = new Set(playersOf(withBots).filter((player) => player !== PERSON));
  const advice = parsed?.ok ? board?.advice?.(parsed.value, playersOf(seats)) : undefined;
  const disabled = busy || fault !== undefined;
  return (
    <>
      <Header title={game.title} note="New game" onBack={() => goBack()} />
      <main className="setup">
        <Stage className="stack">
          <div className="col">
            <div className="card tile">
              <Art game={game.name} />
              <p className="muted">{game.summary}</p>
            </div>
            {game.hasPad && (
              <div className="card list">
                <Switch
                  label="Real dice"
                  note="Throw your own, and Parlor keeps the score"
                  on={realDice}
                  onChange={chooseDice}
                />
              </div>
            )}
            <h2>Players · {realDice ? 'in this order' : 'the order is drawn'}</h2>
            <Seats game={game} seats={seats} realDice={realDice} onChange={setSeats} />
            {!realDice && rating && nearest && (
              <p className="row">
                <small className="grow">
                  Nearest your level of {spellRating(rating)} is {nearest.bot}, at {nearest.rating}.
                </small>
                <Chip
                  onClick={() =>
                    setSeats(withOpponent(seats, { who: nearest.bot, name: '' }, ({ who }) => who === HERE))
                  }
                >
                  Seat {nearest.bot}
                </Chip>
              </p>
            )}
            {advice !== undefined && <small className="problem">{advice}</small>}
          </div>
          <div className="col">
            <h2>Rules</h2>
            <div className="card list">
              {game.settings.length > 0 && (
                <RuleSets
                  game={game}
                  spelled={Object.fromEntries(given)}
                  valid={parsed?.ok !== false}
                  onChoose={chooseRules}
                />
              )}
              {[map ?? [], inForce, limit ?? []].flat().map((setting) => (
                <Setting
                  key={setting.key}
                  setting={setting}
                  value={shownValue(setting)}
                  onChange={(value) => setChosen({ ...chosen, [setting.key]: value })}
                />
              ))}
              {game.hasCoach && (
                <Switch
                  label="Coach"
                  note="Anyone may ask for a hint, and all see it was taken"
                  on={hints}
                  onChange={setHints}
                />
              )}
            </div>
          </div>
        </Stage>
        <Dock>
          <Problem>{fault ?? problem}</Problem>
          <div className="actions">
            {friends > 0 && (
              <Button disabled={disabled} note={listed([...bots])} onClick={() => start(withBots)}>
                Play bots
              </Button>
            )}
            <Button primary disabled={disabled} onClick={() => start(seats)}>
              {friends > 0 ? `Invite ${counted(friends, 'friend')}` : 'Start'}
            </Button>
          </div>
        </Dock>
      </main>
    </>
  );
}

export function SetupPage({ name }: { readonly name: string }): ReactNode {
  const game = useServer().games.find((listedGame) => encodeURIComponent(listedGame.name) === name);
  return game ? <Form game={game} /> : <Notice title="No such game" text="This server does not have it." />;
}
