// Who handed in what, by the names in a download from Canvas or Moodle, or in a plain folder.
import { extname, join, parse } from 'node:path';
import {
  isClutter,
  isEntryName,
  isSourceName,
  JAVA_SOURCE,
  needsBuilding,
  type Upload,
  ZIP,
} from '@parlor/arena/outside';

export interface HandIn {
  /** Tells it from the others, wherever the download lies. */
  readonly key: string;
  readonly name: string;
  /** The site's number for the student. Without one, the hand-in may be one entry of a plain folder. */
  readonly id?: string;
  readonly late: boolean;
  /** The names in the folder that belong to it. */
  readonly files: readonly string[];
  /** Only in a download. */
  readonly uploads?: readonly Upload[];
}

/** `surnamefirst_LATE_104234_8812399_bot-2.py`, `surnamefirst_104234_text.html` or `anon_x7Kq2_8812399_bot.py`. */
const CANVAS =
  /^(?:(?<late1>LATE_)?anon_(?<code>[a-z\d]{5})|(?<name>.*?)_(?<late2>LATE_)?(?<id>\d+))_(?:(?<number>\d{3,})_(?<file>.+)|(?<page>(?:text|link)\.html))$/i;
/** A folder `First Last_4413_assignsubmission_file`, or a file with its own name after that. A group may have no number. */
const MOODLE = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$/;

function uploadOf(folder: string, file: string, fromCanvas: boolean): HandIn | undefined {
  const parts: Partial<Record<string, string>> | undefined = (
    MOODLE.exec(file) ?? (fromCanvas ? CANVAS.exec(file) : null)
  )?.groups;
  if (parts === undefined || file.startsWith('.')) return undefined;
  const { code, id = code, name = `anon ${code}`, number, late1, late2 } = parts;
  const upload = {
    path: join(folder, file),
    name: parts.file ?? parts.page ?? '',
    number: Number(number ?? 0),
  };
  return {
    key: `${id}/${name.normalize('NFC')}`,
    name,
    id,
    late: Boolean(late1 ?? late2),
    files: [file],
    uploads: [upload],
  };
}

/** One name such as `team_1_2024_final.py` among others does not make a download of them. */
function isFromCanvas(names: readonly string[]): boolean {
  const matching = names.filter((name) => CANVAS.test(name) && !isClutter(name));
  return (
    matching.length > 0 &&
    matching.length >= names.filter((name) => isEntryName(name) && !CANVAS.test(name)).length
  );
}

export const isDownload = (names: readonly string[]): boolean =>
  isFromCanvas(names) || names.some((name) => MOODLE.test(name));

/** A zip, or source code that is of no use until it is compiled. */
export const needsPreparing = (name: string): boolean =>
  ZIP.test(name) || (needsBuilding(name) && !JAVA_SOURCE.test(name));

/** `ada.zip` beside the folder `ada`, or `ada.c` beside the program `ada`, is no second entry. */
function isPreparedIn(names: ReadonlySet<string>, file: string): boolean {
  const endings = /ts$/i.test(file) ? ['', extname(file).replace('t', 'j')] : ['', '.exe'];
  return needsPreparing(file) && endings.some((ending) => names.has(parse(file).name + ending));
}

/** In the order of `names`, which are those in the folder. */
export function handInsAmong(folder: string, names: readonly string[]): HandIn[] {
  const [fromCanvas, all] = [isFromCanvas(names), new Set(names)];
  const handIns = new Map<string, HandIn>();
  for (const file of names) {
    const next = uploadOf(folder, file, fromCanvas);
    if (next) {
      const { files = [], uploads = [], late = false } = handIns.get(next.key) ?? {};
      handIns.set(next.key, {
        ...next,
        late: late || next.late,
        files: [...files, file],
        uploads: [...uploads, ...(next.uploads ?? [])],
      });
    } else if (isEntryName(file) && !isPreparedIn(all, file)) {
      const name = isSourceName(file) || ZIP.test(file) ? parse(file).name : file;
      handIns.set(file, { key: file.normalize('NFC'), name, late: false, files: [file] });
    }
  }
  return [...handIns.values()];
}
