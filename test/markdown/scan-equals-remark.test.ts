import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../src/markdown/document.js';
import { readListItems } from '../../src/markdown/lists.js';
import { readTables } from '../../src/markdown/tables.js';
import { descendants } from '../support/descendants.js';
import { runs } from '../support/seed.js';

const remark = unified().use(remarkParse).use(remarkGfm);

const prefix = fc.constantFrom('', '', '', '', '', ' ', '  ', '   ', '- ', '* ', '1. ', '> ', '  - ', '> - ');
const body = fc.constantFrom(
  ...[
    '# One',
    '## Two ##',
    '###### Six',
    '####### Seven',
    '#hashtag',
    'plain words',
    'Label: value',
    '2026-05-01 dated',
    '---',
    '===',
    '***',
  ],
  ...['```', '```js', '````', '~~~', '``` not ` a fence', '<!-- note -->', '<!-- open', 'close -->', '`<!--` in code'],
);
const line = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(prefix, body).map((parts) => parts.join('')) },
  { weight: 2, arbitrary: fc.constant('') },
  { weight: 1, arbitrary: fc.constant('\n| a | b |\n|---|:-:|\n| 1 | x \\| y |\n| 2 | z |\n') },
);
const markdown = fc.array(line, { maxLength: 14 }).map((lines) => `intro\n\n${lines.join('\n')}\n`);

const flatten = (items) => items.flatMap((item) => [item, ...flatten(item.children)]);

test('the scan finds the headings, list items and table rows that remark finds', () => {
  fc.assert(
    fc.property(markdown, (text) => {
      const tree = remark.parse(text);
      const document = parseMarkdown(text, 'sample.md');
      const linesOf = (type) =>
        descendants(tree).flatMap((node) => (node.type === type ? node.position.start.line : []));

      expect(document.sections.map(({ level, line }) => [level, line])).toEqual(
        tree.children.filter(({ type }) => type === 'heading').map((node) => [node.depth, node.position.start.line]),
      );
      expect(flatten(readListItems(document)).map(({ start }) => start)).toEqual([...new Set(linesOf('listItem'))]);
      expect(readTables(document).flatMap(({ line, rows }) => [line, ...rows.map((row) => row.line)])).toEqual(
        linesOf('tableRow'),
      );
    }),
    runs(2000),
  );
});
