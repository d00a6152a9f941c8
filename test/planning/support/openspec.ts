import { readFileSync } from 'node:fs';
import { OPENSPEC_CHANGE } from '../../layouts/fixtures-boxes.js';

const TOTAL = `### Requirement: Total
The shop SHALL add up an order's prices.

#### Scenario: Two books
- **WHEN** an order has two books
- **THEN** its total is the sum of their prices
`;

/** A repository that uses OpenSpec, and has one spec and no change. */
export const OPENSPEC_PROJECT = {
  'openspec/config.yaml': 'schema: spec-driven\n',
  'openspec/specs/orders/spec.md': `# Orders\n\n## Purpose\nAn order holds the books that a shopper buys together, and their total.\n\n## Requirements\n\n${TOTAL}`,
};

/** The change that the planner's prompt gives as its example. */
export function exampleChange() {
  const prompt = readFileSync(
    new URL('../../../templates/prompts/planning/openspec-writing.md', import.meta.url),
    'utf8',
  );
  const files = [...prompt.matchAll(/^`([^`]+\.md)`.*\n\n```md\n([\s\S]*?)```/gm)];
  return Object.fromEntries(files.map(([, name, text]) => [`${OPENSPEC_CHANGE}/${name}`, text]));
}

const SPEC = `${OPENSPEC_CHANGE}/specs/coupons/spec.md`;
const TASKS = `${OPENSPEC_CHANGE}/tasks.md`;
const edit = (path: string, from: string | RegExp, to: string) => ({ replace: [[path, from, to]] });
const ordersDelta = (text: string) => ({ write: { [`${OPENSPEC_CHANGE}/specs/orders/spec.md`]: text } });

/** Ways to spoil that example. Each makes it fail `openspec validate --strict`. */
export const BROKEN_CHANGES = {
  'no spec': { remove: [SPEC] },
  'a spec outside a capability': {
    write: { [`${OPENSPEC_CHANGE}/specs/spec.md`]: `## ADDED Requirements\n\n${TOTAL}` },
  },
  'no delta section': edit(SPEC, '## ADDED Requirements', '## Requirements'),
  'no SHALL': edit(SPEC, 'SHALL', 'will'),
  'no scenario': edit(SPEC, /#### Scenario.*/s, ''),
  'an empty scenario': edit(SPEC, /- \*\*WHEN.*/s, ''),
  'a scenario under three signs': edit(SPEC, '#### Scenario', '### Scenario'),
  'a repeated requirement': ordersDelta(`## ADDED Requirements\n\n${TOTAL}\n${TOTAL}`),
  'a modification that drops a scenario': ordersDelta(
    `## MODIFIED Requirements\n\n${TOTAL.replace('Two books', 'No book')}`,
  ),
  'half a rename': ordersDelta('## RENAMED Requirements\n\n- FROM: `### Requirement: Total`\n'),
  'a repeated task number': edit(TASKS, '1.2', '1.1'),
  "a task with another group's number": edit(TASKS, '1.2', '2.1'),
  'tasks without boxes': edit(TASKS, /\[ \] /g, ''),
};

export const SOUND_CHANGES = {
  'as it is': {},
  'with a modification': ordersDelta(`## MODIFIED Requirements\n\n${TOTAL.replace('add up', 'sum')}`),
  'with a removal': ordersDelta('## REMOVED Requirements\n\n### Requirement: Total\n**Reason**: Replaced.\n'),
  'with a rename': ordersDelta(
    '## RENAMED Requirements\n\n- FROM: `### Requirement: Total`\n- TO: `### Requirement: Sum`\n',
  ),
};
