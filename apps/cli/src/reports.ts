import { listed } from '@parlor/core';
import { REPORT_EXTENSIONS } from '@parlor/tournament/reports';
import { Option } from 'commander';
import { collected } from './options.ts';
import { warn } from './output.ts';

export const reportOption = (): Option =>
  new Option(
    '--report <file>',
    `write a report: ${listed(REPORT_EXTENSIONS, 'or')}; may be repeated`,
  ).argParser(collected);

export function warnOfUnwritten(files: readonly string[] = []): void {
  if (files.length > 0) warn(`The run was stopped, so nothing was written to ${listed(files, 'or')}.`);
}
