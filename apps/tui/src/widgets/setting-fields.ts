import type { GameDefinition } from '@parlor/arena';
import {
  assignmentsOf,
  folded,
  parseSettings,
  type Result,
  type SettingField,
  settingsInForce,
  type SettingsSchema,
  type SettingValues,
  type SpelledSettings,
  takesMultiples,
} from '@parlor/core';
import { choiceField, digitsEntry, type Field, multipleEntry } from './fields.ts';

function toggleField(label: string, on: boolean, set: (on: boolean) => void): Field {
  return { label, shown: [on ? '[x]' : '[ ]'], step: () => set(!on) };
}

function memberFields(
  { members = [], meaning }: SettingField,
  value: string,
  set: (value: string) => void,
): Field[] {
  const chosen = members.filter((member) => value === 'all' || value.split(',').map(folded).includes(member));
  return members.map((member) => ({
    ...toggleField(`  ${member}`, chosen.includes(member), (on) => {
      const changed = members.filter((other) => (other === member ? on : chosen.includes(other)));
      set(changed.length === members.length ? 'all' : changed.join() || 'none');
    }),
    hint: meaning,
  }));
}

/** The rows for a game's settings. */
export function settingFields(
  { fields }: SettingsSchema<unknown>,
  spelled: SpelledSettings,
  setSpelled: (spelled: SpelledSettings) => void,
  defaults: SpelledSettings = {},
): Field[] {
  return settingsInForce(fields, spelled).flatMap((field) => {
    const { key, offered, meaning, members, typed } = field;
    const value = spelled[key] ?? defaults[key] ?? offered[0];
    const set = (changed: string): void => setSpelled({ ...spelled, [key]: changed });
    const row: Field = {
      ...choiceField(key, offered, value, set),
      ...(members && !offered.includes(value) && { shown: ['some'] }),
      hint: typed ? `${meaning} Type ${field.allowed}.` : meaning,
      text: typed ? (takesMultiples(offered) ? multipleEntry : digitsEntry)(value, set) : undefined,
    };
    return [row, ...(value === 'none' ? [] : memberFields(field, value, set))];
  });
}

/** The settings that the rows ask for, or what stands against them. */
export function settingsOf(game: GameDefinition, spelled: SpelledSettings): Result<SettingValues> {
  const { fields } = game.settings;
  const inForce = settingsInForce(fields, spelled);
  // A row that is hidden could not be mended.
  const shown = Object.entries(spelled).filter(([key]) => inForce.some((field) => field.key === key));
  return parseSettings<SettingValues>(game.settings, assignmentsOf(Object.fromEntries(shown)));
}
