import { favouritesOf, markFavourite, ownProfile } from '@parlor/persistence';
import { COLOURS, muted, type Span, tinted } from '../canvas/index.ts';
import { bind, type Binding, keySet } from '../stage/index.ts';
import { useAction, useStored } from '../stored/index.ts';
import { useLogin } from './user.tsx';

const FAVOURITE = keySet('f');

interface Favourites {
  readonly has: (username: string) => boolean;
  /** Two cells before a name: a star for a favourite, an arrow for the user himself. */
  readonly markOf: (username: string) => Span;
  /** The key that marks or unmarks that profile, if the user may. */
  readonly keyFor: (username: string | undefined) => Binding | undefined;
  readonly problem: string | undefined;
  readonly note: string;
}

export function useFavourites(): Favourites {
  const { user } = useLogin();
  const { run, problem } = useAction();
  const read = useStored(
    (database) =>
      user && { own: ownProfile(database, user.who).username, marked: favouritesOf(database, user.who) },
  );
  const { own, marked } = (read.ok ? read.value : undefined) ?? {};
  const has = (username: string): boolean => marked?.includes(username) ?? false;
  return {
    has,
    markOf: (username) =>
      has(username) ? tinted('★ ', COLOURS.accent) : muted(username === own ? '› ' : '  '),
    keyFor: (username) =>
      user && username !== undefined && username !== own
        ? bind(FAVOURITE, has(username) ? 'unmark' : 'mark favourite', () =>
            run((database) => markFavourite(database, user.who, username, !has(username))),
          )
        : undefined,
    problem,
    note: user ? '' : 'Log in to mark favourites.',
  };
}
