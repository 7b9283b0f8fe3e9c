import type { GameDefinition } from '@parlor/arena';
import { type Rating, spellRatingInFull } from '@parlor/core/ratings';
import {
  editProfile,
  favouritesOf,
  type Identity,
  imageOf,
  ownProfile,
  type Profile,
  ratingOf,
  rememberedLogin,
  rememberLogin,
} from '@parlor/persistence';
import { type Avatar, AVATAR_SIDE } from '@parlor/persistence/images';
import type { ReactNode } from 'react';
import { type Canvas, fit, type Line, muted, paragraph, strong } from '../canvas/index.ts';
import { bind, KEYS, keySet, useNavigation, useServices } from '../stage/index.ts';
import { paintFoot, problemOf, spellMoment, useAction, useStored } from '../stored/index.ts';
import { Screen } from '../widgets/index.ts';
import { paintAvatar } from './avatar.ts';
import { NewsPage } from './news-page.tsx';
import { PASSWORD_HINT, ProfileForm } from './profile-form.tsx';
import { ProgressPage } from './progress-page.tsx';
import { spellTotals, TOTALS_HEADING } from './totals.ts';
import { rememberKey, useLogin, type User } from './user.tsx';

interface EditProps {
  readonly who: Identity;
  readonly profile: Profile;
  readonly image: Avatar | undefined;
}

function EditProfilePage({ who, profile, image }: EditProps): ReactNode {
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

const EDIT = keySet('e');
const PROGRESS = keySet('p');
const NEWS = keySet('n');
const GAME_WIDTH = 11;

function totalsLines({ overall, byGame }: Profile, games: readonly GameDefinition[]): Line[] {
  const gameLines = games.map(({ name, title }): Line => {
    const totals = byGame.find(({ game }) => game === name);
    return [fit(title, GAME_WIDTH), totals ? spellTotals(totals) : muted(fit('–', 7, 'right'))];
  });
  return [
    [muted(fit('', GAME_WIDTH) + TOTALS_HEADING)],
    ...gameLines,
    [strong(fit('Overall', GAME_WIDTH) + spellTotals(overall))],
  ];
}

function ratingLines(ratings: readonly (readonly [string, Rating | undefined])[]): Line[] {
  const rated = ratings.flatMap(([title, rating]) => (rating ? `${title} ${spellRatingInFull(rating)}` : []));
  return rated.map((text, row) => [fit(row === 0 ? 'Ratings:' : '', 9), text]);
}

/** The user's own profile. */
export function ProfilePage({ user: opener }: { readonly user: User }): ReactNode {
  const { user = opener, logInAs } = useLogin();
  const { run, problem } = useAction();
  const navigation = useNavigation();
  const { games } = useServices();
  const read = useStored((database) => {
    const profile = ownProfile(database, user.who);
    return {
      profile,
      image: imageOf(database, profile.username),
      favourites: favouritesOf(database, user.who),
      ratings: games.map(({ name, title }) => [title, ratingOf(database, user.who, name)] as const),
      remembered: rememberedLogin(database)?.id === user.who.id,
    };
  });
  const paint = (body: Canvas): void => {
    const room = paintFoot(body, problemOf(read) ?? problem).region({ x: 1 });
    if (!read.ok) return;
    const { profile, image, favourites, ratings } = read.value;
    const { lastLogin } = user.news;
    const facts = room.region({ x: AVATAR_SIDE + 3 });
    paintAvatar(room, profile.username, image);
    facts.lines([
      [strong(profile.username), muted(` · ${profile.role}`)],
      [`${profile.firstName} ${profile.lastName}`.trim()],
      [muted(lastLogin ? `Last login ${spellMoment(lastLogin)}` : 'This is your first login')],
      [],
      ...totalsLines(profile, games),
      [],
      ...ratingLines(ratings),
      ...paragraph(`Favourites: ${favourites.join(', ') || 'none yet'}`, facts.width),
    ]);
  };
  return (
    <Screen
      title="Profile"
      paint={paint}
      keys={[
        bind(PROGRESS, 'progress', () => navigation.open(<ProgressPage who={user.who} />)),
        read.ok &&
          bind(EDIT, 'edit', () => navigation.open(<EditProfilePage who={user.who} {...read.value} />)),
        bind(NEWS, 'since your last login', () =>
          run((database) =>
            navigation.open(<NewsPage user={user.unread ? logInAs(database, user.who) : user} />),
          ),
        ),
        read.ok &&
          rememberKey(read.value.remembered, () =>
            run((database) => rememberLogin(database, user.who, !read.value.remembered)),
          ),
        bind(KEYS.back, 'back', navigation.back),
      ]}
    />
  );
}
