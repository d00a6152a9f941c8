import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { PROJECT } from '../support/built.js';
import { descendants } from '../support/descendants.js';

const remark = unified().use(remarkParse).use(remarkGfm);

const MANUAL = readdirSync(join(PROJECT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));

export const PAGES = ['README.md', ...MANUAL.map((name) => `docs/${name}`)].map((path) => {
  const text = readFileSync(join(PROJECT, path), 'utf8');
  const nodes = descendants(remark.parse(text));
  return { path, text, ofType: (type) => nodes.filter((node) => node.type === type) };
});

export const page = (path: string) => PAGES.find((found) => found.path === path);

/** Each fenced block in that language, as `[path:line, text]`. */
export function blocksIn(language: string) {
  return PAGES.flatMap(({ path, ofType }) =>
    ofType('code').flatMap(({ lang, value, position }) =>
      lang === language ? [[`${path}:${position.start.line}`, value]] : [],
    ),
  );
}
