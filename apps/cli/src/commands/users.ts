import { required } from '@parlor/arena';
import { chooseName } from '@parlor/core';
import {
  allProfiles,
  APPROVAL_WORDS,
  approvalOf,
  APPROVALS,
  approveUser,
  createUser,
  type Database,
  hasProfiles,
  type Identity,
  isAdministrator,
  limitedProfiles,
  type Profile,
  removeUser,
  type Role,
  ROLES,
  setApproval,
  signUp,
  usingDatabase,
} from '@parlor/persistence';
import { avatarTask } from '@parlor/persistence/images';
import { Failure, userFolders, WrongCall } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import type { Command } from 'commander';
import { addHelp } from '../game-options.ts';
import { jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { percentageInWords } from './leaderboard.ts';
import { actingAs, asOption, newPassword } from './users-passwords.ts';

interface UsersOptions {
  readonly as?: string;
  readonly json?: boolean;
  readonly firstName?: string;
  readonly lastName?: string;
  readonly role?: Role;
  readonly image?: string;
}

interface Call {
  readonly database: Database;
  /** Undefined without `--as`. */
  readonly who: Identity | undefined;
  readonly username: string;
  readonly options: UsersOptions;
}

interface Answer {
  readonly json: unknown;
  readonly lines: readonly string[];
}

const PASSWORDS = `
A password is never an argument. That of --as comes from PARLOR_PASSWORD or a prompt.
That of a new profile comes from PARLOR_NEW_PASSWORD, from PARLOR_PASSWORD if there is no --as, or from a prompt.`;

function wholeList(profiles: readonly Profile[]): Answer {
  const rows = profiles.map(
    ({ username, firstName, lastName, role, approved, overall, logins, lastLogin }) => [
      username,
      `${firstName} ${lastName}`.trim(),
      approved ? role : 'waiting',
      percentageInWords(overall.winPercentage),
      String(logins),
      lastLogin?.toISOString().replace(/\.\d+/, '') ?? 'never',
    ],
  );
  return {
    json: profiles.map((profile) => ({ ...profile, winPercentage: profile.overall.winPercentage })),
    lines: inColumns(
      [['username', 'name', 'role', 'win %', 'logins', 'last login'], ...rows],
      ['left', 'left', 'left', 'right', 'right'],
    ),
  };
}

function list({ database, who }: Call): Answer {
  if (who && isAdministrator(database, who)) return wholeList(allProfiles(database, who));
  const profiles = limitedProfiles(database);
  const rows = profiles.map(({ username, winPercentage }) => [username, percentageInWords(winPercentage)]);
  const lines =
    rows.length > 0
      ? inColumns([['username', 'win %'], ...rows], ['left', 'right'])
      : ['Nobody has signed up yet.'];
  return { json: profiles, lines };
}

async function add({ database, who, username, options }: Call): Promise<Answer> {
  const { firstName = '', lastName = '', role = 'player' } = options;
  if (who === undefined && role === 'administrator' && hasProfiles(database))
    throw new Failure('Only an administrator may assign roles. Say who you are with --as USERNAME.');
  const image = options.image === undefined ? undefined : await avatarTask.run(options.image);
  const details = { username, firstName, lastName, image, password: await newPassword(username, !who) };
  const added = (given: Role, approved: boolean, news: string): Answer => ({
    json: { username: username.trim(), role: given, approved },
    lines: [`${username.trim()} ${news}`],
  });
  if (who) {
    await createUser(database, who, details, role);
    return added(role, true, 'has been added, and can log in.');
  }
  const newcomer = await signUp(database, details);
  if (newcomer === undefined) return added('player', false, "is waiting for an administrator's approval.");
  return isAdministrator(database, newcomer)
    ? added('administrator', true, 'is the first profile, and so an administrator.')
    : added('player', true, 'has signed up, and can log in.');
}

function actor(who: Identity | undefined): Identity {
  if (who === undefined)
    throw new WrongCall('This is for an administrator. Say who you are with --as USERNAME.');
  return who;
}

function approval({ database, who }: Call, typed: string | undefined): Answer {
  if (typed !== undefined) {
    const chosen = required(chooseName('setting', typed, APPROVALS));
    setApproval(database, actor(who), chosen);
  }
  const now = approvalOf(database);
  return { json: { approval: now }, lines: [`Approval is ${now}. ${APPROVAL_WORDS[now]}`] };
}

function administering(deed: typeof approveUser, done: 'approved' | 'removed'): (call: Call) => Answer {
  return ({ database, who, username }) => {
    deed(database, actor(who), username);
    return { json: { username, [done]: true }, lines: [`${username} has been ${done}.`] };
  };
}

function answerWith(
  command: Command,
  respond: (call: Call) => Answer | Promise<Answer>,
  example: string,
): void {
  command.action(async () => {
    const options = command.optsWithGlobals<UsersOptions>();
    const { json, lines } = await usingDatabase(userFolders().data, async (database) => {
      const who = options.as === undefined ? undefined : await actingAs(database, options.as);
      return respond({ database, who, username: command.args.at(0) ?? '', options });
    });
    return options.json ? printJson(json) : print(lines);
  });
  addHelp(command.addHelpText('after', PASSWORDS), [example]);
}

export function defineUsersCommand(command: Command): void {
  const examples = {
    list: 'parlor users list --as ada',
    add: 'parlor users add bo --first-name Bo --image bo.jpg',
    approve: 'parlor users approve bo --as ada',
    remove: 'parlor users remove bo --as ada',
    approval: 'parlor users approval off --as ada',
  };
  command
    .description('List, add, approve and remove profiles, under the same rights as in the app.')
    .configureHelp({ showGlobalOptions: true })
    .addOption(asOption())
    .addOption(jsonOption())
    .addHelpText('after', PASSWORDS);
  addHelp(command, Object.values(examples));

  const listing = command.command('list').description('show the profiles; to an administrator, in full');
  answerWith(listing, list, examples.list);
  const adding = command
    .command('add <username>')
    .description('sign up; with --as, make a profile that needs no approval')
    .option('--first-name <name>', 'seen only by its owner and the administrators')
    .option('--last-name <name>', 'likewise')
    .option('--role <role>', 'player (the default) or administrator', (typed) =>
      required(chooseName('role', typed, ROLES)),
    )
    .option('--image <file>', 'a PNG or JPEG file');
  answerWith(adding, add, examples.add);
  const approving = command.command('approve <username>').description('let a waiting profile log in');
  answerWith(approving, administering(approveUser, 'approved'), examples.approve);
  const removing = command.command('remove <username>').description('remove a profile, or reject a sign-up');
  answerWith(removing, administering(removeUser, 'removed'), examples.remove);
  const policy = command
    .command('approval [setting]')
    .description('show or set whether sign-ups wait: on, off (at this computer) or off-everywhere');
  answerWith(policy, (call) => approval(call, policy.args.at(0)), examples.approval);
}
