import { resolve } from 'node:path';
import * as z from 'zod';
import { studentSchema } from '../class/student.ts';

const words = z.array(z.string()).readonly();

export const outputOptionsSchema = z.object({
  /** The outside bots that have a seat. */
  bots: z
    .array(
      z.object({
        name: z.string(),
        words,
        folder: z.string().optional(),
        env: z.record(z.string(), z.string()).optional(),
        source: words.optional(),
        anonymous: z.boolean().optional(),
      }),
    )
    .readonly(),
  botLog: z.string().optional(),
  records: z.string().optional(),
  reports: words,
  /** As typed, for the command that a report quotes. */
  maps: words.optional(),
  botWords: words.optional(),
  /** Of a folder of bots: who was entered, who was not, and where the authors' reports go. */
  ofClass: z
    .object({
      entered: words,
      leftOut: z.array(z.object({ name: z.string(), reason: z.string() })).readonly(),
      reports: z.string(),
      /** The folder or zip, which is unpacked again when the run is resumed. Parlor 0.1.0 stored neither field. */
      source: z.string().optional(),
      students: z.array(studentSchema).readonly().optional(),
      /** Of each bot, for the coach. Left out, its own budget. */
      decisions: z.int().min(0).optional(),
    })
    .optional(),
});

/** All that a tournament was asked for beyond its games. The queue is no part of it, so no password is stored. */
export type OutputOptions = z.infer<typeof outputOptionsSchema>;

/** With whole paths, so that the run can be finished from any folder. */
export function anchored({
  bots,
  botLog,
  records,
  reports,
  ofClass,
  ...asTyped
}: OutputOptions): OutputOptions {
  return {
    bots: bots.map((bot) => ({ ...bot, folder: resolve(bot.folder ?? '.') })),
    botLog: botLog && resolve(botLog),
    records: records && resolve(records),
    reports: reports.map((file) => resolve(file)),
    ...asTyped,
    ofClass: ofClass && {
      ...ofClass,
      reports: resolve(ofClass.reports),
      source: ofClass.source && resolve(ofClass.source),
    },
  };
}
