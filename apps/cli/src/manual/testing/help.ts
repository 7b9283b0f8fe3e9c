import { parlor } from '../../testing/index.ts';

/** A command, as its `--help` describes it. */
interface Help {
  /** Such as `['bot', 'new']`. */
  readonly path: readonly string[];
  /** Such as `['<game>', '[file]']`. */
  readonly operands: readonly string[];
  /** Whether each flag takes a value. Those that it inherits are included. */
  readonly flags: ReadonlyMap<string, boolean>;
  readonly examples: readonly string[];
  readonly hasSubcommands: boolean;
}

function helpsFrom(path: readonly string[]): Help[] {
  // Help touches no folder.
  const { stdout } = parlor([...path, '--help'], { home: '' });
  const under = (heading: string) => stdout.match(new RegExp(`^${heading}:\\n((?: .*\\n)*)`, 'm'))?.[1] ?? '';
  const options = under('Options') + under('Global Options');
  const subcommands = under('Commands').match(/(?<=^ {2})(?!help )[a-z-]+/gm) ?? [];
  const help = {
    path,
    operands: stdout.split('\n')[0].match(/<\S+>|\[(?!options|command\])\S+\]/g) ?? [],
    flags: new Map(
      [...options.matchAll(/^ {2}(?:-\w, )?(--[a-z-]+)( <)?/gm)].map(([, flag, value]) => [
        flag,
        Boolean(value),
      ]),
    ),
    examples: under('Examples').match(/\S.*/g) ?? [],
    hasSubcommands: subcommands.length > 0,
  };
  return [help, ...subcommands.flatMap((name) => helpsFrom([...path, name]))];
}

/** Every command of the built program, each before its subcommands. */
export const HELPS = helpsFrom([]);

export const nameOf = ({ path }: Help) => ['parlor', ...path].join(' ');

/** The command that these arguments call. */
export const helpFor = (args: readonly string[]) =>
  HELPS.findLast(({ path }) => path.every((name, index) => args[index] === name));
