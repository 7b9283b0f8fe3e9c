import type { GameDefinition } from '@parlor/arena';
import { deleteRuleSet, savedRuleSets, saveRuleSet, shippedRuleSets } from '@parlor/arena/rule-sets';
import { folded, matchingRuleSet, type RuleSet, type SpelledSettings } from '@parlor/core';
import { type ReactNode, useCallback, useState } from 'react';
import { muted } from '../canvas/index.ts';
import { bind, keySet, stepped, useLoaded, useServices } from '../stage/index.ts';
import { Prompt } from '../stored/index.ts';
import { type Field, settingsOf } from '../widgets/index.ts';

const SAVE = keySet('s');
const DELETE = keySet('d');

interface RuleSetRow {
  /** None for a game without settings. */
  readonly fields: readonly Field[];
  readonly dialog: ReactNode;
}

/** A form's row that names the present settings, steps through the game's sets of rules, and saves new ones. */
export function useRuleSets(
  game: GameDefinition,
  spelled: SpelledSettings,
  setSpelled: (spelled: SpelledSettings) => void,
): RuleSetRow {
  const { rules: folder } = useServices().folders;
  const [changed, setChanged] = useState<{ game: GameDefinition; saved: readonly RuleSet[] }>();
  const { value: found = [] } = useLoaded(useCallback(() => savedRuleSets(game, folder), [game, folder]));
  const saved = changed?.game === game ? changed.saved : found;
  const [preferred, setPreferred] = useState<string>();
  /** Settings that are no set, which stepping through the sets must not lose. */
  const [unsaved, setUnsaved] = useState<{ game: GameDefinition; settings: SpelledSettings }>();
  const [asking, setAsking] = useState<'save' | 'delete'>();

  const sets = [...shippedRuleSets(game.name), ...saved];
  const { fields } = game.settings;
  const present = matchingRuleSet(fields, sets, spelled, preferred);
  const own = present ? (unsaved?.game === game ? unsaved.settings : undefined) : spelled;
  const stops: RuleSet[] = [...sets];
  if (own && !matchingRuleSet(fields, sets, own))
    stops.push({ name: 'not saved', summary: 'Press s to save these settings under a name', settings: own });
  const place = present ? stops.indexOf(present) : sets.length;
  const { name, summary } = stops[place];

  async function change(work: Promise<void>, to?: string): Promise<void> {
    await work;
    const now = await savedRuleSets(game, folder);
    setChanged({ game, saved: now });
    setPreferred(now.find((set) => folded(set.name) === folded(to ?? ''))?.name);
    setAsking(undefined);
  }

  const field: Field = {
    label: 'rules',
    shown: [present ? name : muted(name)],
    hint: summary,
    options: { names: stops.map((set) => set.name), chosen: place },
    step: (by) => {
      const next = stops[stepped(place, by, stops.length)];
      if (!present) setUnsaved({ game, settings: spelled });
      setPreferred(next.name);
      setSpelled(next.settings);
    },
    keys: [
      settingsOf(game, spelled).ok && bind(SAVE, 'save', () => setAsking('save')),
      present && saved.includes(present) && bind(DELETE, 'delete', () => setAsking('delete')),
    ],
  };
  const cancel = (): void => setAsking(undefined);
  const dialogs = {
    save: (
      <Prompt
        title="Save these rules"
        text="Give them a name, by which --rules finds them too. A saved set of that name is replaced."
        label="save"
        entry={{}}
        onAnswer={(_, typed) => change(saveRuleSet(game, typed.trim(), spelled, folder), typed)}
        onCancel={cancel}
      />
    ),
    delete: (
      <Prompt
        title="Delete these rules?"
        text={`${name} is taken off the list. The form keeps its settings.`}
        label="delete"
        onAnswer={() => change(deleteRuleSet(game, name, folder))}
        onCancel={cancel}
      />
    ),
  };
  return { fields: fields.length > 0 ? [field] : [], dialog: asking && dialogs[asking] };
}
