import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { REPOSITORY } from '@parlor/platform/testing';
import GithubSlugger from 'github-slugger';
import { expect, test } from 'vitest';
import { allOf, blocksOf, PAGES } from './testing/pages.ts';

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return allOf('heading', blocksOf(page)).map(({ text }) => slugger.slug(text));
}

const linksOf = (page) =>
  ['link', 'image']
    .flatMap((type) => allOf(type, blocksOf(page)))
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = href.split('#');
      return { href, anchor, file: path ? join(dirname(page), path) : page };
    });

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) =>
      !existsSync(join(REPOSITORY, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ href }) => href)).toEqual([]);
});
