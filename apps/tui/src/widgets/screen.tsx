import { createContext, type ReactNode, useContext, useState } from 'react';
import { type Canvas, type Line, lineWidth, muted, strong } from '../canvas/index.ts';
import { bind, type Bindings, type Input, KEYS, useLayer } from '../stage/index.ts';
import { Help } from './help.tsx';
import { paintKeyBar } from './key-bar.ts';

interface Surroundings {
  /** These work after the screen's own. */
  readonly keys: Bindings;
  /** What `?` shows under the keys. */
  readonly help: readonly string[];
  /** Columns at the right that the body leaves free. */
  readonly margin?: number;
  /** Takes the place of the screen's title. */
  readonly heading?: Line;
  /** Shown before the keys, such as that the game is not being saved. */
  readonly mark?: Line;
}

/** What a wrapper, such as the table of any game, adds to the screen inside it. */
export const SurroundingsContext = createContext<Surroundings>({ keys: [], help: [] });

interface ScreenProps extends Input {
  readonly title: string;
  /** Shown after the title: the map, the turn. */
  readonly details?: readonly string[];
  /** Shown at the right end of the title's row. */
  readonly status?: Line;
  /** Paints the room between the title and the keys. */
  readonly paint: (body: Canvas) => void;
  /** Second ways to do what `keys` do. In a narrow window they are the first to leave the key bar. */
  readonly shortcuts?: Bindings;
}

/** A whole screen: a title, a body and the keys that work. */
export function Screen({
  title,
  details = [],
  status = [],
  paint,
  keys,
  shortcuts = [],
  onText,
}: ScreenProps): ReactNode {
  const surroundings = useContext(SurroundingsContext);
  const [helping, setHelping] = useState(false);
  // Where there are rules to read, the help key outranks typing. Elsewhere it may be part of a password.
  const help = (!onText || surroundings.help.length > 0) && bind(KEYS.help, 'help', () => setHelping(true));
  const allKeys = [...keys, ...surroundings.keys, ...shortcuts, help];
  const type = (character: string): void =>
    help && help.keys.names.includes(character) ? help.run(character) : onText?.(character);
  const paintAll = (canvas: Canvas): void => {
    const { heading: lead = [strong(title)] } = surroundings;
    const crowded = surroundings.heading && lineWidth([...lead, ...status]) + 3 > canvas.width;
    const shownStatus = crowded ? [] : status;
    const heading = canvas.region({ width: canvas.width - lineWidth(shownStatus) - 2 });
    heading.line(1, 0, [...lead, ...details.map((detail) => muted(` · ${detail}`))]);
    canvas.region({ width: canvas.width - 1 }).rightAligned(0, shownStatus);
    paint(
      canvas.region({ y: 1, width: canvas.width - (surroundings.margin ?? 0), height: canvas.height - 2 }),
    );
    const { mark = [] } = surroundings;
    canvas.line(0, canvas.height - 1, mark);
    paintKeyBar(canvas.region({ x: lineWidth(mark) }), allKeys);
  };
  useLayer('screen', paintAll, { keys: allKeys, onText: onText && type });
  return helping && <Help keys={allKeys} paragraphs={surroundings.help} onClose={() => setHelping(false)} />;
}
