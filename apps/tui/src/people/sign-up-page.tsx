import { hasProfiles, signUp } from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import { bind, KEYS, useNavigation } from '../stage/index.ts';
import { useStored } from '../stored/index.ts';
import { Dialog } from '../widgets/index.ts';
import { PASSWORD_HINT, ProfileForm } from './profile-form.tsx';
import { useLogin } from './user.tsx';

const FIRST_HINTS = {
  username: 'The name that others see. As the first to sign up, you will be the administrator.',
  password: 'The first profile is an administrator, so it needs a password.',
};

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
