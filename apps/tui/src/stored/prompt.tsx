import type { Database } from '@parlor/persistence';
import { type ReactNode, useState } from 'react';
import { COLOURS, type Line, muted, paragraph, strong, tinted, widthOf } from '../canvas/index.ts';
import { bind, erased, KEYS } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';
import { useAction } from './hooks.ts';

const WIDTH = 60;
const LONGEST_ANSWER = 1024;

export const masked = (secret: string): string => '•'.repeat([...secret].length);

/** As much of the text's end as fits. */
export function tailOf(text: string, width: number): string {
  let characters = [...text].slice(-width);
  while (widthOf(characters.join('')) > width) characters = characters.slice(1);
  return characters.join('');
}

interface PromptProps {
  readonly title: string;
  readonly text: string;
  /** What Enter does, in a word. */
  readonly label: string;
  /** Given, an answer is typed. */
  readonly entry?: { readonly initial?: string; readonly secret?: boolean };
  /** A `Failure` is shown, and the dialog stays for another try. */
  readonly onAnswer: (database: Database, answer: string) => unknown;
  readonly onCancel: () => void;
}

/** Asks for a yes, or for a line of text. */
export function Prompt({ title, text, label, entry, onAnswer, onCancel }: PromptProps): ReactNode {
  const [answer, setAnswer] = useState(entry?.initial ?? '');
  const { run, busy, problem = '' } = useAction();
  const shown = tailOf(entry?.secret ? masked(answer) : answer, WIDTH - 3);
  const lines: Line[] = [
    ...paragraph(text, WIDTH),
    ...(entry ? [[], [muted('› '), strong(shown), tinted('▏', COLOURS.accent)]] : []),
    ...(problem ? paragraph(problem, WIDTH, COLOURS.bad) : []),
  ];
  const submit = (): void => {
    if (entry?.secret) setAnswer('');
    run((database) => onAnswer(database, answer));
  };
  return (
    <Dialog
      title={title}
      width={WIDTH}
      lines={lines}
      onText={entry && ((character) => setAnswer((answer + character).slice(0, LONGEST_ANSWER)))}
      keys={
        busy
          ? []
          : [
              bind(KEYS.confirm, label, submit),
              entry && bind(KEYS.erase, 'erase', () => setAnswer(erased(answer))),
              bind(KEYS.back, 'cancel', onCancel),
            ]
      }
    />
  );
}
