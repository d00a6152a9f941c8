// An epic as its pull request describes it.

import { oneLine } from '../../base/one-line.js';
import { count } from '../../base/text.js';
import { disarm, inlineCode } from '../../github/safe-text.js';
import { inlineText } from '../../plan/status-board/markdown.js';
import { DROPPED } from '../survey.js';
import { type EpicReport, isFinished, type StoryRow } from './report.js';

/** Neither markdown nor HTML is read in it. */
function plain(text: string): string {
  return disarm(inlineText(oneLine(text, 600)));
}

const VERIFIED = 'Verify passed on each commit before it was added.';
const NOT_VERIFIED = '⚠️ **Not verified**: stories landed on their review alone (`--no-verify`). Each says so below.';

function openLine({ step, title, outcome, detail }: StoryRow): string {
  return `- **${plain(step)}** ${plain(title)} (${outcome}). ${plain(detail ?? '')}`;
}

function folded({ step, title }: StoryRow, description: string): string {
  const label = disarm(oneLine(`${step} ${title}`))
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;');
  return `<details>\n<summary>${label}</summary>\n\n${disarm(description)}\n\n</details>`;
}

/** `described` has the markdown of each story that the pull request brings, by its row's place in the report. */
export function describeEpic(
  { stories, summary, verified }: EpicReport,
  described: ReadonlyMap<number, string>,
): string {
  const open = stories.filter((row) => !isFinished(row) && row.reason !== DROPPED.reason);
  const all = count(stories.length, 'story', 'stories');
  const lead =
    open.length === 0
      ? `✅ **The epic is finished**, with ${all}.`
      : `⚠️ **The epic is not finished**: ${stories.length - open.length} of ${all} so far.`;

  return [
    lead,
    verified ? VERIFIED : NOT_VERIFIED,
    ...(summary ? [`Its summary is ${inlineCode(summary)}.`] : []),
    ...(open.length > 0 ? [`## Still open\n\n${open.map(openLine).join('\n')}`] : []),
    '## Stories',
    ...stories.flatMap((row, place) => {
      const description = described.get(place);
      return description ? [folded(row, description)] : [];
    }),
  ].join('\n\n');
}
