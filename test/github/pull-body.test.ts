import { expect, test } from 'vitest';
import { withDescription } from '../../src/github/pull-body.js';

const visible = (body: string) => body.replace(/<!--.*?-->/g, '').match(/.+/g);

test('a new description replaces the last, and keeps what people wrote above, within and below it', () => {
  const first = withDescription('Closes #7', 'Old purpose\n\n- Old item');
  const edited = `${first.replace('- Old item', '- Old item\n- Tried on staging')}\n\nThanks`.replaceAll('\n', '\r\n');

  const second = withDescription(edited, 'New purpose');

  expect(visible(second)).toEqual(['Closes #7', 'New purpose', '- Tried on staging', 'Thanks']);
  expect(withDescription(second, 'New purpose')).toBe(second);
});

test("only the description is cut to fit, and it is left out where people's text leaves no room", () => {
  const theirs = 'a'.repeat(60_000);
  const body = withDescription(theirs, `${'b'.repeat(99)}\n`.repeat(200));

  expect(body).toMatch(new RegExp(`^${'a{60000}'}\n.*Cut to fit`, 's'));
  expect(Buffer.byteLength(body)).toBeLessThanOrEqual(65_000);
  expect(withDescription(theirs + 'a'.repeat(4900), 'b')).toBe(theirs + 'a'.repeat(4900));
});

test('what a person wrote within the description keeps its paragraphs and its code', () => {
  const theirs = 'Tried on staging.\n\nIt printed:\n\n```\none\n\ntwo\n```';
  const edited = withDescription('', 'Purpose\n\n- Item\n\nCredit').replace('- Item', `- Item\n\n${theirs}`);

  expect(withDescription(edited, 'New purpose').split('-->\n\n').at(-1)).toBe(theirs);
});

test('a description of very many lines is cut, and keeps its top', () => {
  const lines = Array.from({ length: 12_000 }, (_, place) => `- Item ${place} is proved by a test.`);
  const body = withDescription('', `Checks were changed\n\n${lines.join('\n')}`);

  expect(body).toMatch(/Checks were changed.*Item 1000 .*Cut to fit/s);
  expect(Buffer.byteLength(body)).toBeLessThanOrEqual(65_000);
});
