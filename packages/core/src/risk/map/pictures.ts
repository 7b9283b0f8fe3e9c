import { MAP_LIMITS } from './limits.ts';
import { linesOf, splitSections } from './sections.ts';

/** The image files that a map's text names, as it spells them. Nothing says that they exist, or are safe to open. */
export interface MapPictures {
  /** What players look at. */
  readonly artwork: string;
  /** What tells the territories' shapes. In a Conquest map it is the artwork. */
  readonly shapes: string;
  /** The countries' numbers in a Domination map, in the map's order. Null for Conquest. */
  readonly numbers: readonly number[] | null;
}

export function picturesOf(text: string): MapPictures | undefined {
  const sections = splitSections(text.split(/\r\n?|\n/, MAP_LIMITS.lines));
  const fileIn = (section: string, key: RegExp): string | undefined =>
    linesOf(sections, section)
      .find((line) => key.test(line.text))
      ?.text.replace(key, '');
  if (sections.has('territories')) {
    const image = fileIn('map', /^image\s*=\s*/i);
    return image ? { artwork: image, shapes: image, numbers: null } : undefined;
  }
  const [artwork, shapes] = [fileIn('files', /^pic\s+/i), fileIn('files', /^map\s+/i)];
  const numbers = linesOf(sections, 'countries').map((line) => Number.parseInt(line.text, 10));
  return artwork && shapes ? { artwork, shapes, numbers } : undefined;
}
