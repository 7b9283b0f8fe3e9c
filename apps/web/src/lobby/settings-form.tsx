import { takesMultiples } from '@parlor/core';
import type { ListedSetting } from '@parlor/table/api';
import { type ReactNode, useState } from 'react';
import { Chip, inWords, SettingRow } from '../parts/index.ts';

const OTHER = 'other…';

interface SettingProps {
  readonly setting: ListedSetting;
  /** Spelled as for `--set`. */
  readonly value: string;
  readonly onChange: (value: string) => void;
}

function Members({ setting, value, onChange }: SettingProps): ReactNode {
  const { key, meaning, members = [] } = setting;
  const chosen = value.split(',');
  const toggled = (name: string): string =>
    members.filter((member) => chosen.includes(member) !== (member === name)).join() || 'none';
  return (
    <div className="col members" role="group" aria-label={inWords(key)}>
      <p className="lines">
        <span>{inWords(key)}</span>
        <small>{meaning}</small>
      </p>
      <div className="chips">
        {members.map((name) => (
          <Chip key={name} pressed={chosen.includes(name)} onClick={() => onChange(toggled(name))}>
            {inWords(name)}
          </Chip>
        ))}
      </div>
    </div>
  );
}

/** One of a game's own settings, as a row of a list. */
export function Setting(props: SettingProps): ReactNode {
  const { setting, value, onChange } = props;
  const { key, meaning, allowed, offered, typed, members } = setting;
  const [typing, setTyping] = useState(false);
  if (members) return <Members {...props} />;
  if (typed && (typing || !offered.includes(value))) {
    return (
      <SettingRow label={inWords(key)} note={`${meaning} (${allowed})`}>
        {(id) => (
          <input
            id={id}
            className="number"
            inputMode={takesMultiples(offered) ? 'text' : 'numeric'}
            autoFocus={typing}
            value={value}
            placeholder={offered[0]}
            onFocus={() => setTyping(true)}
            onChange={({ target }) => onChange(target.value)}
          />
        )}
      </SettingRow>
    );
  }
  const choose = (chosen: string): void => {
    setTyping(chosen === OTHER);
    onChange(chosen === OTHER ? '' : chosen);
  };
  return (
    <SettingRow label={inWords(key)} note={meaning}>
      {(id) => (
        <select id={id} value={value} onChange={({ target }) => choose(target.value)}>
          {[...offered, ...(typed ? [OTHER] : [])].map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      )}
    </SettingRow>
  );
}
