import { expect, test } from 'vitest';
import { plainText } from '../../src/markdown/plain-text.js';

test.each([
  ['**Locks** — Lock rows. **Why:** Tabs *do* race.', 'Locks — Lock rows. Why: Tabs do race.'],
  ['**Use `a*b` *only* here**, ***now***', 'Use `a*b` only here, now'],
  ['See [the plan](../plan.md) and [RFC](https://example.com/rfc).', 'See the plan and RFC (https://example.com/rfc).'],
  ['\\# Keep &lt;details>', '# Keep <details>'],
])('%s reads as %s', (line, expected) => expect(plainText(line)).toBe(expected));

test.each([
  '`**kwargs**` and `[a](b)`',
  'src/**/*.ts and test/**/*.ts',
  '2 * 3 * 4, 2 ** 3 ** 4',
  '*.md or *.ts',
  '~~Kafka~~ Redis',
])('%s stays as it is', (line) => expect(plainText(line)).toBe(line));
