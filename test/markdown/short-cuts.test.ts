import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scanner, scanLines } from '../../src/markdown/scan.js';
import { runs } from '../support/seed.js';

class ScannerWithoutShortCuts extends Scanner {
  protected override readCommon() {
    return undefined;
  }
}

const prefix = fc.constantFrom('', '', '', '', '', ' ', '  ', '    ', '\t', '- ', '- ', '  - ', '1. ', '> ');
const body = fc.constantFrom(
  ...['', '', 'words', '**bold', '`code`', '[x] done', '2026-05-01', '# Title', '---', '===', '***', '```', '~~~'],
  ...[
    '| a | b |',
    '| 1 | 2 |',
    '| **a | b |',
    'a | b',
    '|---|---|',
    '| - | - |',
    '| [a] | `b` |',
    '`a``',
    '-',
    '<!--',
    'a <!--',
    '-->',
  ],
);
const line = fc.tuple(prefix, body).map((parts) => parts.join('').trimEnd());

test("the scan's short cuts for common lines change nothing in its result", () => {
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12, size: 'max' }), (lines) => {
      expect(scanLines(lines, 0, 'a.md')).toEqual(new ScannerWithoutShortCuts(lines, 'a.md').run(0));
    }),
    runs(3000),
  );
});
