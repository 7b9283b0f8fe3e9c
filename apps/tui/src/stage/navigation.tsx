import { createContext, type ReactNode, useMemo, useRef, useState } from 'react';
import { useProvided } from './use-provided.ts';

interface Navigation {
  /** Shows a page over this one, which keeps its state. */
  readonly open: (page: ReactNode) => void;
  readonly replace: (page: ReactNode) => void;
  /** From the first page, this leaves the app. */
  readonly back: () => void;
  readonly home: () => void;
}

const NavigationContext = createContext<Navigation | undefined>(undefined);

/** How many pages lie under this one. */
export const PageDepth = createContext(0);

export const useNavigation = (): Navigation => useProvided(NavigationContext);

interface PagesProps {
  readonly first: ReactNode;
  readonly onLeave: () => void;
}

/** A stack of pages. */
export function Pages({ first, onLeave }: PagesProps): ReactNode {
  const [pages, setPages] = useState([{ id: 0, page: first }]);
  const lastId = useRef(0);
  const navigation = useMemo((): Navigation => {
    const show = (page: ReactNode, dropped: number): void => {
      const id = ++lastId.current;
      setPages((open) => [...open.slice(0, open.length - dropped), { id, page }]);
    };
    // Slow work may ask to go back after the user has left its page.
    const withoutTop = (open: typeof pages): typeof pages =>
      open.at(-1) === pages.at(-1) ? open.slice(0, -1) : open;
    return {
      open: (page) => show(page, 0),
      replace: (page) => show(page, 1),
      back: () => (pages.length > 1 ? setPages(withoutTop) : onLeave()),
      home: () => setPages((open) => open.slice(0, 1)),
    };
  }, [pages, onLeave]);
  return (
    <NavigationContext value={navigation}>
      {pages.map(({ id, page }, depth) => (
        <PageDepth key={id} value={depth}>
          {page}
        </PageDepth>
      ))}
    </NavigationContext>
  );
}
