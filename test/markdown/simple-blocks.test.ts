import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remarkBlocks } from '../../src/markdown/prose.js';
import { simpleBlocks } from '../../src/markdown/simple-blocks.js';
import { runs } from '../support/seed.js';

/** Without the differences that reading prose removes: spaces around a line, and the break between two lists. */
function comparable(blocks) {
  const done = [];
  for (const block of blocks) {
    if (block.type === 'paragraph') done.push(block.lines.map((line) => line.trim()).join('\n'));
    else if (block.type === 'quote') done.push({ quote: comparable(block.blocks) });
    else if (done.at(-1)?.items) done.at(-1).items.push(...block.items.map(comparable));
    else done.push({ items: block.items.map(comparable) });
  }
  return done;
}

const prefix = fc.constantFrom(
  '',
  '',
  '',
  '',
  '- ',
  '- ',
  '* ',
  '1. ',
  '2) ',
  '> ',
  '> ',
  '>',
  '> - ',
  '  ',
  '     ',
  '  - ',
  '  - ',
  '   2. ',
  '   - ',
  '  > ',
  '# ',
);
const text = fc.constantFrom(
  '',
  '',
  'word',
  'word',
  '**Why:** b',
  '-x',
  '1.5 s',
  '---',
  '===',
  '_a_',
  '<b>',
  'a\\',
  '| a |',
);
const line = fc.tuple(prefix, text).map((parts) => parts.join('').trimEnd());

test('where the simple reader accepts prose, it finds the blocks that remark finds', () => {
  let accepted = 0;

  const agrees = fc.property(fc.array(line, { minLength: 2, maxLength: 6 }), (lines) => {
    const blocks = simpleBlocks(lines);
    if (!blocks) return;

    accepted++;
    expect(comparable(blocks)).toEqual(comparable(remarkBlocks(lines.join('\n'))));
  });
  fc.assert(agrees, { ...runs(6000), examples: [[['- a', '  ---', 'b']]] });

  expect(accepted).toBeGreaterThan(400);
});
