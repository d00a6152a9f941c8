import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CLI, PROJECT } from '../support/built.js';
import { cleanEnv } from '../support/environment.js';
import { readTree, workspace } from '../support/workspace.js';

test('the demo takes a story through a rejected review to approval and into memory, in a copy', async () => {
  const example = readTree(join(PROJECT, 'examples'));
  const env = cleanEnv({ EPICYCLE_CLI: CLI, TMPDIR: workspace({ 'with space/.keep': '' }).path('with space') });
  const { stdout } = await execa('node', [join(PROJECT, 'examples/demo/run.mjs')], { env, extendEnv: false });

  expect(stdout).toContain('Its agent is a script behind --agent-command, not a model.');
  expect(stdout).toMatch(/^- M1: .*\n {2}- Source: ai\/memory\/epic-0001.*:\d+$/m);
  expect(stdout).toContain('**Convergence Result**: APPROVED');
  expect(stdout).toContain('Reused and directly verified: M1, R1');
  expect(stdout.match(/(?<=`node --test` )(?:fails|passes)|(?<=Decision: )\w+$/gm)).toEqual([
    'fails',
    'passes',
    'fails',
    'passes',
    'request_changes',
    'approve',
  ]);
  expect(stdout.split('6. The closed epic')[1]).toContain('A percentage applies to the subtotal');
  expect(readTree(join(PROJECT, 'examples'))).toEqual(example);
});
