// Commit messages that carry a run's trailer, as Epicycle writes them.
import { formatTrailer } from '../../src/engine/records/trailer.js';
import { blobSha } from '../../src/github/git-data.js';
import { readLog } from '../../src/plan/logs/entries.js';
import { decisionsIn, printOf } from '../../src/plan/standing/likeness.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';

/** A run of a story of `shop` that left the story's file as `story`, and its work as `code`. By default it approved. */
export function runMessage({ story, code = {}, step = '01', reason = 'APPROVED', checks = [], root = '.', ...more }) {
  const run = {
    id: 'c0ffee01',
    startedAt: '2026-03-02T09:00:00.000Z',
    epic: 'shop',
    step,
    slug: `story-${step}`,
    reason,
    approved: reason === 'APPROVED',
    doubtsDone: false,
    decisions: decisionsIn(readLog(parseStoryFile(story, 'story.md'), 'Review Log')).map(printOf),
    files: Object.entries(code).map(([path, text]) => ({
      path,
      id: text === null ? null : blobSha(Buffer.from(text)),
    })),
    oversteps: [],
    ...more,
  };
  return `Add vouchers\n\n${formatTrailer(run, { root, checks })}\n`;
}
