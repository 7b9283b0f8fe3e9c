import {
  capitalised,
  folded,
  houseRules,
  LONGEST_RULE_SET_NAME,
  matchingRuleSet,
  ownRuleSet,
  type RuleSet,
  ruleSetNameRefusal,
  type SpelledSettings,
} from '@parlor/core';
import type { ListedGame } from '@parlor/table/api';
import { type ReactNode, useState } from 'react';
import { Button, Chip, Field, Problem, Sheet } from '../parts/index.ts';
import { store, useStored } from '../storage.ts';

const entriesOf = (query: string | undefined): [string, string][] => [...new URLSearchParams(query)];

/** The sets that this browser has saved. A guest's phone writes nothing on the server. */
function useSavedSets({ name: game }: ListedGame): [RuleSet[], (sets: readonly RuleSet[]) => void] {
  const key = `rules:${game}`;
  const saved = entriesOf(useStored(key)).map(([name, query]) =>
    ownRuleSet(name, Object.fromEntries(entriesOf(query))),
  );
  const keep = (sets: readonly RuleSet[]): void => {
    const entries = sets.map(({ name, settings }) => [name, String(new URLSearchParams(settings))]);
    store(key, String(new URLSearchParams(entries)));
  };
  return [saved, keep];
}

interface SaveProps {
  readonly reserved: readonly RuleSet[];
  readonly onSave: (name: string) => void;
  readonly onClose: () => void;
}

function SaveSheet({ reserved, onSave, onClose }: SaveProps): ReactNode {
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string>();
  return (
    <Sheet title="Save these rules" onClose={onClose}>
      <form
        className="col"
        onSubmit={(event) => {
          event.preventDefault();
          const refusal = ruleSetNameRefusal(name.trim(), reserved);
          if (refusal === undefined) onSave(name.trim());
          else setProblem(refusal);
        }}
      >
        <Field
          label="Name"
          autoFocus
          maxLength={LONGEST_RULE_SET_NAME}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <small>They are kept on this device. A saved set of that name is replaced.</small>
        <Problem>{problem}</Problem>
        <Button primary type="submit">
          Save
        </Button>
      </form>
    </Sheet>
  );
}

interface RuleSetsProps {
  readonly game: ListedGame;
  readonly spelled: SpelledSettings;
  /** Settings that the game refuses cannot be saved. */
  readonly valid: boolean;
  readonly onChoose: (settings: SpelledSettings) => void;
}

/** The game's sets of rules, with the one that the settings amount to pressed. */
export function RuleSets({ game, spelled, valid, onChoose }: RuleSetsProps): ReactNode {
  const [saved, keep] = useSavedSets(game);
  const [preferred, setPreferred] = useState<string>();
  const [saving, setSaving] = useState(false);
  const sets = [...game.ruleSets, ...saved];
  const present = matchingRuleSet(game.settings, sets, spelled, preferred);
  const without = (name: string): RuleSet[] => saved.filter((set) => folded(set.name) !== folded(name));
  function save(name: string): void {
    keep([...without(name), ownRuleSet(name, houseRules(game.settings, spelled))]);
    setPreferred(name);
    setSaving(false);
  }
  return (
    <div className="col members" role="group" aria-label="Sets of rules">
      <div className="chips">
        {sets.map((set, index) => (
          <Chip
            key={index}
            pressed={set === present}
            onClick={() => {
              setPreferred(set.name);
              onChoose(set.settings);
            }}
          >
            {capitalised(set.name)}
          </Chip>
        ))}
      </div>
      <div className="row">
        <small className="grow">{present?.summary ?? 'Your own rules'}</small>
        {!present && valid && <Chip onClick={() => setSaving(true)}>Save…</Chip>}
        {present && saved.includes(present) && (
          <Chip onClick={() => keep(without(present.name))}>Delete</Chip>
        )}
      </div>
      {saving && <SaveSheet reserved={game.ruleSets} onSave={save} onClose={() => setSaving(false)} />}
    </div>
  );
}
