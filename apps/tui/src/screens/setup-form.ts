import { type GameDefinition, lineUp } from '@parlor/arena';
import type { ListedMap } from '@parlor/arena/maps';
import { accept, PERSON, range, refuse, type Result, type SpelledSettings } from '@parlor/core';
import { anchorsOf } from '@parlor/core/ratings';
import { checkPlan } from '@parlor/table/live';
import * as z from 'zod';
import { boardKindOf } from '../boards.ts';
import { bind, keySet } from '../stage/index.ts';
import type { Plan } from '../table/local.ts';
import {
  choiceField,
  countField,
  digitsEntry,
  type Field,
  settingFields,
  settingsOf,
} from '../widgets/index.ts';
import {
  placesHere,
  type Roster,
  type SeatForm,
  seatedProfiles,
  seatField,
  suggestionFields,
} from './seat-fields.ts';

const DICE_KEY = keySet('d');
const TURN_LIMITS = ['none', '10', '20', '30', '50', '100'];
const MOST_TURN_DIGITS = 6;

/** A set-up form's rows, as typed. */
interface SetupForm {
  readonly seats: readonly SeatForm[];
  readonly map: string;
  readonly settings: Readonly<Record<string, string>>;
  readonly maxTurns: string;
}

const playersOf = (game: GameDefinition): string[] => [PERSON, ...game.bots.map(({ name }) => name)];

const suitingSettings = (game: GameDefinition, { settings, seats }: SetupForm): SpelledSettings =>
  boardKindOf(game).defaultsFor?.(
    settings,
    seats.map(({ player }) => player),
  ) ?? {};

/** Reads the form as it was last left, or gives the one that a game opens on. */
export function setupFormSchema(game: GameDefinition): z.ZodCatch<z.ZodType<SetupForm>> {
  const [least, most] = game.seats;
  const seats = [PERSON, ...game.usualOpponents].map((player) => ({ player, name: '' }));
  return z
    .object({
      seats: z
        .array(
          z.object({
            player: z.enum(playersOf(game)),
            name: z.string(),
            profile: z.string().nullish(),
            byLink: z.boolean().optional(),
          }),
        )
        .min(least)
        .max(most),
      map: z.string(),
      settings: z.record(z.string(), z.string()),
      maxTurns: z.string(),
    })
    .catch({ seats, map: '', settings: {}, maxTurns: 'none' });
}

/** The rows for the seats, the settings and the limit on turns. */
export function setupFields(
  game: GameDefinition,
  form: SetupForm,
  roster: Roster,
  rules: readonly Field[],
  setForm: (form: SetupForm) => void,
  /** Goes between a game and its score pad. */
  changeDice?: () => void,
): Field[] {
  const { seats: seatRange, settings, takesTurnLimit } = game;
  const opponents = game.usualOpponents;
  const setCount = (count: number): void => {
    const newSeat = (index: number): SeatForm => ({
      player: opponents[(index - 1) % opponents.length],
      name: '',
    });
    setForm({ ...form, seats: range(count).map((index) => form.seats.at(index) ?? newSeat(index)) });
  };
  const setMaxTurns = (maxTurns: string): void =>
    setForm({ ...form, maxTurns: Number(maxTurns) ? maxTurns : 'none' });
  const count: Field = {
    ...countField('players', seatRange, form.seats.length, setCount),
    hint: game.pad
      ? 'You throw your own dice, in this order, and Parlor keeps the score.'
      : `Each is a person or a bot. The order of play is drawn at random.${changeDice ? ' To keep the score of real dice, press d.' : ''}`,
    keys: [changeDice && bind(DICE_KEY, game.pad ? "Parlor's dice" : 'real dice', changeDice)],
  };
  const turnLimit: Field = {
    ...choiceField('turn limit', TURN_LIMITS, form.maxTurns, setMaxTurns),
    text: { ...digitsEntry(form.maxTurns, setMaxTurns), maxLength: MOST_TURN_DIGITS },
    hint: 'The game ends after this many turns. In one turn every player moves once.',
  };
  return [
    ...(seatRange[0] < seatRange[1] ? [count] : []),
    ...form.seats.map((_, index) =>
      seatField(game, form.seats, index, roster, (seat) =>
        setForm({ ...form, seats: form.seats.with(index, seat) }),
      ),
    ),
    ...suggestionFields(anchorsOf(game.name, form.settings), form.seats, roster, (seats) =>
      setForm({ ...form, seats }),
    ),
    ...rules,
    ...settingFields(
      settings,
      form.settings,
      (changed) => setForm({ ...form, settings: changed }),
      suitingSettings(game, form),
    ),
    ...(takesTurnLimit ? [turnLimit] : []),
  ];
}

/** The match that the form asks for, or what stands against it. */
export function planOf(
  game: GameDefinition,
  form: SetupForm,
  roster: Roster,
  map?: ListedMap<unknown>,
): Result<Plan> {
  const settings = settingsOf(game, { ...suitingSettings(game, form), ...form.settings });
  if (!settings.ok) return settings;
  if (map?.board.ok === false) return refuse(`${map.name} cannot be played. ${map.board.reason}`);
  if (form.seats.some(({ byLink }) => byLink) && placesHere(form.seats).length === 0)
    return refuse('Take a seat yourself. To serve tables for others, run parlor serve.');
  const seated = seatedProfiles(form.seats, roster);
  const entries = form.seats.map(({ player, name }, index) =>
    player === PERSON ? { player, name: seated[index] ?? name } : { player },
  );
  const plan: Plan = {
    game,
    settings: settings.value,
    board: map?.board.value,
    maxTurns: Number(form.maxTurns) || null,
    players: lineUp(game, entries, { people: true }),
  };
  const refusal = checkPlan(plan);
  return refusal === undefined ? accept(plan) : refuse(refusal);
}
