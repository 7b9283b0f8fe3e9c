import type { GameDefinition } from '@parlor/arena';
import { withOpponent } from '@parlor/boards/common';
import { PERSON } from '@parlor/core';
import { type Anchor, nearestAnchor, type Rating, spellRating } from '@parlor/core/ratings';
import { COLOURS, muted, strong, tinted } from '../canvas/index.ts';
import { stepped } from '../stage/index.ts';
import type { Field } from '../widgets/index.ts';

const LONGEST_GUEST_NAME = 20;

/** One seat of a set-up form. */
export interface SeatForm {
  readonly player: string;
  /** A guest's. */
  readonly name: string;
  /** A username, or null for a guest. Until one of them is chosen, the seat is free for whoever is logged in. */
  readonly profile?: string | null;
  /** The person joins from elsewhere. */
  readonly byLink?: boolean;
}

/** The profiles that can take a seat. */
export interface Roster {
  /** The favourites first. */
  readonly usernames: readonly string[];
  readonly favourites?: readonly string[];
  readonly loggedIn: string | undefined;
  /** Of whoever is logged in, in this game. */
  readonly rating?: Rating;
  /** Whether a seat can be left for a friend. */
  readonly canServe: boolean;
}

/** The seats of the people at this keyboard. */
export const placesHere = (seats: readonly SeatForm[]): number[] =>
  seats.flatMap(({ player, byLink }, place) => (player === PERSON && !byLink ? [place] : []));

/** For each seat the username of the profile in it, if any. */
export function seatedProfiles(
  seats: readonly SeatForm[],
  { usernames, loggedIn }: Roster,
): (string | undefined)[] {
  const seated = seats.map(({ player, profile }) =>
    player === PERSON ? usernames.find((username) => username === profile) : undefined,
  );
  const free = seats.findIndex(
    ({ player, profile, byLink }) => player === PERSON && profile === undefined && !byLink,
  );
  return free < 0 || seated.includes(loggedIn) ? seated : seated.with(free, loggedIn);
}

/** A row that steps through a guest, the profiles that have no other seat, the bots and a friend. */
export function seatField(
  game: GameDefinition,
  seats: readonly SeatForm[],
  index: number,
  roster: Roster,
  setSeat: (seat: SeatForm) => void,
): Field {
  const { player, name, byLink } = seats[index];
  const seated = seatedProfiles(seats, roster);
  const username = seated[index];
  const profiles = roster.usernames.filter((other) => other === username || !seated.includes(other));
  const options: SeatForm[] = [
    { player: PERSON, name, profile: roster.loggedIn === undefined ? undefined : null },
    ...profiles.map((profile) => ({ player: PERSON, name, profile })),
    ...game.bots.map((bot) => ({ player: bot.name, name })),
    ...(roster.canServe || byLink ? [{ player: PERSON, name, byLink: true }] : []),
  ];
  const place = options.findIndex(
    (option) =>
      option.player === player && option.byLink === byLink && (option.profile ?? undefined) === username,
  );
  const row = {
    label: `player ${index + 1}`,
    options: {
      names: options.map((option) =>
        option.byLink ? 'friend' : option.player === PERSON ? (option.profile ?? 'guest') : option.player,
      ),
      chosen: place,
    },
    step: (by: number) => setSeat(options[stepped(place, by, options.length)]),
  };
  if (byLink)
    return {
      ...row,
      shown: [strong('a friend'), ', by link'],
      hint: 'Joins from a phone, a browser or another terminal.',
    };
  if (player !== PERSON)
    return { ...row, shown: [player], hint: game.bots.find((bot) => bot.name === player)?.summary };
  if (username !== undefined)
    return {
      ...row,
      shown: [strong(username), tinted(roster.favourites?.includes(username) ? ' ★' : '', COLOURS.accent)],
      hint: `A profile: the game ${game.pad ? 'is kept, but not ranked' : 'counts on the leaderboard'}.`,
    };
  return {
    ...row,
    shown: [strong(name || 'a person'), muted(' (guest)')],
    hint: `A person at this keyboard. Type a name${profiles.length > 0 ? ', or press → for a profile' : ', if you like'}.${roster.canServe ? ' ← a friend.' : ''}`,
    text: {
      value: name,
      set: (typed) => setSeat({ ...seats[index], name: typed }),
      maxLength: LONGEST_GUEST_NAME,
    },
  };
}

/** For someone with a rating, a row that names the bot nearest to it. It gives that bot the other bots' seats. */
export function suggestionFields(
  anchors: readonly Anchor[],
  seats: readonly SeatForm[],
  { rating }: Roster,
  setSeats: (seats: readonly SeatForm[]) => void,
): Field[] {
  const nearest = rating && nearestAnchor(anchors, rating);
  if (!rating || !nearest) return [];
  const suggested = withOpponent(seats, { player: nearest.bot, name: '' }, ({ player }) => player === PERSON);
  return [
    {
      label: 'your level',
      shown: [strong(nearest.bot), muted(` ${nearest.rating}`)],
      hint: `Of the bots, ${nearest.bot} is nearest to your rating of ${spellRating(rating)}. Press → to play it.`,
      step: () => setSeats(suggested),
    },
  ];
}
