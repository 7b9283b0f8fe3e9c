import { createUser, type Identity, type Role } from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import { useNavigation } from '../stage/index.ts';
import { PASSWORD_HINT, ProfileForm } from './profile-form.tsx';

export const otherRole = (role: Role): Role => (role === 'player' ? 'administrator' : 'player');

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
