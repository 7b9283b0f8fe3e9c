import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeWhole } from '@parlor/platform';
import kit from './parlor.py?raw';

export const KIT_FILE = 'parlor.py';

/** Whether a file's text is that of a kit, from any version of Parlor. */
export const isKit = (text: string): boolean => text.includes('Written by `parlor bot kit`');

/** Writes the Python kit, which starts this very Parlor, in place of any older one. Returns its path. */
export async function writeKit(folder: string): Promise<string> {
  // The build puts the command beside this code.
  const command = [process.execPath, fileURLToPath(new URL('parlor.js', import.meta.url))];
  const file = join(folder, KIT_FILE);
  // A JSON list of texts is Python too.
  await writeWhole(
    file,
    kit.replace(/(?<=^COMMAND.* = )\[\]/m, () => JSON.stringify(command)),
  );
  return file;
}
