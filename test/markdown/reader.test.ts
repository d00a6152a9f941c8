import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMarkdown, visibleLines } from '../../src/markdown/document.js';
import { parseField, readFields } from '../../src/markdown/fields.js';
import { readFrontMatter } from '../../src/markdown/front-matter.js';
import { readListItems } from '../../src/markdown/lists.js';
import { readBlocks, unwrap } from '../../src/markdown/prose.js';
import { readTables } from '../../src/markdown/tables.js';
import { runs } from '../support/seed.js';

const parse = (text) => parseMarkdown(text, 'a.md');

test.each([
  ['## 6.1 Decisões', 'decisoes'],
  ['## **6. VISÃO & Problema** ##', 'visao problema'],
  ['##\u00A0📌 2) Scope  ', 'scope'],
  ['Scope\n---', 'scope'],
  ['## 2FA', '2fa'],
  ['## Scope <!-- keep short -->', 'scope'],
])('the heading %j has the key %j', (text, key) => {
  expect(parse(text).sections.map((section) => section.key)).toEqual([key]);
});

test('a section holds its sub-sections, and ends at the next heading of its level', () => {
  const ranges = parse('# T\n## A\na\n### B\nb\n## C\nc').sections.map(({ key, start, ownEnd, end }) => [
    key,
    start,
    ownEnd,
    end,
  ]);
  expect(ranges).toEqual([
    ['t', 2, 2, 8],
    ['a', 3, 4, 6],
    ['b', 5, 6, 6],
    ['c', 7, 8, 8],
  ]);
});

test.each([
  ['a fence', '````\n```\n%\n````'],
  ['a tilde fence', '~~~md\n%\n~~~'],
  ['a comment', '<!--\n\n%\n-->'],
  ['a comment opened in mid-line', 'text <!-- note\n%\n--> text'],
])('nothing in %s is a heading, label or row', (_, frame) => {
  const document = parse(frame.replace('%', '## H\n**Status:** x\n| a | b |\n|-|-|\n| 1 | 2 |'));
  expect([document.sections, readFields(document), readTables(document)]).toEqual([[], [], []]);
});

test('a comment opener in code or prose hides nothing', () => {
  expect(parse('Use `<!--` or <!-- here.\n\n## A\n\nx --> y').sections).toHaveLength(1);
});

test('a fence that is never closed is reported', () => {
  expect(parse('# A\n```\n## B').unclosed).toEqual({ kind: 'code fence', line: 2 });
});

test.each([
  '**Status:** Done',
  '**STATUS**: Done',
  '> - __Status:__ Done',
  '**Status: Done**',
  '## Status: Done',
  'status:Done',
])('%j is a field', (line) => expect(parseField(line)).toMatchObject({ key: 'status', value: 'Done' }));

test.each(['`Status:` Done', 'See https://example.com', '| a: b |'])('%j is no field', (line) => {
  expect(parseField(line)).toBeUndefined();
});

test('100 levels of nesting are read, and 101 refused', () => {
  expect(unwrap([...readBlocks(parse(`${'- '.repeat(100)}a`), { start: 1, end: 2 })])).toBe('a');
  expect(() => parse(`\n${'- '.repeat(101)}a`)).toThrow(expect.objectContaining({ code: 'NESTING_TOO_DEEP', line: 2 }));
});

test("a paragraph over the parser's cap keeps every word", () => {
  const document = parse('a* b\n'.repeat(20_000));
  expect(unwrap([...readBlocks(document, document)])).toBe('a* b '.repeat(20_000).trim());
});

describe('front matter', () => {
  test('keeps ids and dates as text, after a blank line and with CRLF', () => {
    const text = '\r\n---\r\nid: 0075\r\nv: 1.10\r\nday: 2026-01-02\r\non: true\r\nby: null\r\n---\r\n# T';
    expect(readFrontMatter(parse(text))).toEqual({ id: '0075', v: '1.10', day: '2026-01-02', on: true, by: null });
  });

  test.each(['js', 'JS', 'javascript'])('in %s is refused, not run', (language) => {
    expect(() => readFrontMatter(parse(`---${language}\n{ a: (globalThis.ran = true) }\n---`))).toThrow(/not code/);
    expect(globalThis.ran).toBeUndefined();
  });

  test('that is broken fails every time, on its line', () => {
    const read = () => readFrontMatter(parse('---\na: 1\nb: c: d\n---'));
    for (const _ of [1, 2]) expect(read).toThrow(expect.objectContaining({ code: 'BAD_FRONT_MATTER', line: 3 }));
  });

  test.each(['---\na: 1\n\n# T', '---\n# T\n\n**Status:** Done\n\n---'])('is not what %j starts with', (text) => {
    expect(parse(text).frontMatter).toBeUndefined();
    expect(parse(text).sections[0].title).toBe('T');
  });
});

test('any text gives an outline whose ranges lie in the file', () => {
  const piece = fc.constantFrom(
    '\n',
    '\r',
    '\t',
    ' ',
    '# ',
    '- ',
    '1. ',
    '> ',
    '```',
    '<!--',
    '-->',
    '|',
    '-',
    '=',
    '**',
    ':',
    '`',
    '\\',
    'a',
    'é',
    '\u0301',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const document = parse(pieces.join(''));
      for (const range of [...document.sections, ...readListItems(document)]) {
        expect(visibleLines(document, range)).toHaveLength(range.end - range.start);
      }
      expect(unwrap([...readBlocks(document, document)])).not.toContain('\n');
    }),
    runs(1000),
  );
});
