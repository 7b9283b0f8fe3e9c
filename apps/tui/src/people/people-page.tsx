import { type LimitedProfile, limitedProfiles } from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import { type Canvas, fit, type Line } from '../canvas/index.ts';
import { bind, KEYS, useNavigation } from '../stage/index.ts';
import {
  paintFoot,
  paintListing,
  problemOf,
  rowsOf,
  spellPercentage,
  useCursor,
  useStored,
} from '../stored/index.ts';
import { Screen } from '../widgets/index.ts';
import { useCard } from './use-card.ts';
import { useFavourites } from './use-favourites.ts';
import { useLogin } from './user.tsx';

const NAME_WIDTH = 30;

/** Everyone's limited profile. */
export function PeoplePage(): ReactNode {
  const navigation = useNavigation();
  const { user } = useLogin();
  const favourites = useFavourites();
  const [narrowed, setNarrowed] = useState(false);
  const read = useStored(limitedProfiles);
  const people = read.ok ? read.value.filter(({ username }) => !narrowed || favourites.has(username)) : [];
  const { cursor, keys } = useCursor(people.length);
  const paintCard = useCard(people.at(cursor));
  const line = ({ username, winPercentage }: LimitedProfile): Line => [
    favourites.markOf(username),
    fit(username, NAME_WIDTH),
    fit(spellPercentage(winPercentage), 8, 'right'),
  ];
  const paint = (body: Canvas): void =>
    paintListing(paintCard(paintFoot(body, problemOf(read) ?? favourites.problem, favourites.note)), {
      count: people.length,
      cursor,
      heading: `  ${fit('username', NAME_WIDTH)}${fit('win %', 8, 'right')}`,
      rows: rowsOf(people, line),
      empty: narrowed ? 'You have no favourites yet.' : 'Nobody has signed up yet.',
    });
  return (
    <Screen
      title="People"
      details={narrowed ? ['favourites'] : []}
      paint={paint}
      keys={[
        ...keys,
        favourites.keyFor(people.at(cursor)?.username),
        user && bind(KEYS.next, narrowed ? 'everyone' : 'favourites only', () => setNarrowed(!narrowed)),
        bind(KEYS.back, 'back', navigation.back),
      ]}
    />
  );
}
