// The expected figures are those that the corpus's README gives: OpenSpec's own, and a line counter's for the others.
import { describe, expect, it } from 'vitest';
import { runCli } from '../support/workspace.js';
import { corpusPath } from './corpus.js';

async function totals(layout: string, repository: string) {
  const { stdout, exitCode } = await runCli(corpusPath('layouts', layout, repository), ['status', '--json']);
  const stories = JSON.parse(stdout);
  expect(exitCode).toBe(0);
  expect(new Set(stories.map((story) => story.layout))).toEqual(new Set([layout]));

  const statuses = {};
  for (const { status } of stories) statuses[status] = (statuses[status] ?? 0) + 1;

  const sum = (key: string) => stories.reduce((total, { tasks }) => total + tasks[key], 0);
  return { epics: new Set(stories.map(({ epic }) => epic)).size, tasks: `${sum('done')}/${sum('total')}`, ...statuses };
}

describe.each([
  ['openspec', '2233admin-design-pipeline', { epics: 26, tasks: '277/283', DONE: 21, 'IN PROGRESS': 5 }],
  // OpenSpec calls three changes in progress that have no box ticked, and two more have no tasks.
  ['openspec', 'Fission-AI-OpenSpec', { epics: 9, tasks: '39/124', DONE: 3, 'IN PROGRESS': 1, TODO: 3 + 2 }],
  ['spec-kit', 'DeanKelly751-kagenti-operator', { epics: 3, tasks: '52/77', DONE: 12, 'IN PROGRESS': 3, TODO: 6 }],
  ['spec-kit', 'Badminton-Apps-badman', { epics: 11, tasks: '114/188', DONE: 30, 'IN PROGRESS': 3, TODO: 25 }],
  // The README counts top-level tasks. The checkpoints among them belong to the stories before them.
  ['kiro', 'VitaliAndrushkevich-pulse', { epics: 8, tasks: '190/190', DONE: 79 - 24 }],
  ['kiro', 'cremich-promptz', { epics: 1, tasks: '6/10', DONE: 6, TODO: 4 - 2 }],
])('%s', (layout, repository, expected) => {
  it(`counts the epics, stories and tasks of ${repository}`, async () => {
    expect(await totals(layout, repository)).toEqual(expected);
  });
});
