import { expect, test } from 'vitest';
import { parseRunResult } from '../../src/automation/runs/run-result.js';
import { threadSurface } from '../../src/automation/text/thread-surface.js';
import { wordNextAction } from '../../src/loops/story/report/next-action.js';
import { loopReport } from './shop-files.js';

const story = { epic: 'shop', story: '01', slug: 'story-01', storyPath: 'a/story-01.md', trackerPath: 'a/plan.md' };

function adviceFor(report: object, additions?: string) {
  const entries = new Map([['report.json', Buffer.from(JSON.stringify(loopReport(report)))]]);
  if (additions) entries.set('report-additions.json', Buffer.from(additions));
  return wordNextAction(parseRunResult(entries).report.next, threadSurface(story));
}

test('a thread words the next action from the data, and not from the sentence for a terminal', () => {
  const additions = JSON.stringify({ next: { kind: 'unblock', story, fix: null } });
  expect(adviceFor({ nextAction: 'Anything.' }, additions)).toBe(
    'Remove the blocker that a/story-01.md describes, set the story to 🔄 IN PROGRESS in a/plan.md, then run `/converge shop story-01`',
  );
});

test("the first release's report keeps its remedy, and names the comment command", () => {
  const nextAction = 'Sign in to the agent. Then run `epicycle converge shop 01 --model big`';
  expect(adviceFor({ result: 'STOPPED', reason: 'AGENT_FAILED', nextAction })).toBe(
    'Sign in to the agent. Then run `/converge shop story-01`',
  );
});

test.each([
  ['are not JSON', '{'],
  ['are not an object', '7'],
  ['do not fit the schema', '{"next":{"kind":3},"fromTheFuture":true}'],
  ['have a kind from a later version', JSON.stringify({ next: { kind: 'constructor', story, fix: null } })],
])('additions that %s cost only themselves', (_, additions) => {
  expect(adviceFor({ result: 'STOPPED', reason: 'INTERRUPTED' }, additions)).toBe(
    'Continue with `/converge shop story-01`',
  );
});
