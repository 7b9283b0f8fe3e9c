import { commandWords } from '@parlor/platform';
import type { Token } from 'marked';
import { helpFor } from './help.ts';
import { allOf, blocksOf, spansIn } from './pages.ts';

/** What a page has its reader do. */
export interface Step {
  readonly line: string;
  readonly words: readonly string[];
  /** 0, unless the line ends in a comment such as `# exits with 1`. */
  readonly status: number;
  /** It only names a command or a flag, or has a placeholder such as `GAME`. */
  readonly mention?: boolean;
  /** What the page says that it prints. A `…` stands for any text. */
  readonly prints?: readonly string[];
  /** The figure beside it in a table. */
  readonly figure?: string;
  /** The text of a file to save, whose name is the `line`. */
  readonly saves?: string;
}

const COMMAND = /^(parlor|npm|npx)( |$)/;
const PLACEHOLDER = /(^|=)[A-Z]+\b|^[[<]|…/;

export function stepOf(text: string): Step {
  const [line, comment = ''] = text.trim().split(/\s+# /);
  return { line, words: commandWords(line), status: Number(comment.match(/exits with (\d+)/)?.[1] ?? 0) };
}

function inlineStep(text: string): Step {
  const step = stepOf(text);
  const [program, ...args] = step.words;
  if (args.some((word) => PLACEHOLDER.test(word))) return { ...step, mention: true };
  if (program !== 'parlor') return step;
  const { path, operands, flags, examples } = helpFor(args);
  const bareName = args.length === path.length && !examples.includes(step.line);
  const lacksOperand = operands[0]?.startsWith('<') && args[path.length]?.startsWith('--');
  const lacksValue = args.some(
    (word, index) => flags.get(word) && (args[index + 1] ?? '--').startsWith('--'),
  );
  return { ...step, mention: bareName || lacksValue || (lacksOperand && !args.includes('--help')) };
}

const inlineSteps = (tokens: Token[]) =>
  spansIn(tokens)
    .filter((text) => COMMAND.test(text))
    .map(inlineStep);

function tableSteps({ header, rows }): Step[] {
  const column = header.findIndex(({ text }) => /^value$/i.test(text));
  return rows.flatMap((cells) =>
    inlineSteps(cells.flatMap(({ tokens }) => tokens)).map((step) => ({
      ...step,
      figure: cells[column]?.text.match(/\d[\d.]*/)?.[0],
    })),
  );
}

/** A `text` block straight after the commands shows what the last of them prints. */
function codeSteps({ lang, text }, before?: Token, after?: Token): Step[] {
  const file = before?.raw.match(/[Ss]ave\s+this\s+as\s+`(.+?)`/)?.[1];
  if (file) return [{ line: file, words: [], status: 0, saves: `${text}\n` }];
  if (lang !== 'sh' && (lang || !COMMAND.test(text))) return [];
  const steps = text.match(/^[^#\n].*/gm).map(stepOf);
  return after?.lang === 'text'
    ? steps.with(-1, { ...steps.at(-1), prints: after.text.match(/\S.*/g) })
    : steps;
}

/** The commands of a page in order: each line of an `sh` block, and the spans that start with `parlor`, `npm` or `npx`. */
export const stepsOf = (page: string): Step[] =>
  blocksOf(page).flatMap((block, index, blocks) => {
    if (block.type === 'table') return tableSteps(block);
    const inBlocks = allOf('code', [block]).flatMap((code) =>
      codeSteps(code, blocks[index - 1], blocks[index + 1]),
    );
    return [...inlineSteps([block]), ...inBlocks];
  });
