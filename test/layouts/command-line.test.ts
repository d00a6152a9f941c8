import { describe, expect, test } from 'vitest';
import { repository, workspace } from '../support/workspace.js';
import { backlogRepository, bmadRepository } from './fixtures-fields.js';

const NARROW_TERMINAL = { NODE_OPTIONS: '--import=data:text/javascript,process.stdout.isTTY=true', NO_COLOR: '1' };

describe("a story's id with no epic", () => {
  test('names the story for gate, converge and done', async () => {
    const { run } = repository(backlogRepository());

    expect((await run(['gate', 'task-1.3'])).stdout).toMatch(
      /^rejected: DEPENDENCY_NOT_DONE\nStory: +TASK-1 TASK-1.3 /,
    );
    expect((await run(['converge', 'TASK-2', 'MAX_CYCLES=1', '--dry-run'])).stdout).toContain('step TASK-2 of backlog');
    expect((await run(['done', 'TASK-1.2', '--force'])).stdout).toMatch(
      /^TASK-1 TASK-1.2 is ✅ DONE.\n(Changed .*\n)+Nothing was committed/,
    );
  });

  test('is not taken for an epic when a story follows it', async () => {
    const { exitCode, stderr } = await workspace(backlogRepository()).run(['gate', 'TASK-1.2', 'TASK-1.3']);

    expect(exitCode).toBe(2);
    expect(stderr).toContain('EPIC_NOT_FOUND: TASK-1.2 is a story, and not an epic');
  });
});

describe('the table of `status`', () => {
  test("orders another tool's epics by their numbers, as the JSON does", async () => {
    const { run } = workspace(
      bmadRepository({
        'epic-10': 'backlog',
        '10-1-print-a-list': 'backlog',
        'epic-3': 'backlog',
        '3-1-sort-a-list': 'backlog',
      }),
    );
    const inJson = JSON.parse((await run(['status', '--json'])).stdout).map(({ epic }) => epic);

    expect((await run(['status'])).stdout).toMatch(/^epic-3: .*^epic-10: /ms);
    expect([...new Set(inJson)]).toEqual(['epic-1', 'epic-2', 'epic-3', 'epic-10']);
  });

  test('cuts a title only to fit a terminal', async () => {
    const title = 'Show the delivery date beside each item of the basket';
    const { run } = workspace(backlogRepository([{ id: 'TASK-1', title }]));

    expect((await run(['status'])).stdout).toContain(title);
    expect((await run(['status'], { env: NARROW_TERMINAL })).stdout).toContain(
      'Show the delivery date beside each item…',
    );
  });
});

test("a reviewer is told that the contract's list speaks to the builder", async () => {
  const promptFor = async (status) => {
    const { run } = repository(backlogRepository([{ id: 'TASK-1', status }]));
    return (await run(['converge', 'TASK-1', '--dry-run'])).stdout;
  };

  expect(await promptFor('In Review')).toMatch(/First pass: review.*The builder was given that list/s);
  expect(await promptFor('To Do')).not.toContain('The builder was given that list');
});

test('an agent that resumes a story with no journal is told that no handoff exists', async () => {
  const promptFor = async (status) => {
    const { run } = repository(backlogRepository([{ id: 'TASK-1', status }]));
    return (await run(['converge', 'TASK-1', '--dry-run'])).stdout;
  };

  expect(await promptFor('In Progress')).toMatch(/First pass: resume.*there is no handoff or review/s);
  expect(await promptFor('To Do')).not.toContain('there is no handoff or review');
});
