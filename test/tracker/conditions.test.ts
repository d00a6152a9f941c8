import { expect, test } from 'vitest';
import { newestReview } from '../../src/plan/logs/entries.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';

test.each([
  ['    - only if the migration is rerun', undefined],
  ['    - Only after CI passes', undefined],
  ['    - pending the security review', undefined],
  ['  - Decision: approve locally; gate still pending', undefined],
  ['    - If it ever gets slow, add an index.', 'approve'],
  ['    - Nothing is pending.', 'approve'],
  ['  - Decision: keep the cache as it is', 'approve'],
])('an approval followed by %j reads as %s', (line, verdict) => {
  const story = parseStoryFile(`# S\n\n## Review Log\n- 2026-05-01 Review\n  - Decision: approve\n${line}\n`, 's.md');
  expect(newestReview(story)).toMatchObject({ verdict });
});
