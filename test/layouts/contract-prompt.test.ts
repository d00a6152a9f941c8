import { expect, test } from 'vitest';
import { contractPart } from '../../src/loops/story/plan-words.js';

const promptFor = (acceptance) => contractPart({ contract: { parts: [], acceptance } }, 'review');

test('a prompt says when it shows only the start of an acceptance item, or of the list', () => {
  const longItem = `WHEN a coupon is entered THEN ${'the total falls, '.repeat(30)} AND it never goes below zero`;

  expect(promptFor([longItem])).toContain('Read the rest in the files');
  expect(promptFor(Array(201).fill('The total falls'))).toContain('Read the rest in the files');
  expect(promptFor(['The total falls'])).not.toContain('Read the rest in the files');
});
