export { editProfile, hasProfiles, type ProfileDetails, signUp } from './accounts.ts';
export * from './administration.ts';
export { type Database, isBusy } from './database.ts';
export * from './favourites.ts';
export {
  type FinishedGame,
  finishedGames,
  finishedRecord,
  gamesPlayedBy,
  latestResult,
  storedTitle,
} from './history.ts';
export * from './household.ts';
export * from './leaderboard.ts';
export * from './logins.ts';
export { LONGEST_PERSONAL_NAME, LONGEST_USERNAME, usernameKey } from './names.ts';
export * from './open.ts';
export { LONGEST_PASSWORD } from './passwords.ts';
export * from './practice.ts';
export * from './preferences.ts';
export * from './profiles.ts';
export * from './progress.ts';
export { ratingChange, ratingOf } from './ratings.ts';
export { type Ending, type Unranked, whyUnranked } from './results.ts';
export * from './resume.ts';
export * from './reviews.ts';
export {
  identify,
  type Identity,
  isAdministrator,
  needsPassword,
  type Role,
  ROLES,
  seatedIdentity,
} from './rights.ts';
export { Overtaken, type SavedGame, type SeatedProfiles, startGame } from './saved-game.ts';
export { recordFrom, type StoredTexts } from './stored-record.ts';
export type { Totals } from './totals.ts';
export * from './usage.ts';
