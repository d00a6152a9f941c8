import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fillTemplate } from '../../src/setup/template.js';

test('keeps the lines whose conditions all hold', () => {
  const template = ['#if a', 'one', '  #if b', 'two', '  #else', 'three', '  #end', '#else', 'four', '#end', 'five'];
  expect(fillTemplate(template.join('\n'), { a: true, b: false })).toBe('one\nthree\nfive');
  expect(fillTemplate(template.join('\n'), { a: false, b: true })).toBe('four\nfive');
});

test('any value is read back as the same text, and adds no structure', () => {
  const awkward = fc.constantFrom('no', '.inf', '1.10', 'a: b', 'a #b', 'x\ny: z', '__VALUE__', '#end', '$&', 'a, b');
  fc.assert(
    fc.property(fc.oneof(awkward, fc.string()), (value) => {
      const filled = fillTemplate('key: __VALUE__\nlist: [__VALUE__]\n', { VALUE: value });
      expect(parse(filled)).toEqual({ key: value, list: [value] });
    }),
  );
});

test('a misspelt placeholder is an error, not an empty value', () => {
  expect(() => fillTemplate('key: __VALEU__', { VALUE: 'x' })).toThrow('VALEU');
});
