import { printable } from '../../words.ts';

export interface Line {
  readonly number: number;
  /** Never empty. Without its comment, padding, trailing commas and control characters. */
  readonly text: string;
}

export interface Section {
  /** Of its heading. */
  readonly line: number;
  readonly lines: Line[];
}

/** By lower-case name. */
export type Sections = ReadonlyMap<string, Section>;

const HEADING = /^\[([^[\],]*)\]$/;

function contentOf(raw: string): string {
  const text = printable(raw.split(';', 1)[0]).trim();
  // A pattern anchored at the end would take quadratic time on a long run of commas.
  let end = text.length;
  while (end > 0 && /[\s,]/.test(text[end - 1])) end--;
  return text.slice(0, end);
}

/** Text before the first heading is left out. A heading that comes again goes on with its section. */
export function splitSections(lines: readonly string[]): Sections {
  const sections = new Map<string, Section>();
  let section: Section | undefined;
  lines.forEach((raw, index) => {
    const content = raw && contentOf(raw);
    if (content === '') return;
    const heading = HEADING.exec(content)?.[1].trim().toLowerCase();
    if (heading === undefined) {
      section?.lines.push({ number: index + 1, text: content });
    } else {
      section = sections.get(heading) ?? { line: index + 1, lines: [] };
      sections.set(heading, section);
    }
  });
  return sections;
}

export const linesOf = (sections: Sections, name: string): readonly Line[] => sections.get(name)?.lines ?? [];
