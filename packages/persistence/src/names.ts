import { printable } from '@parlor/core';
import { WrongCall } from '@parlor/platform';

export const LONGEST_USERNAME = 32;
export const LONGEST_PERSONAL_NAME = 60;

/** Usernames that look alike are one: letter case (ß is ss), width and invisible characters don't count. */
export const usernameKey = (username: string): string =>
  username
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC');

function cleaned(what: string, typed: string, longest: number): string {
  const name = typed.trim().normalize('NFC');
  if ([...name].length > longest) throw new WrongCall(`A ${what} has at most ${longest} characters.`);
  if (printable(name) !== name || /\p{Cs}/u.test(name))
    throw new WrongCall(`A ${what} cannot hold control characters.`);
  return name;
}

export interface Names {
  readonly username: string;
  readonly firstName: string;
  readonly lastName: string;
}

/** The names as they are stored. It refuses those that cannot be. */
export function cleanNames({ username, firstName, lastName }: Names): Names {
  const names = {
    username: cleaned('username', username, LONGEST_USERNAME),
    firstName: cleaned('first name', firstName, LONGEST_PERSONAL_NAME),
    lastName: cleaned('last name', lastName, LONGEST_PERSONAL_NAME),
  };
  if (usernameKey(names.username) === '') throw new WrongCall('A profile needs a username.');
  return names;
}
