import {
  type Database,
  LONGEST_PASSWORD,
  LONGEST_PERSONAL_NAME,
  LONGEST_USERNAME,
  type ProfileDetails,
} from '@parlor/persistence';
import { Failure } from '@parlor/platform';
import { type ReactNode, useState } from 'react';
import { muted, strong } from '../canvas/index.ts';
import { bind, KEYS, useNavigation } from '../stage/index.ts';
import { masked, tailOf, useAction } from '../stored/index.ts';
import { type Field, Form } from '../widgets/index.ts';
import { paintAvatar } from './avatar.ts';
import { ImageBrowser } from './image-browser.tsx';

const SHOWN_WIDTH = 23;

export const PASSWORD_HINT = 'An administrator must have a password, and a player may.';

interface ProfileFormProps {
  readonly title: string;
  readonly submitLabel: string;
  /** With no `password`, the form offers to leave it as it is. */
  readonly initial?: ProfileDetails;
  readonly hints: { readonly username?: string; readonly password: string };
  readonly needsPassword?: boolean;
  readonly extraFields?: readonly Field[];
  readonly onSubmit: (database: Database, details: ProfileDetails) => Promise<void>;
}

const BLANK: ProfileDetails = { username: '', firstName: '', lastName: '', password: '' };

/** The form that makes or changes a profile. */
export function ProfileForm({
  title,
  submitLabel,
  initial = BLANK,
  hints,
  needsPassword = false,
  extraFields = [],
  onSubmit,
}: ProfileFormProps): ReactNode {
  const navigation = useNavigation();
  const { run, problem, clear } = useAction();
  const [details, setDetails] = useState({ ...initial, repeated: '' });
  const change = (changes: Partial<typeof details>): void => {
    setDetails((old) => ({ ...old, ...changes }));
    clear();
  };
  const { username, password, repeated, image } = details;

  const nameField = (
    label: string,
    key: 'username' | 'firstName' | 'lastName',
    maxLength: number,
    hint: string,
  ): Field => ({
    label,
    shown: [strong(tailOf(details[key], SHOWN_WIDTH))],
    hint,
    text: { value: details[key], set: (typed) => change({ [key]: typed }), maxLength },
  });
  const secretField = (label: string, key: 'password' | 'repeated', blank: string, hint: string): Field => {
    const value = details[key] ?? '';
    return {
      label,
      shown: [value === '' ? muted(blank) : tailOf(masked(value), SHOWN_WIDTH)],
      hint,
      text: { value, set: (typed) => change({ [key]: typed }), maxLength: LONGEST_PASSWORD },
    };
  };
  const browse = (): void => navigation.open(<ImageBrowser onPick={(picked) => change({ image: picked })} />);
  const personal = 'Only you and the administrators see it. It may stay empty.';
  const noPassword = password === undefined ? 'unchanged' : needsPassword ? 'needed' : 'none';
  const passwordsDiffer = (password ?? '') !== repeated;
  const fields: Field[] = [
    {
      ...nameField('username', 'username', LONGEST_USERNAME, hints.username ?? 'The name that others see.'),
      unfinished: username === '',
    },
    nameField('first name', 'firstName', LONGEST_PERSONAL_NAME, personal),
    nameField('last name', 'lastName', LONGEST_PERSONAL_NAME, personal),
    {
      ...secretField('password', 'password', noPassword, hints.password),
      unfinished: needsPassword && password === '',
    },
    { ...secretField('once more', 'repeated', '', 'The same password again.'), unfinished: passwordsDiffer },
    {
      label: 'image',
      shown: [image ? 'your picture' : muted('a pattern')],
      hint: 'A PNG or JPEG file. Until you pick one, the image is a pattern made from the username.',
      keys: [
        bind(image ? KEYS.toggle : KEYS.confirm, 'pick a file', browse),
        bind(KEYS.toggle, '', browse),
        image && bind(KEYS.erase, 'remove', () => change({ image: undefined })),
      ],
    },
    ...extraFields,
  ];
  const submit = (): void =>
    run((database) => {
      if (passwordsDiffer) throw new Failure('The two passwords differ. Type the same in both rows.');
      return onSubmit(database, details);
    });
  return (
    <Form
      title={title}
      fields={fields}
      setback={problem}
      submitLabel={submitLabel}
      onSubmit={submit}
      paintAside={(canvas) => paintAvatar(canvas, username, image)}
    />
  );
}
