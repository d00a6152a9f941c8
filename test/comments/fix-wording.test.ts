import { expect, test } from 'vitest';
import schema from '../../schemas/config.json';
import { cliFailure } from '../../src/agents/failure.js';
import { knownAgent } from '../../src/agents/known-agents.js';
import { fixForThread } from '../../src/automation/text/fix-wording.js';
import { wordForThread } from '../../src/automation/text/thread-surface.js';
import { asEpicycleError } from '../../src/base/errors.js';
import { shop } from './shop.js';

const story = { epic: 'shop', story: '01', slug: 'story-01', storyPath: 'a/story-01.md', trackerPath: 'a/plan.md' };
const claude = knownAgent('claude');

const advice = (fix: string) => wordForThread({ kind: 'fix-then-continue', story, fix });

test('a thread is told to set the secret, where a terminal is told to sign in', () => {
  expect(advice(cliFailure(claude, 'auth', '').fix)).toBe(
    'Set the secret `ANTHROPIC_API_KEY` to a valid key. Then run `/converge shop story-01`',
  );
});

test.each(['usage-limit', 'unavailable', 'silence', 'cost-cap', 'token-cap', 'crash', 'not-installed'])(
  "the fix for an agent's %s names a key of the config, and no flag",
  (kind) => {
    const text = advice(cliFailure(undefined, kind, '').fix);

    expect(text).not.toContain('--');
    expect(schema.properties.converge.properties).toHaveProperty(/`converge\.([\w-]+)`/.exec(text)[1]);
  },
);

test('a bug asks for a log, and the flags of other programs stay', () => {
  expect(fixForThread(asEpicycleError(new Error('Oops')).fix)).toMatch(/bug in Epicycle\. Report it, with the log/);
  expect(fixForThread('Run `npm install --global heron`.')).toBe('Run `npm install --global heron`.');
});

test('a run that could not begin names the config in its report', async () => {
  const { say, finish, posted } = await shop();
  const problem = { code: 'USAGE', message: 'a cost budget is set', fix: 'Give --max-cost none, and use --timeout.' };

  await say('/converge shop 01');
  await finish({ report: null, manifest: { problem } });

  expect(posted('report')[0]).toContain('Remove `converge.max-cost` from the config, and use `converge.timeout`.');
});

test('a story that used up its cycles says where its review is', () => {
  expect(wordForThread({ kind: 'read-then-continue', story, fix: null })).toContain("the saved work's a/story-01.md");
});
