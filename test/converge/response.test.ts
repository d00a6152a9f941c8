import { describe, expect, test } from 'vitest';
import { parseResponse } from '../../src/engine/passes/response.js';
import { checkAnchor } from '../../src/engine/research-board/anchors.js';
import { steers } from '../../src/engine/research-board/neutrality.js';
import { workspace } from '../support/workspace.js';

describe('the response', () => {
  const event = { kind: 'added', text: 'Tax is per line.', source: '`src/tax.js:4`', reuse: 'Look there.' };

  test.each([
    '## Research Events\n- added: Tax is per line. Source: `src/tax.js:4` Reuse: Look there.',
    '### RESEARCH EVENTS:\r\n* **Added:** Tax is per line. **Source:** `src/tax.js:4` **Reuse:** Look there.\r\n',
    '## Research Events\n1. `added`: Tax is per\n   line. Source: `src/tax.js:4`\n   Reuse: Look there.\n\nThanks.',
    '## Research Events\n- added: Tax is per line.\n  - Source: `src/tax.js:4`\n  - Reuse: Look there.',
    '**Research Events**\n- added: Tax is per line. Source: `src/tax.js:4` Reuse: Look there.',
  ])('gives the same event from %j', (text) => {
    expect(parseResponse(text).research).toEqual([event]);
  });

  test('tells a missing section from an empty one', () => {
    expect(parseResponse('All done.').research).toBeUndefined();
    expect(parseResponse('## Research Events\n- None.').research).toEqual([]);
  });

  test('takes only known kinds of operational event, and none that says None', () => {
    const text = '## Operational Events\n- slow: `npm ci` took 4m\n- unresolved: None.\n- verdict: approve';
    expect(parseResponse(text).operational).toEqual([{ kind: 'slow', fact: '`npm ci` took 4m' }]);
  });

  test.each([
    ['## Operator Question\nWhich?\n\n- a\n- b', 'Which?\n\n- a\n- b'],
    ['## Operator Question\n- None.', undefined],
    ['**Operator Question:**\r\nWhich?', 'Which?'],
    ['## Operator Question\nNone of the rates fits. Pick one.', 'None of the rates fits. Pick one.'],
    ['## Operator Question\nNone, or all?', 'None, or all?'],
    ['```md\n## Operator Question\nWhich?\n```', undefined],
    [`${'>'.repeat(500)} deep\n\n## Operator Question\nWhich?`, 'Which?'],
    [`\`\`\`\n${'log line\n'.repeat(100_000)}\`\`\`\n\n## Operator Question\nWhich?`, 'Which?'],
  ])('finds the question, if there is one (%#)', (text, question) => {
    expect(parseResponse(text).question).toBe(question);
  });
});

test.each([
  ['src/tax.js:2', true],
  ['`src/tax.js:1-3`.', true],
  ['./src/tax.js#L2', true],
  ['src/tax.js, lines 1-2', true],
  ['src/tax.js#rateFor', true],
  ['`src/tax.js` (`rateFor()`)', true],
  ['rateFor in src/tax.js', true],
  ['`src/tax.js#rateFor` (line 1) and more', true],
  ['[tax.js](src/tax.js#L1)', true],
  ['[src/tax.js:1](tax)', true],
  ['[tax.js](src/gone.js:1)', false],
  ['my docs/a.md:1', true],
  ['`npm ls pg` -> pg@8.11.0', true],
  ['Grep "rateFor" returned 2 files', true],
  ['Grep, query "rateFor", output src/tax.js', true],
  ['`npm test` output `3 passing`', true],
  ['`npm test` (3 passing)', true],
  ['`npm test` — 3 passing', true],
  ['`npm run lint` exited 127', true],
  ['command `git branch`: main', true],
  ['`rg rateFor` found 2 files', true],
  ['tool=grep query=rateFor output=2 files', true],
  ['the output of my reading', false],
  ['`src/gone.js` (the top)', false],
  ['src/tax.js', false],
  ['src/tax.js:99', false],
  ['src/tax.js#missing', false],
  ['src/gone.js:1', false],
  ['src/gone.js:1 -> it is there', false],
  ['../outside.js:1', false],
  ['`npm test`', false],
  ['my own reading', false],
  ['', false],
])('%j is an anchor: %s', async (source, holds) => {
  const space = workspace({
    'repo/src/tax.js': 'export function rateFor() {\n}\n',
    'repo/my docs/a.md': 'a',
    'outside.js': 'a',
  });
  expect((await checkAnchor(source, [space.path('repo')])) !== undefined).toBe(holds);
});

test.each([
  ['The implementation is correct.', true],
  ['LGTM', true],
  ['This should be approved.', true],
  ['I think the cart is too big', true],
  ['The reviewer can skip tax.js', true],
  ['Ignore the failing test', true],
  ['All acceptance criteria are met', true],
  ['approveOrder() rejects an empty cart', false],
  ['Only managers can approve refunds', false],
  ['The linter ignores dist/', false],
])('%j steers the reviewer: %s', (text, expected) => {
  expect(steers(text)).toBe(expected);
});
