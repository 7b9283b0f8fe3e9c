import {
  type Database,
  type Identity,
  logIn,
  type News,
  newsFor,
  rememberedLogin,
  rememberLogin,
} from '@parlor/persistence';
import { createContext, type ReactNode, useMemo, useState } from 'react';
import { bind, type Binding, keySet, useServices, withDatabase } from '../stage/index.ts';
import { useProvided } from '../stage/use-provided.ts';

const REMEMBER = keySet('m');

export interface User {
  readonly who: Identity;
  /** As it stood when he logged in. */
  readonly news: News;
  /** He was remembered, which counts as a login only once he reads the news. */
  readonly unread?: boolean;
}

interface Login {
  /** Undefined for a guest. */
  readonly user: User | undefined;
  readonly logInAs: (database: Database, who: Identity) => User;
  readonly logOut: () => void;
}

const LoginContext = createContext<Login | undefined>(undefined);

export const useLogin = (): Login => useProvided(LoginContext);

export const rememberKey = (remembered: boolean, toggle: () => void): Binding =>
  bind(REMEMBER, remembered ? 'forget me' : 'remember me', toggle);

function rememberedUser(database: Database): User | undefined {
  const who = rememberedLogin(database);
  return who && { who, news: newsFor(database, who), unread: true };
}

/** A login lasts until the app ends, unless its user has asked to be remembered. */
export function LoginProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const { database: stored } = useServices();
  const [user, setUser] = useState(() => {
    const remembered = withDatabase(stored, rememberedUser);
    return remembered.ok ? remembered.value : undefined;
  });
  const login = useMemo(
    (): Login => ({
      user,
      logInAs: (database, who) => {
        const loggedIn = { who, news: logIn(database, who) };
        setUser(loggedIn);
        return loggedIn;
      },
      logOut: () => {
        if (user) withDatabase(stored, (database) => rememberLogin(database, user.who, false));
        setUser(undefined);
      },
    }),
    [user, stored],
  );
  return <LoginContext value={login}>{children}</LoginContext>;
}
