import { type Database, identify, type Identity, needsPassword, ownProfile } from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import { Prompt } from '../stored/index.ts';
import { useLogin } from './user.tsx';

type WhenPresent = (database: Database, present: readonly Identity[]) => void;

interface Request {
  readonly usernames: readonly string[];
  readonly present: readonly Identity[];
  readonly then: WhenPresent;
}

interface Identifier {
  /** Identifies each in turn, asking for the passwords that are needed. `then` gets them in the same order. */
  readonly identifyAll: (
    database: Database,
    usernames: readonly string[],
    then: WhenPresent,
  ) => Promise<void>;
  readonly dialog: ReactNode;
}

/** Who is logged in is not asked again. */
export function useIdentify(): Identifier {
  const { user } = useLogin();
  const [waiting, setWaiting] = useState<Request>();
  const goOn = async (database: Database, request: Request): Promise<void> => {
    const username = request.usernames.at(request.present.length);
    if (username === undefined) {
      request.then(database, request.present);
      return setWaiting(undefined);
    }
    const known = user && ownProfile(database, user.who).username === username ? user.who : undefined;
    if (!known && needsPassword(database, username)) return setWaiting(request);
    return goOn(database, {
      ...request,
      present: [...request.present, known ?? (await identify(database, username))],
    });
  };
  const asked = waiting?.usernames[waiting.present.length];
  const dialog = waiting && asked !== undefined && (
    <Prompt
      key={asked}
      title="Password"
      text={`${asked}, type your password.`}
      label="go on"
      entry={{ secret: true }}
      onAnswer={async (database, password) =>
        goOn(database, {
          ...waiting,
          present: [...waiting.present, await identify(database, asked, password)],
        })
      }
      onCancel={() => setWaiting(undefined)}
    />
  );
  return {
    identifyAll: (database, usernames, then) => goOn(database, { usernames, present: [], then }),
    dialog,
  };
}
