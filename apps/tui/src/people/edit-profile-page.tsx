import { editProfile, type Identity, type Profile } from '@parlor/persistence';
import type { Avatar } from '@parlor/persistence/images';
import type { ReactNode } from 'react';
import { useNavigation } from '../stage/index.ts';
import { PASSWORD_HINT, ProfileForm } from './profile-form.tsx';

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
