import { capitalised } from '@parlor/core';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { Chip } from './buttons.tsx';

export function Field({ label, ...rest }: { readonly label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="col field">
      <small>{label}</small>
      <input {...rest} />
    </label>
  );
}

interface ChipsProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly onChange: (value: Value) => void;
}

/** One of a few, all in sight. */
export function Chips<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ChipsProps<Value>): ReactNode {
  return (
    <div className="chips" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <Chip key={option} pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </Chip>
      ))}
    </div>
  );
}

interface SettingRowProps {
  readonly label: string;
  readonly note?: string;
  /** Draws the control, which takes this id. */
  readonly children: (id: string) => ReactNode;
}

/** A row of a list, with its control at the right. */
export function SettingRow({ label, note, children }: SettingRowProps): ReactNode {
  const id = useId();
  return (
    <div className="row item">
      <p className="grow lines">
        <label htmlFor={id}>{label}</label>
        {note !== undefined && <small>{note}</small>}
      </p>
      {children(id)}
    </div>
  );
}

/** "three-farkles" as a label. */
export const inWords = (key: string): string => capitalised(key.replaceAll('-', ' '));

/** A time as "3 Mar", in the device's language. */
export const dayOf = (iso: string): string =>
  new Date(iso).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });
