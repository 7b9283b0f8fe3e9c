import { mediansOf, parlor, run } from '../../support/measure.ts';
import type { Line } from './line.ts';

const ROUNDS = 31;
const COMMANDS = ['--help', 'advise yatzy 13344'];

function linesUnder(env: NodeJS.ProcessEnv, scratch: string, remark?: string): Line[] {
  const [baseline, ...times] = mediansOf(ROUNDS, [
    () => 1000 * run([process.execPath, '-e', '0'], env).seconds,
    ...COMMANDS.map((command) => () => 1000 * parlor(command, scratch, env).seconds),
  ]);
  return COMMANDS.map((command, index) => ({
    work: `\`parlor ${command}\``,
    unit: 'ms',
    ours: times[index],
    against: '`node -e 0`',
    baseline,
    remark,
  }));
}

export function startUpLines(scratch: string): Line[] {
  parlor('solve yatzy', scratch);
  if (process.env.NODE_EXTRA_CA_CERTS === undefined) return linesUnder({}, scratch);
  // Node then reads certificates at every start, which lengthens both times and so shrinks their ratio.
  return [
    ...linesUnder({}, scratch, 'with `NODE_EXTRA_CA_CERTS` set'),
    ...linesUnder({ NODE_EXTRA_CA_CERTS: undefined }, scratch),
  ];
}
