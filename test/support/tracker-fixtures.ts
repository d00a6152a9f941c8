// Builders for trackers and stories. Every part has a default, so a test states only what it is about.

export const TRACKERS_DIR = 'agent_coordination/epics';

export interface RowFixture {
  step?: string;
  plan?: string;
  status?: string;
  deliverable?: string;
  depends?: string;
  spec?: string;
  /** The story file's text, or null for no file. Only `epicTree` uses it. */
  story?: string | null;
}

export const COLUMNS = ['Step', 'Plan', 'Status', 'Deliverable', 'Depends', 'Spec'];
export const LEGACY_COLUMNS = COLUMNS.filter((column) => column !== 'Plan');

function withDefaults(row: RowFixture, index: number) {
  const step = row.step ?? String(index + 1).padStart(2, '0');
  const defaults = { plan: '🟢 PLAN APPROVED', status: '⚪ TODO', deliverable: `Part ${step}`, depends: 'none' };
  return { ...defaults, spec: `story-${step}.md`, ...row, step };
}

/** A MASTER.md. Rows default to an approved TODO story `01`, `02`, … in `story-01.md`, …; the first is on line 5. */
export function masterText(rows: RowFixture[], { columns = COLUMNS, title = 'Shop', after = '' } = {}) {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const body = rows.map(withDefaults).map((row) => line(columns.map((column) => row[column.toLowerCase()] ?? '')));
  return [`# ${title}`, '', line(columns), line(columns.map(() => '---')), ...body, after].join('\n');
}

/** A story with its planning sections. `sections` adds or replaces sections, by title. */
export function storyText(sections: Record<string, string> = {}, { title = 'A story', header = '' } = {}) {
  const all = {
    Purpose: 'Shoppers can pay less with a voucher.',
    Scope: '- One voucher per order.',
    Acceptance: '- A1: A valid voucher lowers the total.',
    Verification: '### Acceptance Proof Matrix\n\n| Item | Proof |\n|---|---|\n| A1 | `npm test` |',
    ...sections,
  };
  const body = Object.entries(all).map(([name, text]) => `## ${name}\n\n${text}\n`);
  return [`# ${title}\n`, ...(header ? [`${header}\n`] : []), ...body].join('\n');
}

/** One Review Log entry. By default it approves, with risk evidence. */
export function reviewEntry({
  at = '2026-03-02T10:00:00Z',
  decision = 'approve',
  evidence = true,
  findings = [],
} = {}) {
  return [
    `- ${at} Review by a fresh session`,
    `  - Decision: ${decision}`,
    ...(evidence ? ['  - Risk lenses reviewed: rounding', '  - Finding closure: none'] : []),
    ...(findings.length > 0 ? ['  - Key findings:', ...findings.map((finding) => `    - ${finding}`)] : []),
  ].join('\n');
}

/** One Plan Review Log entry. */
export function planReviewEntry(verdict = 'approve', at = '2026-03-01T09:00:00Z') {
  return `- ${at} Plan review by a fresh session\n  - Verdict: ${verdict}`;
}

/** An epic's files by path, for `memoryFiles`, `workspace` or `repository`. Each `spec` must be a bare path. */
export function epicTree(epic: string, rows: RowFixture[], options: Parameters<typeof masterText>[1] = {}) {
  const stories = rows
    .map(withDefaults)
    .filter(({ story }) => story !== null)
    .map(({ spec, story }) => [`${TRACKERS_DIR}/${epic}/${spec}`, story ?? storyText()]);
  return { [`${TRACKERS_DIR}/${epic}/MASTER.md`]: masterText(rows, options), ...Object.fromEntries(stories) };
}
