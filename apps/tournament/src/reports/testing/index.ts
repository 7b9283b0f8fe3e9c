import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '@parlor/platform/testing';

/** Comma-separated UTF-8 with all text in quotes, one file a sheet. */
const EVERY_SHEET = 'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true,true,false,false,false,-1';

function cellsOf(line: string) {
  return [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g)].map(([, text, number]) =>
    text === undefined ? (number === '' ? null : Number.parseFloat(number)) : text.replaceAll('""', '"'),
  );
}

/** A workbook's rows by sheet as LibreOffice reads them: text as strings, numbers as numbers, empty cells as null. */
export function openInLibreOffice(file: string) {
  const folder = scratchFolder();
  const profile = `-env:UserInstallation=${pathToFileURL(scratchFolder())}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', EVERY_SHEET, '--outdir', folder, file], {
    stdio: 'ignore',
  });
  return Object.fromEntries(
    readdirSync(folder).map((name) => [
      basename(name, '.csv').slice(basename(file, '.xlsx').length + 1),
      readFileSync(join(folder, name), 'utf8').trimEnd().split(/\r?\n/).map(cellsOf),
    ]),
  );
}
