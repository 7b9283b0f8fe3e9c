import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './icon.tsx';

export const classes = (...names: readonly (string | false | undefined)[]): string =>
  names.filter(Boolean).join(' ');

interface ButtonProps extends ComponentProps<'button'> {
  /** The one filled button of a dock, which names the move. */
  readonly primary?: boolean;
  /** A smaller, second line. */
  readonly note?: ReactNode;
}

export function Button({ primary, note, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={classes('button', primary && 'go', className)} {...rest}>
      <span>{children}</span> {note !== undefined && <small>{note}</small>}
    </button>
  );
}

interface ChipProps extends ComponentProps<'button'> {
  /** Give it for a chip that is one of several to choose from. */
  readonly pressed?: boolean;
}

export function Chip({ pressed, className, ...rest }: ChipProps): ReactNode {
  return <button type="button" className={classes('chip', className)} aria-pressed={pressed} {...rest} />;
}

interface ToolProps extends ComponentProps<'button'> {
  readonly icon: IconName;
  readonly label: string;
}

/** A button that is only an icon. */
export function Tool({ icon, label, className, ...rest }: ToolProps): ReactNode {
  return (
    <button type="button" className={classes('tool', className)} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly note?: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

/** A row of a list that turns something on and off. */
export function Switch({ label, note, on, onChange }: SwitchProps): ReactNode {
  return (
    <button type="button" role="switch" aria-checked={on} className="row item" onClick={() => onChange(!on)}>
      <span className="grow lines">
        <span>{label}</span> {note !== undefined && <small>{note}</small>}
      </span>
      <i className="switch" />
    </button>
  );
}
