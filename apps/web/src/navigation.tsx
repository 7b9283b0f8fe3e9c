import { type ComponentProps, type ReactNode, useEffect, useSyncExternalStore } from 'react';

/** The state of an entry of the history that another of Parlor's pages led to. */
const FROM_PARLOR = 'from-parlor';

export function go(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, '', path);
  else history.pushState(FROM_PARLOR, '', path);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** To the page before, or to this one for someone who came by a link. */
export function goBack(otherwise = '/'): void {
  if (history.state === FROM_PARLOR) history.back();
  else go(otherwise, { replace: true });
}

function subscribe(changed: () => void): () => void {
  addEventListener('popstate', changed);
  return () => removeEventListener('popstate', changed);
}

export const useAddress = (): URL => new URL(useSyncExternalStore(subscribe, () => location.href));

export function Link({ href, ...rest }: ComponentProps<'a'> & { readonly href: string }): ReactNode {
  return (
    <a
      href={href}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        go(href);
      }}
      {...rest}
    />
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Parlor`;
    return () => void (document.title = 'Parlor');
  }, [title]);
}
