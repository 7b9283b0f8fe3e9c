import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from '@parlor/platform/testing';
import { marked, type Token } from 'marked';

const inDocs = readdirSync(join(REPOSITORY, 'docs'), { recursive: true, encoding: 'utf8' });

/** Every page of the manual, by its path in the repository. */
export const PAGES = [
  'README.md',
  ...inDocs.filter((name) => name.endsWith('.md')).map((name) => join('docs', name)),
];

export const textOf = (page: string) => readFileSync(join(REPOSITORY, page), 'utf8');

/** A page's paragraphs, headings, tables and so on, in order. */
export const blocksOf = (page: string) => marked.lexer(textOf(page)).filter(({ type }) => type !== 'space');

/** The tokens of one type, however deep they lie. */
export function allOf(type: string, tokens: Token[]) {
  const found = [];
  marked.walkTokens(tokens, (token) => void (token.type === type && found.push(token)));
  return found;
}

/** The text of each `code span`. */
export const spansIn = (tokens: Token[]): string[] => allOf('codespan', tokens).map(({ text }) => text);

/** The blocks under a heading, down to the next one that is as high. */
export function sectionOf(page: string, title: string) {
  const blocks = blocksOf(page);
  const start = blocks.findIndex(({ type, text }) => type === 'heading' && text === title);
  if (start < 0) throw new Error(`${page} has no heading "${title}".`);
  const rest = blocks.slice(start + 1);
  const end = rest.findIndex(({ type, depth }) => type === 'heading' && depth <= blocks[start].depth);
  return end < 0 ? rest : rest.slice(0, end);
}
