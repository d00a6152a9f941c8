// An epic of four stories in a diamond: the idea, the project, the plan, and the code that each story adds.
// Stories 02 and 03 both add a line at the end of src/rules.js, so the second of them to land conflicts.

export const IDEA = {
  title: 'Vouchers',
  body: 'Shoppers should be able to enter a voucher code at the checkout. Codes expire, and some need a minimum order.',
};

export const QUESTION = 'Should a total with a voucher round down or up to whole cents?';
export const ANSWER = "Down, in the shopper's favour.";

const testOf = (module, names, claim) => `import assert from 'node:assert';
import { ${names} } from '../src/${module}.js';

assert(${claim});
`;

/** The first test needs a dependency, so it passes only in a job that has run the project's set-up. */
export const PROJECT = {
  '.gitignore': 'node_modules\n',
  'package.json': '{ "type": "module", "dependencies": { "cents": "1.0.0" } }\n',
  'package-lock.json': '{}\n',
  'run-tests.js': `import { readdirSync } from 'node:fs';

for (const name of readdirSync('test')) await import('./test/' + name);
`,
  'src/cart.js': "import 'cents';\n\nexport const total = (prices) => prices.reduce((sum, price) => sum + price, 0);\n",
  'test/cart.js': testOf('cart', 'total', 'total([100, 250]) === 350'),
};

export const STORIES = {
  '01': {
    slug: 'story-01-codes',
    title: 'Look up a voucher code',
    depends: 'none',
    purpose: 'The shop knows which codes exist, and what each takes off.',
    acceptance: 'A code is found whatever its case.',
    write: {
      'src/vouchers.js': 'export const find = (code) => ({ SPRING: { percent: 10 } })[code.toUpperCase()];\n',
      'src/rules.js': '// What a voucher must meet.\n',
      'test/01.js': testOf('vouchers', 'find', "find('spring').percent === 10"),
    },
  },
  '02': {
    slug: 'story-02-expiry',
    title: 'Refuse an expired voucher',
    depends: '01',
    purpose: 'A promotion ends on its last day.',
    acceptance: 'A voucher is refused after its last day.',
    rule: 'export const isCurrent = (voucher, today) => today <= voucher.until;\n',
    write: { 'test/02.js': testOf('rules', 'isCurrent', "!isCurrent({ until: '2026-03-31' }, '2026-04-01')") },
  },
  '03': {
    slug: 'story-03-minimum',
    title: 'Require a minimum order',
    depends: '01',
    purpose: 'A voucher cannot make a small order unprofitable.',
    acceptance: 'A voucher is refused below its minimum.',
    rule: 'export const isEnough = (voucher, cents) => cents >= voucher.minimum;\n',
    write: { 'test/03.js': testOf('rules', 'isEnough', '!isEnough({ minimum: 2000 }, 1999)') },
  },
  '04': {
    slug: 'story-04-checkout',
    title: 'Take the voucher off at the checkout',
    depends: '02, 03',
    purpose: 'A shopper with a valid voucher pays less.',
    acceptance: 'The total is lowered by the percentage, in whole cents.',
    write: {
      'src/checkout.js': 'export const pay = (cents, { percent }) => Math.floor((cents * (100 - percent)) / 100);\n',
      'test/04.js': testOf('checkout', 'pay', 'pay(999, { percent: 10 }) === 899'),
    },
  },
};

export const DECISION = 'An order takes one voucher at most.';

const row = ([step, { title, depends, slug }]) =>
  `| ${step} | 🟡 PLAN DRAFT | ⚪ TODO | ${title} | ${depends} | \`${slug}.md\` |`;

const TRACKER = `# Vouchers

## Problem

The shop cannot run a promotion without editing its prices.

## Hypothesis

If shoppers can enter a voucher, then promotions will need no price edits, because the discount is kept with the order.

## Decisions

### One voucher for each order

- Decision: ${DECISION}
- Rationale: Stacked discounts depend on their order.
- Rejected alternative: Stacking, with the largest first. It complicates refunds.

## Stories

| Step | Plan | Status | Deliverable | Depends | Spec |
|---|---|---|---|---|---|
${Object.entries(STORIES).map(row).join('\n')}
`;

const storyFile = (step, { title, purpose, acceptance }) => `# ${title}

## Purpose

${purpose}

## Scope

- New code beside \`src/cart.js\`, with its test.

## Acceptance

- A1: ${acceptance}

## Verification

### Acceptance Proof Matrix

| Item | Proof |
|---|---|
| A1 | \`node test/${step}.js\` |
`;

/** The files of the epic's folder. */
export const PLAN = {
  'MASTER.md': TRACKER,
  ...Object.fromEntries(Object.entries(STORIES).map(([step, story]) => [`${story.slug}.md`, storyFile(step, story)])),
};
