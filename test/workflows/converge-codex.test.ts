import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { realAgents } from '../real-agents/support/real-agents.js';
import { runAction } from '../support/run-action.js';
import { repository, workspace } from '../support/workspace.js';
import * as story from './support/voucher-story.js';

test("Codex converges a story with the default branch's config, and not the checkout's", async () => {
  const steps = { claim: [...story.begin, ...story.finish], review: story.approve };
  const { env, home, requests } = await realAgents((turn) => steps[story.passOf(turn)]);
  const own = join(home, '.codex/config.toml');
  const config = (model: string) => readFileSync(own, 'utf8').replace('model = "scripted"', `model = "${model}"`);
  const trusted = workspace({ '.codex/config.toml': config('of-main') });
  const work = repository({ ...story.FILES, '.codex/config.toml': config('of-the-branch') });

  const { outputs, log } = await runAction(work.root, {
    inputs: { command: 'converge', epic: 'shop', story: '01', agent: 'codex', 'trusted-root': trusted.root },
    env: { ...env, RUNNER_TEMP: env.TMPDIR },
  });
  expect(outputs.result, log).toBe('APPROVED');
  expect(work.read('src/voucher.js')).toBe(story.FINISHED_CODE);
  expect(new Set(requests.map(({ model }) => model))).toEqual(new Set(['of-main']));
});
