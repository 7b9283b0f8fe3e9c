import {
  allProfiles,
  approveUser,
  assignRole,
  type Identity,
  ownProfile,
  type Profile,
  removeUser,
  resetPassword,
} from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import { type Canvas, COLOURS, fit, type Line, muted, tinted } from '../canvas/index.ts';
import { bind, type Bindings, keySet, KEYS, useNavigation } from '../stage/index.ts';
import {
  MOMENT_WIDTH,
  paintFoot,
  paintListing,
  problemOf,
  Prompt,
  rowsOf,
  spellMoment,
  useAction,
  useCursor,
  useStored,
} from '../stored/index.ts';
import { Screen } from '../widgets/index.ts';
import { NewUserPage, otherRole } from './new-user-page.tsx';
import { UsagePage } from './usage-page.tsx';
import { useLogin } from './user.tsx';

const ADMIN_KEYS = {
  approve: keySet('a'),
  remove: keySet('x'),
  role: keySet('r'),
  password: keySet('p'),
  create: keySet('n'),
};
const WIDTHS = { username: 19, name: 23, role: 15 };
const HEADING = `${fit('username', WIDTHS.username)} ${fit('name', WIDTHS.name)} ${fit('role', WIDTHS.role)}last login`;

function profileLine({ username, firstName, lastName, role, approved, lastLogin }: Profile): Line {
  return [
    `${fit(username, WIDTHS.username)} ${fit(`${firstName} ${lastName}`.trim(), WIDTHS.name)} `,
    approved ? fit(role, WIDTHS.role) : tinted(fit('waiting', WIDTHS.role), COLOURS.accent),
    muted(fit(lastLogin ? spellMoment(lastLogin) : 'never', MOMENT_WIDTH)),
  ];
}

/** The package checks the rights: this only offers the deeds. */
export function AdministrationPage({ who }: { readonly who: Identity }): ReactNode {
  const navigation = useNavigation();
  const { logOut } = useLogin();
  const { run, problem } = useAction();
  const [prompt, setPrompt] = useState<ReactNode>();
  const read = useStored((database) => allProfiles(database, who));
  const profiles = read.ok ? read.value : [];
  const { cursor, keys } = useCursor(profiles.length);
  const close = (): void => setPrompt(undefined);

  const askToRemove = ({ username, approved }: Profile): void =>
    setPrompt(
      <Prompt
        title={approved ? 'Remove this profile?' : 'Reject this sign-up?'}
        text={
          approved
            ? `${username} leaves the leaderboard for good. The games stay in the history.`
            : `${username} can sign up again.`
        }
        label={approved ? 'remove' : 'reject'}
        onAnswer={(database) => {
          const own = ownProfile(database, who).username === username;
          removeUser(database, who, username);
          close();
          if (!own) return;
          logOut();
          navigation.home();
        }}
        onCancel={close}
      />,
    );
  const askForPassword = ({ username }: Profile, promoting: boolean): void =>
    setPrompt(
      <Prompt
        title="New password"
        text={`Type a password for ${username}. ${promoting ? 'An administrator needs one.' : 'Empty means none.'}`}
        label="set"
        entry={{ secret: true }}
        onAnswer={async (database, password) => {
          await resetPassword(database, who, username, password);
          if (promoting) assignRole(database, who, username, 'administrator');
          close();
        }}
        onCancel={close}
      />,
    );
  function keysFor(profile: Profile | undefined): Bindings {
    if (profile === undefined) return [];
    const { username, approved, role, hasPassword } = profile;
    const changeRole = (): void =>
      hasPassword
        ? run((database) => assignRole(database, who, username, otherRole(role)))
        : askForPassword(profile, true);
    return [
      !approved &&
        bind(ADMIN_KEYS.approve, 'approve', () => run((database) => approveUser(database, who, username))),
      bind(ADMIN_KEYS.remove, approved ? 'remove' : 'reject', () => askToRemove(profile)),
      approved && bind(ADMIN_KEYS.role, 'role', changeRole),
      approved && bind(ADMIN_KEYS.password, 'password', () => askForPassword(profile, false)),
      bind(ADMIN_KEYS.create, 'new', () => navigation.open(<NewUserPage who={who} />)),
      bind(KEYS.next, 'usage', () => navigation.open(<UsagePage who={who} />)),
    ];
  }
  const paint = (body: Canvas): void =>
    paintListing(paintFoot(body, problemOf(read) ?? problem), {
      count: profiles.length,
      cursor,
      heading: HEADING,
      rows: rowsOf(profiles, profileLine),
      empty: '',
    });
  return (
    <>
      <Screen
        title="Administration"
        details={['users']}
        paint={paint}
        keys={[...keysFor(profiles.at(cursor)), bind(KEYS.back, 'back', navigation.back), ...keys]}
      />
      {prompt}
    </>
  );
}
