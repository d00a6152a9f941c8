// An epic as its pull request describes it.

import { oneLine } from '../../base/one-line.js';
import { count, firstFew } from '../../base/text.js';
import { describeCheck } from '../../engine/changed-checks/change.js';
import type { Trailer } from '../../engine/records/trailer.js';
import { disarm, inlineCode } from '../../github/safe-text.js';
import { describeStory } from '../../loops/story/report/story-description.js';
import { loadStory } from '../../plan/gate/gate.js';
import type { Plans } from '../../plan/plans.js';
import { readStanding } from '../../plan/standing/standing.js';
import { inlineText } from '../../plan/status-board/markdown.js';
import { acceptanceItemsOf } from '../../plan/story-file/acceptance-items.js';
import type { Landing } from '../landing/landings.js';
import { DROPPED, type Survey } from '../survey.js';
import { type EpicReport, isFinished, type StoryRow } from './report.js';

/** The stories that the pull request brings, by their places in the epic. */
export type DescribedLandings = ReadonlyMap<number, { markdown: string } & Pick<Trailer, 'checks' | 'checksLeftOut'>>;

const MOST_LISTED_CHECKS = 60;

/** `plans` are those at the tip of the epic's branch. */
export async function describeLandings(
  plans: Plans,
  { epic, stories }: Survey,
  landings: ReadonlyMap<string, Landing>,
): Promise<DescribedLandings> {
  const described = new Map();

  for (const [place, { slug, selector }] of stories.entries()) {
    const landing = landings.get(slug);
    if (!landing) continue;

    const { commit, trailer, verify } = landing;
    const { checks, checksLeftOut } = trailer;
    const loaded = await loadStory(plans, { epic: epic.name, story: selector, exact: true });
    const standing = await readStanding(loaded, async () => ({ run: { ...trailer, changedSince: [] } }));
    const acceptance = await acceptanceItemsOf(loaded);

    const markdown = describeStory({ loaded, acceptance, standing, verify, checks, landedAs: commit });
    described.set(place, { markdown, checks, checksLeftOut });
  }
  return described;
}

/** Neither markdown nor HTML is read in it. */
function plain(text: string): string {
  return disarm(inlineText(oneLine(text, 600)));
}

const VERIFIED = 'Verify passed on each commit before it was added.';
const NOT_VERIFIED = '⚠️ **Not verified**: stories landed on their review alone (`no-verify`). Each says so below.';

function openLine({ step, title, outcome, detail }: StoryRow): string {
  return `- **${plain(step)}** ${plain(title)} (${outcome}). ${plain(detail ?? '')}`;
}

function folded({ step, title }: StoryRow, description: string): string {
  const label = disarm(oneLine(`${step} ${title}`))
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;');
  return `<details>\n<summary>${label}</summary>\n\n${disarm(description)}\n\n</details>`;
}

/** A folded story is easy to pass over, and these are what could make its green tests mean nothing. */
function changedChecks(rows: readonly StoryRow[], described: DescribedLandings): string[] {
  const lines = [...described].flatMap(([place, { checks, checksLeftOut }]) => {
    const story = `**${plain(rows[place]?.step ?? '')}**`;
    const listed = checks.map((check) => `${story} ${inlineCode(check.path)}: ${plain(describeCheck(check))}`);
    return checksLeftOut > 0 ? [...listed, `${story} has ${checksLeftOut} more`] : listed;
  });
  if (lines.length === 0) return [];

  const list = firstFew(lines, MOST_LISTED_CHECKS, (line) => line).map((line) => `- ${line}`);
  return [`⚠️ **Checks were changed**, so read these first. Verify ran with the changes.\n\n${list.join('\n')}`];
}

/** `remarks` are paragraphs of markdown that go above the stories, where a cut to GitHub's limit spares them. */
export function describeEpic(
  { stories, summary, verified }: Pick<EpicReport, 'stories' | 'summary' | 'verified'>,
  described: DescribedLandings,
  remarks: readonly string[] = [],
): string {
  const open = stories.filter((row) => !isFinished(row) && row.reason !== DROPPED.reason);
  const all = count(stories.length, 'story', 'stories');
  const lead =
    open.length === 0
      ? `✅ **The epic is finished**, with ${all}.`
      : `⚠️ **The epic is not finished**: ${stories.length - open.length} of ${all} so far.`;

  return [
    ...changedChecks(stories, described),
    lead,
    verified ? VERIFIED : NOT_VERIFIED,
    ...(summary ? [`Its summary is ${inlineCode(summary)}.`] : []),
    ...remarks,
    ...(open.length > 0 ? [`## Still open\n\n${open.map(openLine).join('\n')}`] : []),
    '## Stories',
    ...stories.flatMap((row, place) => {
      const description = described.get(place)?.markdown;
      return description ? [folded(row, description)] : [];
    }),
  ].join('\n\n');
}
