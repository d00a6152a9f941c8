export const EPIC = 'agent_coordination/epics/shop';

/** A tracker whose rows each wait for the one before. `statusOf` takes the step's number. */
export function master(rows, statusOf) {
  const lines = Array.from({ length: rows }, (_, index) => {
    const step = index + 1;
    return `| ${step} | 🟢 PLAN APPROVED | ${statusOf(step)} | Part ${step} of the shop | ${index || 'none'} | [story-${step}.md](story-${step}.md) |`;
  });
  return [
    '# Shop',
    '',
    '| Step | Plan | Status | Deliverable | Depends | Spec |',
    '|---|---|---|---|---|---|',
    ...lines,
    '',
  ].join('\n');
}

/** `head`, then numbered blocks until the text has `bytes`. */
export function filled(head, block, bytes) {
  let text = head;
  for (let index = 1; text.length < bytes; index++) text += block(index);
  return text;
}

const timestamp = (index) => new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString().replace('.000', '');

const review = (index, label) => `- ${timestamp(index)} Review by a fresh session
  - ${label}: approve
  - Risk lenses reviewed: rounding of totals, and orders that arrive at the same time
  - Finding closure: the total of order ${index} is now rounded once, in \`src/total.js:${index}\`
`;

/** A story of about `bytes`: a third is its plan, a third its plan reviews, and a third its reviews or more plan. */
export function story(step, bytes, { started = true } = {}) {
  const item = (index) =>
    `- A${index}: An order of ${index} books in part ${step} shows one total, with tax and postage included.\n`;
  const plan = filled(
    `# Part ${step}\n\n## Purpose\n\nReaders see what they pay.\n\n## Acceptance\n\n`,
    item,
    bytes / 3,
  );
  const planned = filled(`${plan}\n## Plan Review Log\n\n`, (index) => review(index, 'Verdict'), (bytes * 2) / 3);
  return started
    ? filled(`${planned}\n## Review Log\n\n`, (index) => review(index, 'Decision'), bytes)
    : filled(`${planned}\n## Notes\n\n`, item, bytes);
}
