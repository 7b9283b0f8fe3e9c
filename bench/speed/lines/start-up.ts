import { mediansOf, parlor, run } from '../../support/measure.ts';
import type { Line } from './line.ts';

const ROUNDS = 31;
const COMMANDS = ['--help', 'advise yatzy 13344'];
/** With this set, Node reads certificates at every start, which lengthens both times and so flatters their ratio. */
const ENV = { NODE_EXTRA_CA_CERTS: undefined };

export function startUpLines(scratch: string): Line[] {
  parlor('solve yatzy', scratch);
  const [baseline, ...times] = mediansOf(ROUNDS, [
    () => run([process.execPath, '-e', '0'], ENV).seconds,
    ...COMMANDS.map((command) => () => parlor(command, scratch, ENV).seconds),
  ]);
  return COMMANDS.map((command, index) => ({
    work: `\`parlor ${command}\``,
    unit: 'ms',
    ours: 1000 * times[index],
    against: '`node -e 0`',
    baseline: 1000 * baseline,
  }));
}
