import * as z from 'zod';
import { median } from '../../support/measure.ts';
import { type Line, probe } from './line.ts';

const timings = z.object({
  parlor: z.array(z.number()),
  ink: z.array(z.number()),
  framesAfterLastKey: z.number(),
  lagMs: z.number(),
});

export function frameLines(): Line[] {
  const { parlor, ink, framesAfterLastKey, lagMs } = timings.parse(probe('frame'));
  return [
    {
      work: 'A key to its frame on 255 territories at 120×40',
      unit: 'ms',
      ours: median(parlor),
      against: 'Ink alone',
      baseline: median(ink),
      remark: `with ${framesAfterLastKey} more frames in ${lagMs.toFixed(0)} ms after a held key`,
    },
  ];
}
