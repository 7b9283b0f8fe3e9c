import { type Database, identify, type Identity, needsPassword, ownProfile } from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import { Prompt } from '../stored/index.ts';
import { useLogin } from './user.tsx';

type WhenPresent = (database: Database, present: readonly Identity[]) => void;

interface Call {
  readonly usernames: readonly string[];
  readonly present: readonly Identity[];
  readonly then: WhenPresent;
}

interface RollCall {
  /** Identifies each in turn, asking for the passwords that are needed. `then` gets them in the same order. */
  readonly call: (database: Database, usernames: readonly string[], then: WhenPresent) => Promise<void>;
  readonly dialog: ReactNode;
}

/** Who is logged in is not asked again. */
export function useRollCall(): RollCall {
  const { user } = useLogin();
  const [waiting, setWaiting] = useState<Call>();
  const goOn = async (database: Database, call: Call): Promise<void> => {
    const username = call.usernames.at(call.present.length);
    if (username === undefined) {
      call.then(database, call.present);
      return setWaiting(undefined);
    }
    const known = user && ownProfile(database, user.who).username === username ? user.who : undefined;
    if (!known && needsPassword(database, username)) return setWaiting(call);
    return goOn(database, {
      ...call,
      present: [...call.present, known ?? (await identify(database, username))],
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
  return { call: (database, usernames, then) => goOn(database, { usernames, present: [], then }), dialog };
}
