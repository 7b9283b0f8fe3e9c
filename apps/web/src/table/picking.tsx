import type { Caption } from '@parlor/boards/common';
import { useDraft } from '@parlor/boards/hooks';
import { type ComponentProps, type CSSProperties, type ReactNode, useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { classes, Die, Token } from '../parts/index.ts';
import type { Table } from './board.ts';
import './picking.css';

/** Custom properties, for a `style`. */
export const variables = (
  values: Readonly<Record<`--${string}`, number | string>>,
): CSSProperties & typeof values => values;

export function CaptionText({ caption }: { readonly caption: Caption }): ReactNode {
  return caption.map((part, index) => {
    if (typeof part === 'string') return part;
    if ('seat' in part) return <Token key={index} seat={part.seat} />;
    return part.tone === 'muted' ? (
      part.text
    ) : (
      <b key={index} className={part.tone}>
        {part.text}
      </b>
    );
  });
}

interface ChoicesProps extends ComponentProps<'div'> {
  readonly label: string;
}

/** What a move is picked from. A keyboard starts here when there is no default move. */
export function Choices({ label, ...rest }: ChoicesProps): ReactNode {
  return <div role="group" aria-label={label} tabIndex={-1} data-choices {...rest} />;
}

interface KeepableDieProps {
  readonly face: number;
  /** Among the dice of the throw, from 0. */
  readonly place: number;
  readonly kept: boolean;
  readonly tumbling: boolean;
  readonly className?: string;
  readonly style?: CSSProperties;
  /** Left out while it cannot be picked. */
  readonly onPick?: () => void;
}

export function KeepableDie({
  face,
  place,
  kept,
  tumbling,
  className,
  style,
  onPick,
}: KeepableDieProps): ReactNode {
  return (
    <button
      type="button"
      className={classes('keepable', tumbling && 'tumbling', className)}
      style={{ ...variables({ '--place': place }), ...style }}
      aria-label={`Keep the ${face}, die ${place + 1}`}
      aria-pressed={kept}
      disabled={onPick === undefined}
      onClick={onPick}
    >
      <Die face={face} />
      <span aria-hidden="true">{kept && 'KEEP'}</span>
    </button>
  );
}

/** Keys that pick as a tap does. The focus follows to the dock's filled button, so that Enter makes the move. */
export function useShortcuts(shortcuts: Readonly<Record<string, (() => void) | undefined>>): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const run = shortcuts[event.key.toLowerCase()];
    const elsewhere = event.target instanceof Element && event.target.closest('dialog, input') !== null;
    if (run === undefined || elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
      return;
    flushSync(run);
    const primary = document.querySelector<HTMLElement>('.actions .go:enabled');
    (primary ?? document.querySelector<HTMLElement>('[data-choices]'))?.focus({ preventScroll: true });
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** What a person has picked in this decision. A hint's move clears it, and is shown until he picks again. */
export function usePick<Picked>({
  step,
  suggested,
}: Pick<Table, 'step' | 'suggested'>): [Partial<Picked>, (changes: Partial<Picked>) => void] {
  const [{ picked = {}, hint }, change] = useDraft<{ picked: Partial<Picked>; hint: string }>(step);
  const open = suggested === undefined ? undefined : JSON.stringify(suggested);
  const own = open === undefined || open === hint ? picked : {};
  return [own, (changes) => change({ picked: { ...own, ...changes }, hint: open })];
}
