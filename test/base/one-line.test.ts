import { describe, expect, it } from 'vitest';
import { oneLine } from '../../src/base/one-line.js';

const token = `ghp_${'aB3'.repeat(12)}`;

describe('oneLine', () => {
  it('joins lines, and drops colour codes and control characters', () => {
    expect(oneLine(' \u001B[31mfailed\u001B[0m\u0007\r\n\tagain ')).toBe('failed again');
  });

  it('cuts at 300 characters unless told otherwise, and never inside an emoji', () => {
    expect(oneLine('a'.repeat(100_000))).toBe(`${'a'.repeat(299)}…`);
    expect(oneLine('abc😀def', 5)).toBe('abc…');
  });

  it.each([
    ['that the limit would cut', `see ${token}`, 'see [REDACTED GitHub token]'],
    ['after a control character', `see\0${token}`, 'see[REDACTED GitHub token]'],
    ['with a control character inside', `${token.slice(0, 9)}\0${token.slice(9)}`, '[REDACTED GitHub token]'],
    ['after much blank space', `${' '.repeat(32_780)}${token}`, '[REDACTED GitHub token]'],
  ])('hides a credential %s', (_, text, shown) => {
    expect(oneLine(text, 30)).toBe(shown);
  });
});
