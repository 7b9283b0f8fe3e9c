import { type BotKind } from '@parlor/ai';
import { type GameDefinition, lineUp } from '@parlor/arena';
import { planRun, type Run } from '@parlor/arena/runs';
import type { Result } from '@parlor/core';
import * as z from 'zod';
import { muted } from '../canvas/index.ts';
import { choiceField, digitsEntry, type Field, settingFields, settingsOf } from '../widgets/index.ts';

const COUNTS = ['100', '1000', '10000', '100000', '1000000'];
const MOST_COUNT_DIGITS = 9;
const USUAL_BOT = 'greedy';

const formSchema = z.object({
  game: z.string(),
  player: z.string(),
  settings: z.record(z.string(), z.record(z.string(), z.string())),
  seed: z.string().regex(/^\d{0,15}$/),
  count: z.string().regex(/^\d{0,9}$/),
});

/** The rows as typed. Settings are kept for each game. */
type SimulationForm = z.infer<typeof formSchema>;

export const simulationFormSchema = formSchema.catch({
  game: '',
  player: USUAL_BOT,
  settings: {},
  seed: '1',
  count: '10000',
});

/** The bot that was chosen may be another game's. */
function botOf(
  game: GameDefinition,
  { player }: SimulationForm,
): { readonly name: string; readonly summary: string } {
  const named = (wanted: string): BotKind | undefined => game.bots.find(({ name }) => name === wanted);
  return named(player) ?? named(USUAL_BOT) ?? game.bots[0];
}

export function simulationFields(
  games: readonly GameDefinition[],
  game: GameDefinition,
  form: SimulationForm,
  rules: readonly Field[],
  setForm: (form: SimulationForm) => void,
): Field[] {
  const { seed, count, settings } = form;
  const change = (changes: Partial<SimulationForm>): void => setForm({ ...form, ...changes });
  const setCount = (typed: string): void => change({ count: typed });
  const stepCount = (by: number): void => {
    const beyond = COUNTS.filter((other) => (Number(other) - Number(count)) * by > 0);
    setCount(beyond.at(by > 0 ? 0 : -1) ?? count);
  };
  const bot = botOf(game, form);
  const titles = games.map(({ title }) => title);
  return [
    {
      ...choiceField('game', titles, game.title, (title) =>
        change({ game: games[titles.indexOf(title)].name }),
      ),
      hint: 'One bot plays alone, many times. Change a row, and it plays again.',
    },
    {
      ...choiceField(
        'bot',
        game.bots.map(({ name }) => name),
        bot.name,
        (player) => change({ player }),
      ),
      hint: bot.summary,
    },
    {
      label: 'SEED',
      shown: Number(seed) ? [seed] : [seed, muted(`${seed && ' '}(the time)`)],
      step: (by) => change({ seed: String(Math.max(0, Number(seed) + by)) }),
      text: digitsEntry(seed, (typed) => change({ seed: typed })),
      hint: 'The same seed gives the same games, here and in parlor simulate. 0 takes the time of day.',
    },
    {
      label: 'COUNT',
      shown: [count],
      step: stepCount,
      text: { ...digitsEntry(count, setCount), maxLength: MOST_COUNT_DIGITS },
      hint: 'How many games to play. A hundred times the games make the interval a tenth as wide.',
    },
    ...rules,
    ...settingFields(game.settings, settings[game.name] ?? {}, (changed) =>
      change({ settings: { ...settings, [game.name]: changed } }),
    ),
  ];
}

/** The simulation that the form asks for, or what stands against it. `time` stands in for a seed of 0. */
export function simulationOf(game: GameDefinition, form: SimulationForm, time: () => number): Result<Run> {
  const settings = settingsOf(game, form.settings[game.name] ?? {});
  if (!settings.ok) return settings;
  return planRun({
    game,
    settings: settings.value,
    players: lineUp(game, [{ player: botOf(game, form).name }]),
    seats: 1,
    gamesEach: Number(form.count),
    seed: Number(form.seed) || time(),
  });
}
