import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CLI, PROJECT } from '../support/built.js';
import { cleanEnv } from '../support/environment.js';
import { readTree, workspace } from '../support/workspace.js';

test('the demo takes an idea to a merged epic that a later plan recalls, and changes nothing outside its copy', async () => {
  const examples = readTree(join(PROJECT, 'examples'));
  const home = workspace({ '.gitconfig': '[commit]\ngpgSign = true\n[merge]\nff = false\n' });
  const homeBefore = readTree(home.root);
  const scratch = workspace({ 'with space/.keep': '' }).path('with space');
  const env = cleanEnv({ EPICYCLE_CLI: CLI, HOME: home.root, TMPDIR: scratch });

  const { stdout } = await execa('node', [join(PROJECT, 'examples/demo/run.mjs')], { env, extendEnv: false });
  const [opening, plan, run, merge, reviews, summary, laterPlan] = stdout.split(/^\d\. .*\n/m);

  expect(opening).toContain('The agent in this demo is a script, not a model');
  expect(plan.match(/PLAN APPROVED; [^)]+/g)).toEqual([
    'PLAN APPROVED; waits for nothing',
    'PLAN APPROVED; waits for nothing',
    'PLAN APPROVED; after 01, 02',
  ]);

  const beforeAnyLanding = run.split(' landed:')[0];
  expect(beforeAnyLanding.match(/^\d\d(?= .* claim ->)/gm).sort()).toEqual(['01', '02']);
  expect(run.match(/(?<=^02 .* review -> )\w+/gm)).toEqual(['request_changes', 'approve']);
  expect(run).toContain('COMPLETE: 3 of 3 stories finished, on epicycle/epic/wish-lists');
  expect(merge.match(/(?<=^\w+ wish-lists\/story-)\d\d/gm).sort()).toEqual(['01', '02', '03']);
  expect(reviews).toMatch(/request_changes\n.*anyone can guess it.*\n.*approve\n/);

  // The later plan cites the very line of the summary that the fix of story 02 gave.
  const decision = 'A share link holds a random token';
  const [, file, line] = /Source: (ai\/memory\/epic-wish-lists-summary\.md):(\d+)/.exec(laterPlan);
  const shop = stdout.split('to delete: ')[1];
  expect(summary).toContain(decision);
  expect(laterPlan).toContain(decision);
  expect(readFileSync(join(shop, file), 'utf8').split('\n')[line - 1]).toContain(decision);

  expect(readTree(join(PROJECT, 'examples'))).toEqual(examples);
  expect(readTree(home.root)).toEqual(homeBefore);
});
