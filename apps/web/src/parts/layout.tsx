import { type ComponentProps, type ReactNode, useEffect, useId, useRef, useSyncExternalStore } from 'react';
import { classes, Tool } from './buttons.tsx';

interface HeaderProps {
  readonly title: string;
  readonly note?: ReactNode;
  readonly onBack?: () => void;
  /** Tools, at the right. */
  readonly children?: ReactNode;
}

export function Header({ title, note, onBack, children }: HeaderProps): ReactNode {
  return (
    <header className="header">
      {onBack && <Tool icon="back" label="Back" onClick={onBack} />}
      <div className="grow lines">
        <h1 className="clip">{title}</h1>
        {note !== undefined && <small className="clip">{note}</small>}
      </div>
      {children}
    </header>
  );
}

/** What a page shows. It scrolls if it must, and so can take the focus. */
export function Stage({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classes('stage', className)} tabIndex={0} {...rest} />;
}

/** What a thumb reaches: under the stage on a phone, beside it on a laptop. It never scrolls. */
export function Dock({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classes('dock', className)} {...rest} />;
}

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A dialog, open for as long as it is rendered. Escape, its button or a tap outside closes it. */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={heading}
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <div className="sheet-title row">
        <h2 id={heading} className="grow">
          {title}
        </h2>
        <Tool icon="close" label="Close" onClick={onClose} />
      </div>
      <div className="sheet-body col" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

function mediaHook(query: string): () => boolean {
  const subscribe = (changed: () => void): (() => void) => {
    const media = matchMedia(query);
    media.addEventListener('change', changed);
    return () => media.removeEventListener('change', changed);
  };
  return function useMedia() {
    return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
  };
}

/** Whether the page has the laptop's layout. */
export const useWide = mediaHook('(min-width: 900px)');

/** Style sheets' animations stop by themselves; this is for those that code drives. */
export const useReducedMotion = mediaHook('(prefers-reduced-motion: reduce)');
