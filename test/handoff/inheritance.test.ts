import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completeHandoff, parsePrevious, validateHandoff } from '../../src/handoff/validate.js';
import { runs } from '../support/seed.js';
import { home, PREVIOUS, summaryText } from './summaries.js';

const inherit = (before, after = {}) =>
  completeHandoff(summaryText(after), parsePrevious(summaryText(before), PREVIOUS));

test('over five handoffs by a forgetful agent, only what is retired goes, and no state or action stays', async () => {
  const space = home({ 'chat.txt': 'We worked on vouchers.' });
  const entity = (n) => `- **src/part-${n}.ts**: holds "part" ${n}, \`$&\` and all`;
  const constraint = (n) => `- **Technical**: Rule ${n} holds,\n  even on a second line`;
  const retired = '### Retired\n- **src/part-1.ts**: deleted\n- Rule 2 holds, even on a second line — Reason: waived';
  let previous = [];
  for (const n of [1, 2, 3, 4, 5]) {
    const sections = {
      Entities: entity(n),
      States: `- State ${n}`,
      Actions: `- Action ${n}`,
      Constraints: constraint(n),
    };
    space.write({ 'reply.md': summaryText({ ...sections, 'Additional Notes': n === 3 ? retired : null }) });
    const args = ['chat.txt', '--agent-command', 'cat > prompt.txt; cat reply.md', '--save', `step-${n}`, ...previous];
    const { stdout } = await space.handoff(['create', ...args]);
    const saved = space.read(`Desktop/summary-202603092345-step-${n}.md`);
    const alive = (gone) => [1, 2, 3, 4, 5].filter((m) => m <= n && (n < 3 || m !== gone));
    expect([1, 2, 3, 4, 5].filter((m) => saved.includes(entity(m)))).toEqual(alive(1));
    expect([1, 2, 3, 4, 5].filter((m) => saved.includes(constraint(m)))).toEqual(alive(2));
    expect(saved.match(/(State|Action) \d/g)).toEqual([`State ${n}`, `Action ${n}`]);
    expect(space.read('prompt.txt')).not.toMatch(/(State|Action) \d/);
    previous = ['--previous', stdout.trim()];
  }
});

test('rows go back under their table head, and grouped items under their heading', () => {
  const { text } = inherit({
    Entities: '| Name | Role |\n|---|---|\n| `a.ts` | first |\n| `b.ts` | second |',
    Constraints: 'Ship by Friday.\n\n- **Never**:\n  - Log card numbers\n\n### Out of scope\n- Gift cards',
  });
  expect(text).toContain(
    'applies a voucher\n\n| Name | Role |\n|---|---|\n| `a.ts` | first |\n| `b.ts` | second |\n\n## States',
  );
  expect(text).toContain(
    'whole cents\n\nShip by Friday.\n\n### Never\n- Log card numbers\n\n### Out of scope\n- Gift cards\n',
  );
});

test('an item is never put back under a heading that changes its meaning', () => {
  const { text } = inherit(
    { Constraints: '- Keep the API\n### Out of scope\n- Gift cards' },
    { Constraints: '### Out of scope\n- Refunds' },
  );
  expect(text).toContain('## Constraints\n\n- Keep the API\n\n### Out of scope\n- Refunds\n- Gift cards\n');
});

test('nor into the list of a line that introduces one, and a bold sentence alone is an item', () => {
  const { text } = inherit(
    { Constraints: '- Keep the API\n\n**Never push**' },
    { Constraints: 'Not these:\n- Refunds' },
  );
  expect(text).toContain('## Constraints\n\n- Keep the API\n\n**Never push**\n\nNot these:\n- Refunds\n');
});

test('entities that share a name, or differ only in case, are each kept', () => {
  const before = { Entities: '- **File**: a.ts\n- **File**: b.ts\n- **Cart**: the class\n- **cart**: the table' };
  const { text } = inherit(before, { Entities: '- **File**: a.ts\n- **Cart**: the new class' });
  expect(text).toContain('the new class\n- **File**: b.ts\n- **cart**: the table\n');
});

test('curly quotes and dashes do not make a new constraint', () => {
  const after = { Constraints: '- The buyer’s “total”—never rounded' };
  expect(inherit({ Constraints: `- The buyer's "total" - never rounded` }, after).restored).toEqual([]);
});

test('"None." is not inherited, and gives way to what is', () => {
  expect(inherit({ Constraints: '- None.' }).restored).toEqual([]);
  expect(inherit({}, { Constraints: 'None.' }).text).toContain(
    '## Constraints\n- **Technical**: Amounts are whole cents\n',
  );
});

const LAYOUTS = [
  (word) => `- **${word}**: about ${word}`,
  (word) => `1. \`${word}\` - numbered`,
  (word) => `  * ${word}\n    - a detail\n\n    more`,
  (word) => `\nA paragraph on ${word},\nwrapped.\n`,
  (word) => `\n**${word}**: a field`,
  (word) => `\n| Name | Role |\n|---|---|\n| ${word} | a row |\n`,
  (word) => `\n### Group\n- ${word}`,
  (word) => `\nNot these:\n- ${word}`,
  (word) => `- **Files**:\n  - **${word}**: nested`,
  (word) => `\n\`\`\`\n## ${word}\n\n- code\n\`\`\`\n`,
  (word) => `\n> ${word} is quoted\n`,
];

test('whatever their layout, all items of all earlier summaries are there, once', () => {
  // An unnamed bullet under `**Files**:` makes that one entity, which a later `**Files**` rightly replaces.
  const joinsGroup = (layouts) => /nested\n +\*/.test(layouts.map((layout) => layout('item')).join('\n'));
  const section = fc
    .array(fc.constantFrom(...LAYOUTS), { minLength: 1, maxLength: 4 })
    .filter((layouts) => !joinsGroup(layouts));
  fc.assert(
    fc.property(fc.array(fc.tuple(section, section), { minLength: 2, maxLength: 5 }), (chain) => {
      const words = [];
      const fill = (layouts) => layouts.map((layout) => layout(`item${words.push(0)}x`)).join('\n');
      let text = '';
      for (const [entities, constraints] of chain) {
        const previous = text ? parsePrevious(text, PREVIOUS) : undefined;
        ({ text } = completeHandoff(
          summaryText({ Entities: fill(entities), Constraints: fill(constraints) }),
          previous,
        ));
      }
      const mentions = text.replace(/about item\d+x/g, '').match(/item\d+x/g);
      expect(mentions.toSorted()).toEqual(words.map((_, index) => `item${index + 1}x`).sort());
    }),
    runs(300),
  );
});

test.each([
  ['- `src/voucher.ts` was deleted in the rewrite', '- ~~Amounts are whole cents~~ (the ledger has decimals)', 0],
  ['- Entity: src/voucher.ts - deleted', '- Constraint "Amounts are whole cents" → the ledger has decimals', 0],
  ['- **src/voucher.ts**', '- ~~Amounts are whole cents~~', 2],
  ['- `src/voucher.tsx` was deleted', '- Amounts are whole cents or euros', 2],
])('retiring as %j and %j leaves %i problems', (entity, constraint, problems) => {
  const notes = `### Retired\n${entity}\n${constraint}`;
  const summary = summaryText({ Entities: '- **Cart**: new', Constraints: 'None.', 'Additional Notes': notes });
  expect(validateHandoff(summary, summaryText())).toHaveLength(problems);
});
