import { CLI, medians, node, run, scratch } from '../harness.mjs';
import { peerBin } from '../peers.mjs';
import { filled } from '../tracker-data.mjs';

const TASKS = 1000;
const WORK = '`status`, 1,000 Backlog.md tasks of 4 KB';
const STATUSES = ['Done', 'To Do', 'In Progress'];

// With these two settings on, Backlog.md would also ask git about other branches, which would flatter the ratio.
const CONFIG = `project_name: "shop"
statuses: ["To Do", "In Progress", "Done"]
remote_operations: false
check_active_branches: false
task_prefix: "task"
`;

/** Each task waits for the one before, and each fifty share a milestone. */
function task(number) {
  const sentence = (index) => `An order of ${index} books in part ${number} shows one total, with tax and postage.\n`;
  const criteria = [1, 2, 3, 4, 5].map((index) => `- [ ] #${index} ${sentence(index)}`);

  return `---
id: TASK-${number}
title: Part ${number} of the shop
status: ${STATUSES[number % STATUSES.length]}
assignee: []
created_date: '2026-01-01 09:00'
labels: []
milestone: m-${Math.floor(number / 50)}
dependencies:${number > 1 ? `\n  - TASK-${number - 1}` : ' []'}
---

## Description

<!-- SECTION:DESCRIPTION:BEGIN -->
${filled('', sentence, 3200)}<!-- SECTION:DESCRIPTION:END -->

## Acceptance Criteria
<!-- AC:BEGIN -->
${criteria.join('')}<!-- AC:END -->
`;
}

/** A listing that leaves items out is not a measurement. */
function expectAll(name, { stdout }) {
  const data = JSON.parse(stdout);
  const { length } = data.tasks ?? data;
  if (length !== TASKS) throw new Error(`${name} listed ${length} of ${TASKS}`);
}

export default async function measure() {
  let backlog;
  try {
    backlog = peerBin('backlog.md', '1.52.0', 'backlog');
  } catch {
    return [{ work: WORK, skipped: 'npm could not install backlog.md' }];
  }

  const tree = { 'backlog/config.yml': CONFIG };
  for (let number = 1; number <= TASKS; number++) tree[`backlog/tasks/task-${number} - Part.md`] = task(number);

  const options = { cwd: scratch(tree), env: { HOME: scratch(), PATH: process.env.PATH } };
  run('git', ['init', '--quiet'], options);
  const jobs = {
    ours: () => node([CLI, 'status', '--json'], options),
    theirs: () => node([backlog, 'task', 'list', '--json'], options),
  };
  for (const [name, job] of Object.entries(jobs)) expectAll(name, job());

  const time = await medians(jobs);
  return [{ work: WORK, measured: time.ours / time.theirs, limit: 0.5, unit: '× `backlog task list --json`' }];
}
