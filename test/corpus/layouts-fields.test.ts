// The expected figures are those of each tool's own command, as the corpus's README gives them.
import { describe, expect, it } from 'vitest';
import { runCli } from '../support/workspace.js';
import { corpusPath } from './corpus.js';

async function board(layout: string, repository: string) {
  const { stdout, exitCode } = await runCli(corpusPath('layouts', layout, repository), ['status', '--json']);
  expect(exitCode).toBe(0);
  return JSON.parse(stdout);
}

function countBy(stories, key: string) {
  const counts = {};
  for (const story of stories) counts[story[key]] = (counts[story[key]] ?? 0) + 1;
  return counts;
}

function criteria(stories) {
  const sum = (key: string) => stories.reduce((total, { tasks }) => total + (tasks?.[key] ?? 0), 0);
  return { done: sum('done'), total: sum('total') };
}

describe('BMAD', () => {
  it('shows the stories that its script counts, and the nine that it skips', async () => {
    const stories = await board('bmad', 'Alberto-Codes-gepa-adk');

    expect(countBy(stories, 'status')).toEqual({ DONE: 11 + 9, TODO: 5, 'IN REVIEW': 1 });
    expect(Object.keys(countBy(stories, 'epic'))).toEqual(['1a', '1b', '2', '3', '6', '8'].map((id) => `epic-${id}`));
    expect(countBy(stories, 'layout')).toEqual({ bmad: 26 });
  });

  it('reads the one sprint file of three that has a `development_status`', async () => {
    const stories = await board('bmad', 'mmornati-leanproxy-mcp');

    expect(countBy(stories, 'status')).toEqual({ DONE: 60, TODO: 2, 'IN REVIEW': 2, 'IN PROGRESS': 2 });
    expect(Object.keys(countBy(stories, 'epic'))).toHaveLength(15 + 3);
  });
});

describe('Backlog.md', () => {
  it('shows its 39 tasks but for the two that are parents', async () => {
    const stories = await board('backlog-md', 'Platform-OS-platformos-tools');

    // TASK-8 and TASK-11 are To Do, and have 10 open criteria. TASK-12 has no file.
    expect(countBy(stories, 'epic')).toEqual({ 'TASK-8': 6, 'TASK-11': 7, 'TASK-12': 6, backlog: 18 });
    expect(countBy(stories, 'status')).toEqual({ TODO: 34 - 2, DONE: 3, 'IN PROGRESS': 2 });
    expect(criteria(stories)).toEqual({ done: 40, total: 241 - 10 });
  });

  it('shows the 3 tasks that it lists, and the 16 in `completed/`', async () => {
    const stories = await board('backlog-md', 'Accenture-AutoFixture.XUnit2.AutoMock');
    const listed = stories.filter(({ spec }) => spec.includes('/tasks/'));

    expect(countBy(stories, 'status')).toEqual({ TODO: 2, DONE: 1 + 16 });
    expect(criteria(listed)).toEqual({ done: 5, total: 20 });
  });
});
