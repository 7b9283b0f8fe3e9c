import { type Database, type Identity, logIn, type News } from '@parlor/persistence';
import { createContext, type ReactNode, useMemo, useState } from 'react';
import { useProvided } from '../stage/use-provided.ts';

export interface User {
  readonly who: Identity;
  /** As it stood when he logged in. */
  readonly news: News;
}

interface Login {
  /** Undefined for a guest. */
  readonly user: User | undefined;
  readonly logInAs: (database: Database, who: Identity) => User;
  readonly logOut: () => void;
}

const LoginContext = createContext<Login | undefined>(undefined);

export const useLogin = (): Login => useProvided(LoginContext);

/** A login lasts until the app ends. */
export function LoginProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const [user, setUser] = useState<User>();
  const login = useMemo(
    (): Login => ({
      user,
      logInAs: (database, who) => {
        const loggedIn = { who, news: logIn(database, who) };
        setUser(loggedIn);
        return loggedIn;
      },
      logOut: () => setUser(undefined),
    }),
    [user],
  );
  return <LoginContext value={login}>{children}</LoginContext>;
}
