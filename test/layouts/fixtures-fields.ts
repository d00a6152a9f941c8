// Small repositories in the layouts that keep a status in a field. Each builder gives a map from paths to contents.

export const BMAD_STORIES = '_bmad-output/implementation-artifacts';
export const BMAD_SPRINT = `${BMAD_STORIES}/sprint-status.yaml`;
export const BMAD_EPICS = '_bmad-output/planning-artifacts/epics.md';

/** A sprint file with these keys and values under `development_status`. */
export function sprintFile(statuses: Record<string, string>) {
  const lines = Object.entries(statuses).map(([key, value]) => `  ${key}: ${value}\n`);
  return `# The team's sprint\nproject: shop\nlast_updated: 2026-03-02\n\ndevelopment_status:\n${lines.join('')}`;
}

export function bmadStory({ step = '1.2', title = 'Remove an item', status = 'ready-for-dev', mark = ' ' } = {}) {
  return `# Story ${step}: ${title}

Status: ${status}

## Story

As a shopper, I want to ${title.toLowerCase()}, so that my wishlist stays useful.

## Acceptance Criteria

1. The change shows at once.
2. An unknown item is refused.

## Tasks / Subtasks

- [${mark}] Write the function (AC: 1)
- [${mark}] Refuse unknown items (AC: 2)

## Dev Notes

Keep the list in memory.

## Dev Agent Record

### Completion Notes List

### File List
`;
}

const EPICS = `# Shop: epics

## Epic 1: Wishlist

Shoppers keep items for later.

### Story 1.1: Add an item

As a shopper, I want to add an item.

### Story 1.2: Remove an item

As a shopper, I want to remove an item.

### Story 1.3: Share the list

As a shopper, I want to share my list.

**Acceptance Criteria:**

**Given** a list with two items
**When** I share it
**Then** I get a link

## Epic 2: Checkout

### Story 2.1: Pay by card

As a shopper, I want to pay by card.
`;

/**
 * `epic-1` has 1.1 (done), 1.2 (ready, with two open tasks) and 1.3 (only in the epics file). `epic-2` has 2.1 (the same).
 * `statuses` replaces or adds keys of the sprint file.
 */
export function bmadRepository(statuses: Record<string, string> = {}): Record<string, string> {
  return {
    '_bmad/bmm/config.yaml': `implementation_artifacts: "{project-root}/${BMAD_STORIES}"\n`,
    [BMAD_EPICS]: EPICS,
    [BMAD_SPRINT]: sprintFile({
      'epic-1': 'in-progress',
      '1-1-add-an-item': 'done',
      '1-2-remove-an-item': 'ready-for-dev',
      '1-3-share-the-list': 'backlog',
      'epic-1-retrospective': 'optional',
      'epic-2': 'backlog',
      '2-1-pay-by-card': 'backlog',
      ...statuses,
    }),
    [`${BMAD_STORIES}/1-1-add-an-item.md`]: bmadStory({ step: '1.1', title: 'Add an item', status: 'done', mark: 'x' }),
    [`${BMAD_STORIES}/1-2-remove-an-item.md`]: bmadStory(),
  };
}

export interface BacklogTask {
  id: string;
  title?: string;
  status?: string;
  parent?: string;
  milestone?: string;
  dependencies?: string[];
  /** One mark for each criterion, such as `x ` for a ticked one and an open one. */
  marks?: string;
  /** The folder that holds the file. */
  folder?: string;
}

const CRITERIA = ['The change shows at once', 'An unknown item is refused', 'It is documented'];

export function backlogTaskPath({ id, title = 'Some work', folder = 'backlog/tasks' }: BacklogTask) {
  return `${folder}/${id.toLowerCase()} - ${title.replaceAll(' ', '-')}.md`;
}

/** A task's file, as Backlog.md writes it. */
export function backlogTask(task: BacklogTask) {
  const { id, title = 'Some work', status = 'To Do', parent, milestone, dependencies = [], marks = '  ' } = task;
  const criteria = [...marks].map((mark, index) => `- [${mark}] #${index + 1} ${CRITERIA[index % CRITERIA.length]}\n`);
  const list = dependencies.map((dependency) => `\n  - ${dependency}`).join('');

  return `---
id: ${id}
title: ${title}
status: ${status}
assignee: []
created_date: '2026-03-02 09:00'
labels: []
${milestone ? `milestone: ${milestone}\n` : ''}dependencies:${list || ' []'}
${parent ? `parent_task_id: ${parent}\n` : ''}---

## Description

<!-- SECTION:DESCRIPTION:BEGIN -->
Shoppers need this: ${title.toLowerCase()}.
<!-- SECTION:DESCRIPTION:END -->

## Acceptance Criteria
<!-- AC:BEGIN -->
${criteria.join('')}<!-- AC:END -->
`;
}

export function backlogConfig(statuses = ['To Do', 'In Progress', 'Done']) {
  return `project_name: "shop"
default_status: "${statuses[0]}"
statuses: [${statuses.map((status) => `"${status}"`).join(', ')}]
labels: []
remote_operations: false
auto_commit: false
check_active_branches: false
task_prefix: "task"
`;
}

/** The epic `TASK-1` has TASK-1.1 (done), TASK-1.2 (ready) and TASK-1.3 (waits for it). The epic `backlog` has TASK-2. */
export const BACKLOG_TASKS: BacklogTask[] = [
  { id: 'TASK-1', title: 'Wishlist', marks: '' },
  { id: 'TASK-1.1', title: 'Add an item', parent: 'TASK-1', status: 'Done', marks: 'xx' },
  { id: 'TASK-1.2', title: 'Remove an item', parent: 'TASK-1', dependencies: ['TASK-1.1'] },
  { id: 'TASK-1.3', title: 'Share the list', parent: 'TASK-1', dependencies: ['TASK-1.2'] },
  { id: 'TASK-2', title: 'Fix the footer' },
];

export function backlogRepository(tasks = BACKLOG_TASKS): Record<string, string> {
  const files = tasks.map((task) => [backlogTaskPath(task), backlogTask(task)]);
  return { 'backlog/config.yml': backlogConfig(), ...Object.fromEntries(files) };
}
