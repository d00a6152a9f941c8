// The planning loop on real plans of every other layout, with a scripted reviewer.
import { chmodSync, cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withDefaults } from '../../src/base/config.js';
import { diskFiles } from '../../src/base/disk-files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { checkEpic } from '../../src/loops/planning/check.js';
import { scriptedAgent } from '../converge/support/scenario.js';
import { feedbackEntry, verdictEntry } from '../planning/support/moves.js';
import { repository } from '../support/workspace.js';
import { corpusPath } from './corpus.js';

/** The first story that the gate lets through, of a plan that passes the checks. */
async function reviewableStory(repo) {
  const plans = openPlans(diskFiles(repo.root), withDefaults({}));

  for (const { epic, step, decision } of JSON.parse((await repo.run(['status', '--json'])).stdout)) {
    if (decision !== 'eligible' || (await checkEpic(plans, epic, step)).problems.length > 0) continue;
    return { epic, story: (await plans.load(epic)).stories.find((story) => story.step === step) };
  }
  throw new Error('No story can be reviewed.');
}

test.each([
  'openspec/Fission-AI-OpenSpec',
  'spec-kit/Badminton-Apps-badman',
  'kiro/cremich-promptz',
  'bmad/Alberto-Codes-gepa-adk',
  'backlog-md/Platform-OS-platformos-tools',
])('a plan of %s is rejected, revised and approved', async (name) => {
  const repo = repository();
  cpSync(corpusPath('layouts', name), repo.root, { recursive: true });
  const copied = readdirSync(repo.root, { recursive: true }).filter((path) => !path.startsWith('.git/'));
  for (const path of ['.', ...copied]) chmodSync(join(repo.root, path), 0o755);

  const { epic, story } = await reviewableStory(repo);
  const [{ path, line = 1 }] = (await story.contract()).parts;
  const fromStory = repo
    .read(path)
    .split('\n')
    .slice(line - 1)
    .join('\n');
  const [task] = /(?<=\[ \]\*? ).*\S|(?<=\*\*Then\*\* ).*\S/.exec(fromStory);

  const journal = (...entries) => ({ write: { [story.path]: `## Plan Review Log\n\n${entries.join('\n')}\n` } });
  const log = [verdictEntry('request_changes'), feedbackEntry(), verdictEntry('approve')];
  const agent = scriptedAgent([
    journal(log[0]),
    { exit: 1 },
    { ...journal(log[0], log[1]), replace: [[path, task, `${task} (in cents)`]] },
    journal(...log),
  ]);

  const json = async (...args) => JSON.parse((await repo.run([...args, '--json'])).stdout);
  const plan = (...args) => json('plan', epic, story.step, '--agent-command', agent.command, ...args);

  expect((await plan()).trace[0].outcome).toBe('request_changes, stopped');
  expect((await json('gate', epic, story.step)).reason).toBe('PLAN_NOT_APPROVED');

  const report = await plan('--note', 'Name the unit.');
  expect(report.result, report.notes.join('\n')).toBe('APPROVED');
  expect(await json('gate', epic, story.step)).toMatchObject({ decision: 'eligible', status: story.status });
});
