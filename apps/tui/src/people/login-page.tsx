import { approvalOf, limitedProfiles, rememberLogin } from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { type Canvas, fit } from '../canvas/index.ts';
import { bind, KEYS, useNavigation, usePreference } from '../stage/index.ts';
import {
  paintFoot,
  paintListing,
  problemOf,
  rowsOf,
  useAction,
  useCursor,
  useStored,
} from '../stored/index.ts';
import { Screen } from '../widgets/index.ts';
import { useCard } from './use-card.ts';
import { NewsPage } from './news-page.tsx';
import { useIdentify } from './use-identify.tsx';
import { rememberKey, useLogin } from './user.tsx';

const NAME_WIDTH = 38;
const NOTE = 'A new profile shows here once an administrator has approved it.';
const REMEMBERING = 'You will stay logged in on this device, with no password asked, until you log out.';
const usernameSchema = z.string().catch('');

export function LoginPage(): ReactNode {
  const navigation = useNavigation();
  const { logInAs } = useLogin();
  const { run, problem } = useAction();
  const { identifyAll, dialog } = useIdentify();
  const [latest, setLatest] = usePreference('login', usernameSchema);
  const [remembered, setRemembered] = useState(false);
  const approval = useStored(approvalOf);
  const note = remembered ? REMEMBERING : approval.ok && approval.value === 'on' ? NOTE : undefined;
  const read = useStored(limitedProfiles);
  const people = read.ok ? read.value : [];
  const { cursor, keys } = useCursor(
    people.length,
    people.findIndex(({ username }) => username === latest),
  );
  const chosen = people.at(cursor);
  const paintCard = useCard(chosen);

  const logIn = (username: string): void =>
    run((opened) =>
      identifyAll(opened, [username], (database, [who]) => {
        rememberLogin(database, who, remembered);
        navigation.replace(<NewsPage user={logInAs(database, who)} />);
        setLatest(username);
      }),
    );
  const paint = (body: Canvas): void =>
    paintListing(paintCard(paintFoot(body, problemOf(read) ?? problem, note)), {
      count: people.length,
      cursor,
      rows: rowsOf(people, ({ username }) => [fit(username, NAME_WIDTH)]),
      empty: 'Nobody has signed up yet.',
    });
  return (
    <>
      <Screen
        title="Log in"
        paint={paint}
        keys={[
          chosen && bind(KEYS.confirm, 'log in', () => logIn(chosen.username)),
          chosen && rememberKey(remembered, () => setRemembered(!remembered)),
          ...keys,
          bind(KEYS.back, 'back', navigation.back),
        ]}
      />
      {dialog}
    </>
  );
}
