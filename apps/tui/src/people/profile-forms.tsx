import {
  createUser,
  editProfile,
  hasProfiles,
  type Identity,
  type Profile,
  type Role,
  signUp,
} from '@parlor/persistence';
import type { Avatar } from '@parlor/persistence/images';
import { type ReactNode, useState } from 'react';
import { bind, KEYS, useNavigation } from '../stage/index.ts';
import { useStored } from '../stored/index.ts';
import { Dialog } from '../widgets/index.ts';
import { ProfileForm } from './profile-form.tsx';
import { useLogin } from './user.tsx';

const PASSWORD_HINT = 'An administrator must have a password, and a player may.';
const FIRST_HINTS = {
  username: 'The name that others see. As the first to sign up, you will be the administrator.',
  password: 'The first profile is an administrator, so it needs a password.',
};

export const otherRole = (role: Role): Role => (role === 'player' ? 'administrator' : 'player');

export function SignUpPage(): ReactNode {
  const navigation = useNavigation();
  const { logInAs } = useLogin();
  const [waiting, setWaiting] = useState(false);
  const others = useStored(hasProfiles);
  const first = others.ok && !others.value;
  return (
    <>
      <ProfileForm
        title="Sign up"
        submitLabel="sign up"
        hints={first ? FIRST_HINTS : { password: PASSWORD_HINT }}
        needsPassword={first}
        onSubmit={async (database, details) => {
          const who = await signUp(database, details);
          if (who === undefined) return setWaiting(true);
          logInAs(database, who);
          navigation.home();
        }}
      />
      {waiting && (
        <Dialog
          title="Waiting for approval"
          lines={[
            ['You can log in once an administrator has approved you.'],
            ['Until then you can play as a guest.'],
          ]}
          keys={[bind(KEYS.confirm, 'go on', navigation.back), bind(KEYS.back, '', navigation.back)]}
        />
      )}
    </>
  );
}

interface EditProps {
  readonly who: Identity;
  readonly profile: Profile;
  readonly image: Avatar | undefined;
}

export function EditProfilePage({ who, profile, image }: EditProps): ReactNode {
  const navigation = useNavigation();
  const { username, firstName, lastName, hasPassword } = profile;
  return (
    <ProfileForm
      title="Edit profile"
      submitLabel="save"
      initial={{ username, firstName, lastName, image, password: hasPassword ? undefined : '' }}
      hints={{ password: `Type a new one, or press Backspace to have none. ${PASSWORD_HINT}` }}
      needsPassword={profile.role === 'administrator'}
      onSubmit={(database, details) => editProfile(database, who, details).then(navigation.back)}
    />
  );
}

export function NewUserPage({ who }: { readonly who: Identity }): ReactNode {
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
