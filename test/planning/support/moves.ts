// Plans, and what a planner or a reviewer does to them. A move is data that `play` applies.
import { EPIC, MASTER } from '../../converge/support/moves.mjs';

export { EPIC, MASTER };

export const IDEA = 'Shoppers can enter a voucher code that lowers the total.';
export const DRAFT = '🟡 PLAN DRAFT';
export const APPROVED = '🟢 PLAN APPROVED';
export const storyPath = (step: string) => `${EPIC}/story-${step}.md`;

export const CODE = { 'src/cart.js': 'export function total() {\n  return 0;\n}\n' };

export const soundStory = (step: string) => `# Voucher part ${step}

## Purpose

A shopper with a voucher pays less.

## Scope

- \`total\` in \`src/cart.js\`.

## Acceptance

- A1: A voucher lowers the total by 500 cents.
- A2: An unknown voucher is refused.

## Verification

### Acceptance Proof Matrix

| Item | Proof |
|---|---|
| A1 | \`node --test\`: "lowers" |
| A2 | \`node --test\`: "refuses" |
`;

export const row = ({ step, plan = DRAFT, status = '⚪ TODO', depends = 'none' }) =>
  `| ${step} | ${plan} | ${status} | Voucher part ${step} | ${depends} | \`story-${step}.md\` |\n`;

export const trackerText = (rows: object[]) => `# Vouchers

## Problem

The shop cannot run a promotion without editing its prices.

## Hypothesis

If shoppers can enter a voucher, then promotions will need no price edits, because the discount is kept with the order.

## Decisions

### One voucher for each order

- Decision: An order takes one voucher at most.
- Rationale: Stacked discounts depend on their order.
- Rejected alternative: Stacking, with the largest first. It complicates refunds.

## Stories

| Step | Plan | Status | Deliverable | Depends | Spec |
|---|---|---|---|---|---|
${rows.map(row).join('')}`;

const TWO_STORIES = [{ step: '01' }, { step: '02', depends: '01' }];

export const planTree = (rows = TWO_STORIES) => ({
  [MASTER]: trackerText(rows),
  ...Object.fromEntries(rows.map(({ step }) => [storyPath(step), soundStory(step)])),
});

let serial = 0;

export function restartMoves() {
  serial = 0;
}

const nextTime = () => new Date(Date.UTC(2026, 3, 1, 0, ++serial)).toISOString();

export function verdictEntry(verdict: string, { evidence = true } = {}) {
  const findings = verdict === 'approve' ? 'none' : 'A1 names no currency. Sources: `src/cart.js:2`';
  const lines = [
    `- ${nextTime()} Plan review by agent`,
    `Verdict: ${verdict}`,
    ...(evidence ? ['Risk lenses reviewed: boundaries', 'Finding closure: none'] : []),
    `Key findings: ${findings}`,
  ];
  return lines.join('\n  - ');
}

export const feedbackEntry = () => `- ${nextTime()} Plan feedback addressed\n  - Changes: named the currency`;

const CELLS = { request_changes: '🟠 PLAN CHANGES REQUESTED', blocked: '⛔ PLAN BLOCKED' };

export const logged = (step: string, entry: string) => ({
  step,
  story: storyPath(step),
  append: { 'Plan Review Log': entry },
});

export const draft = (rows = TWO_STORIES, more = {}) => ({ write: { ...planTree(rows), ...more } });

export const verdict = (step: string, word: string, options = {}) => ({
  ...logged(step, verdictEntry(word, options)),
  plan: CELLS[word] ?? APPROVED,
});

export const approve = (...steps: string[]) => steps.map((step) => verdict(step, 'approve'));

export const reword = (step: string) => ({
  replace: [[storyPath(step), 'A voucher lowers', `A voucher lowers, in case ${++serial},`]],
});

export const revise = (step: string) => ({ ...reword(step), ...logged(step, feedbackEntry()), plan: DRAFT });
