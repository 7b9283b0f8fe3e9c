import {
  allProfiles,
  type Approval,
  APPROVAL_WORDS,
  approvalOf,
  APPROVALS,
  approveUser,
  assignRole,
  createUser,
  type Identity,
  ownProfile,
  type Profile,
  removeUser,
  resetPassword,
  type Role,
  setApproval,
} from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import { type Canvas, COLOURS, fit, type Line, muted, paragraph, strong, tinted } from '../canvas/index.ts';
import { bind, type Bindings, KEYS, keySet, stepOf, stepped, useNavigation } from '../stage/index.ts';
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
import { Dialog, Screen } from '../widgets/index.ts';
import { PASSWORD_HINT, ProfileForm } from './profile-form.tsx';
import { UsagePage } from './usage-page.tsx';
import { useLogin } from './user.tsx';

const otherRole = (role: Role): Role => (role === 'player' ? 'administrator' : 'player');

function NewUserPage({ who }: { readonly who: Identity }): ReactNode {
  const navigation = useNavigation();
  const [role, setRole] = useState<Role>('player');
  return (
    <ProfileForm
      title="New user"
      submitLabel="create"
      hints={{ password: PASSWORD_HINT }}
      needsPassword={role === 'administrator'}
      extraFields={[{ label: 'role', shown: [role], step: () => setRole(otherRole(role)) }]}
      onSubmit={(database, details) => createUser(database, who, details, role).then(navigation.back)}
    />
  );
}

const ADMIN_KEYS = {
  approve: keySet('a'),
  remove: keySet('x'),
  role: keySet('r'),
  password: keySet('p'),
  create: keySet('n'),
  approval: keySet('o'),
};
const DIALOG_WIDTH = 56;
const WIDTHS = { username: 19, name: 23, role: 15 };
const HEADING = `${fit('username', WIDTHS.username)} ${fit('name', WIDTHS.name)} ${fit('role', WIDTHS.role)}last login`;

function profileLine({ username, firstName, lastName, role, approved, lastLogin }: Profile): Line {
  return [
    `${fit(username, WIDTHS.username)} ${fit(`${firstName} ${lastName}`.trim(), WIDTHS.name)} `,
    approved ? fit(role, WIDTHS.role) : tinted(fit('waiting', WIDTHS.role), COLOURS.accent),
    muted(fit(lastLogin ? spellMoment(lastLogin) : 'never', MOMENT_WIDTH)),
  ];
}

interface ApprovalProps {
  readonly current: Approval;
  readonly onChoose: (approval: Approval) => void;
  readonly onCancel: () => void;
}

function ApprovalDialog({ current, onChoose, onCancel }: ApprovalProps): ReactNode {
  const [chosen, setChosen] = useState(current);
  const step = (key: string): void =>
    setChosen(APPROVALS[stepped(APPROVALS.indexOf(chosen), stepOf(key), APPROVALS.length)]);
  return (
    <Dialog
      title="Approval of sign-ups"
      width={DIALOG_WIDTH}
      lines={[
        [muted('‹ '), strong(chosen), muted(' ›')],
        [],
        ...paragraph(APPROVAL_WORDS[chosen], DIALOG_WIDTH),
      ]}
      keys={[
        bind(KEYS.leftRight, 'change', step),
        bind(KEYS.confirm, 'set', () => onChoose(chosen)),
        bind(KEYS.back, 'cancel', onCancel),
      ]}
    />
  );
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
  const stored = useStored(approvalOf);
  const approval = stored.ok ? stored.value : 'on';

  const askForApproval = (): void =>
    setPrompt(
      <ApprovalDialog
        current={approval}
        onChoose={(chosen) => {
          close();
          run((database) => setApproval(database, who, chosen));
        }}
        onCancel={close}
      />,
    );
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
      bind(ADMIN_KEYS.approval, 'approval', askForApproval),
    ];
  }
  const paint = (body: Canvas): void =>
    paintListing(
      paintFoot(body, problemOf(read) ?? problem, `Approval is ${approval} (o). ${APPROVAL_WORDS[approval]}`),
      {
        count: profiles.length,
        cursor,
        heading: HEADING,
        rows: rowsOf(profiles, profileLine),
        empty: '',
      },
    );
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
