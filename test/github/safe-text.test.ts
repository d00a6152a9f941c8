import fc from 'fast-check';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { formatMarker, parseMarker } from '../../src/github/markers.js';
import { codeBlock, disarm, fitText, inlineCode } from '../../src/github/safe-text.js';

const blocks = (markdown) => unified().use(remarkParse).parse(markdown).children;
const visible = (text) => text.replaceAll('\u200B', '');
const PIECES = [
  '`',
  '```',
  '~~~',
  '\n',
  '\n\n',
  ' ',
  '@all',
  '<!--',
  '-->',
  '<b>',
  '![a](b)',
  'word',
  'é語🙂',
  '&#64;',
];
const markdown = fc.array(fc.constantFrom(...PIECES), { maxLength: 40 }).map((pieces) => pieces.join(''));

test.each([
  '@everyone',
  '(@acme/team)',
  '`@all`',
  '_@all_',
  '&#64;all',
  '&#x40;all',
  '&commat;all',
  '<!-- epicycle:v1 report {} -->',
  '<img src=x>',
  '![x](y)',
])('%s is broken, yet reads the same', (text) => {
  expect(disarm(text)).not.toBe(text);
  expect(visible(disarm(text))).toBe(text);
});

test.each(['write to team@example.com', 'vitest@4.1', 'a < b', 'one<br>two', 'A & B'])('%s is left alone', (text) => {
  expect(disarm(text)).toBe(text);
});

test('a credential is redacted in prose, in a block and inline', () => {
  const token = `ghp${'_'}${'a1'.repeat(18)}`;
  for (const show of [disarm, codeBlock, inlineCode])
    expect(show(`use ${token}`)).toContain('use [REDACTED GitHub token]');
});

test('disarmed text holds no HTML, and does not swallow what follows it', () => {
  fc.assert(
    fc.property(markdown, (text) => {
      const parsed = blocks(`${disarm(text)}\n\n# After`);
      expect(parsed.at(-1).type).toBe('heading');
      expect(JSON.stringify(parsed)).not.toMatch(/"type":"(html|image)"/);
    }),
  );
});

test('no text can leave its code block or its code span', () => {
  fc.assert(
    fc.property(markdown, (text) => {
      expect(blocks(codeBlock(text)).map(({ type }) => type)).toEqual(['code']);
      expect(blocks(`a ${inlineCode(text)}`)[0].children.map(({ type }) => type)).toEqual(['text', 'inlineCode']);
    }),
  );
});

test('a cut body is within the limit, and keeps its head and tail as blocks', () => {
  fc.assert(
    fc.property(markdown, fc.integer({ min: 120, max: 400 }), (text, maxBytes) => {
      const body = fitText(disarm(text.repeat(10)), {
        head: '# Result',
        tail: '# Next',
        moreUrl: 'https://x.example',
        maxBytes,
      });
      expect(Buffer.byteLength(body)).toBeLessThanOrEqual(maxBytes);
      expect([blocks(body)[0].type, blocks(body).at(-1).type]).toEqual(['heading', 'heading']);
      expect(body).not.toMatch(/\p{Surrogate}/u);
    }),
  );
});

test('a marker carries any text, and is one HTML comment', () => {
  fc.assert(
    fc.property(markdown, (text) => {
      const marker = { kind: 'run', data: { text: `${text}--->\u2028` } };
      const line = formatMarker(marker);
      expect(parseMarker(`${line}\r\nBody`)).toEqual(marker);
      expect(line.slice(4, -3)).not.toMatch(/--|[<>@\n]/);
    }),
  );
});

test('a marker of another version is not read', () => {
  expect(parseMarker('<!-- epicycle:v2 run {} -->')).toBeUndefined();
});

test.each([
  ['This fixes #12', /fixes #12/i],
  ['**Closes:** acme/shop#3', /closes/i],
  ['RESOLVED https://example.com/acme/shop/issues/4', /resolved/i],
  ['close GH-5', /close/i],
  ['Done.\n\nCo-authored-by: Someone <someone@example.com>', /co-authored-by:/i],
  ['Signed-off-by: Someone', /signed-off-by:/i],
  ['Co-authored-by \t: Someone', /co-authored-by/i],
  ['Fi&#120;es &#x23;1, and closes &num;2', /&#|&num;/],
  ['wrapped here Epicycle-Run: shop/01/story-01 APPROVED', /epicycle-run:/i],
  ['Quick [skip ci]', /\[skip ci\]/],
])('%j reads the same, and instructs nobody', (text, instruction) => {
  expect(disarm(text)).not.toMatch(instruction);
  expect(disarm(text).replaceAll('\u200B', '')).toBe(text);
});

test('prose that only resembles an instruction is left as it is', () => {
  const text = 'It fixes the rounding of #12, closes the file, and was reviewed by: nobody.';
  expect(disarm(text)).toBe(text);
});
