import { type ReactNode, useState } from 'react';
import {
  type Canvas,
  COLOURS,
  fit,
  highlighted,
  type Line,
  lineWidth,
  muted,
  paragraph,
  scrollFor,
  type Size,
  strong,
  tinted,
  widest,
} from '../canvas/index.ts';
import { bind, type Bindings, erased, KEYS, stepOf, stepped, useNavigation } from '../stage/index.ts';
import type { Field, TextEntry } from './fields.ts';
import { Screen } from './screen.tsx';

const FORM_WIDTH = 42;
const NOTE_ROWS = 3;

/** The room beside the rows of a form. */
export const asideSize = (body: Size): Size => ({
  width: body.width - FORM_WIDTH - 2,
  height: body.height - NOTE_ROWS - 2,
});

interface FormProps {
  readonly title: string;
  readonly details?: readonly string[];
  readonly fields: readonly Field[];
  /** What Enter does, in a word. */
  readonly submitLabel: string;
  readonly onSubmit: () => void;
  /** Why the form cannot be submitted as it stands. */
  readonly problem?: string;
  /** Why the last submission failed. It can be tried again. */
  readonly setback?: string;
  /** Paints the room beside the rows: a preview, the rules, results. */
  readonly paintAside?: (canvas: Canvas) => void;
  readonly keys?: Bindings;
}

function rowLine({ label, shown, step, text }: Field, labelWidth: number, active: boolean): Line {
  const name = ` ${fit(label, labelWidth)} `;
  if (!active) return [' ', muted(name), '   ', ...shown];
  const arrow = (text: string): Line[number] => strong(step ? text : ' '.repeat(text.length), COLOURS.accent);
  const caret = tinted(text && !step ? '▏' : '', COLOURS.accent);
  // While nothing is typed, what is shown only stands in for the value.
  const value = text?.value ? [...shown, caret] : [caret, ...shown];
  return [' ', highlighted(name), arrow(' ‹ '), ...value, arrow(' ›')];
}

/** The first options give way until the chosen one and the next are in sight; the last are simply cut off. */
function optionsLine({ names, chosen }: NonNullable<Field['options']>, width: number): Line {
  const spans = names.map((name, index): Line => [(index === chosen ? strong : muted)(name), muted(' · ')]);
  let first = 0;
  while (first < chosen && lineWidth(spans.slice(first, chosen + 2).flat()) > width) first++;
  return [muted(first > 0 ? '… ' : ''), ...spans.slice(first).flat().slice(0, -1)];
}

function typeInto({ value, set, maxLength, accepts }: TextEntry, character: string): void {
  if ((accepts?.test(character) ?? true) && [...value].length < maxLength) set(value + character);
}

/** Rows to step through or type into, with a hint for the row under the cursor. Esc goes back. */
export function Form({
  title,
  details,
  fields,
  submitLabel,
  onSubmit,
  problem,
  setback,
  paintAside,
  keys = [],
}: FormProps): ReactNode {
  const navigation = useNavigation();
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, fields.length - 1);
  const { step, text, options, hint = '', keys: rowKeys = [] } = fields[cursor];
  const move = (key: string): void => setCursor(stepped(cursor, stepOf(key), fields.length));
  const unfinished = fields.findIndex((field) => field.unfinished);
  const confirm =
    unfinished < 0 || unfinished === cursor
      ? bind(KEYS.confirm, submitLabel, onSubmit)
      : bind(KEYS.confirm, `on to ${fields[unfinished].label}`, () => setCursor(unfinished));

  const paint = (body: Canvas): void => {
    const top = body.region({ y: 1, height: asideSize(body).height });
    const list = top.region({ width: paintAside ? FORM_WIDTH : undefined });
    const labelWidth = widest(fields.map(({ label }) => label));
    const first = scrollFor(cursor, fields.length, list.height);
    list.lines(fields.slice(first).map((field, row) => rowLine(field, labelWidth, first + row === cursor)));
    if (first > 0) body.line(2, 0, [muted('↑ more')]);
    if (first + list.height < fields.length) body.line(2, list.height + 1, [muted('↓ more')]);
    paintAside?.(top.region({ x: FORM_WIDTH + 1, ...asideSize(body) }));
    const note = body.region({ x: 2, y: body.height - NOTE_ROWS, width: body.width - 4 });
    const complaint = problem ?? setback;
    const colour = complaint ? COLOURS.bad : COLOURS.text;
    const told = paragraph(complaint ?? hint, note.width, colour);
    note.lines([...told, options ? optionsLine(options, note.width) : []]);
  };

  return (
    <Screen
      title={title}
      details={details}
      paint={paint}
      onText={text && ((character) => typeInto(text, character))}
      keys={[
        ...rowKeys,
        problem === undefined && confirm,
        bind(KEYS.upDown, 'row', move),
        bind(KEYS.next, '', move),
        step && bind(KEYS.leftRight, 'change', (key) => step(stepOf(key))),
        step && bind(KEYS.toggle, '', () => step(1)),
        text && bind(KEYS.erase, 'erase', () => text.set(erased(text.value))),
        ...keys,
        bind(KEYS.back, 'back', navigation.back),
      ]}
    />
  );
}
