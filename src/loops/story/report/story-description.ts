// A story as its pull request describes it. Everything here is read from the story's file and from what a run recorded.
import { oneLine } from '../../../base/one-line.js';
import { firstFew } from '../../../base/text.js';
import { type ChangedCheck, describeCheck } from '../../../engine/changed-checks/change.js';
import type { TextAt } from '../../../markdown/field-values.js';
import { withoutMarkers } from '../../../markdown/fields.js';
import { LineKind } from '../../../markdown/scan.js';
import { code } from '../../../markdown/writing.js';
import type { LoadedStory } from '../../../plan/gate/decide.js';
import { type LogEntry, newestDecision, readLog } from '../../../plan/logs/entries.js';
import type { Standing } from '../../../plan/standing/standing.js';
import { explainStanding } from '../../../plan/standing/wording.js';
import { inlineText } from '../../../plan/status-board/markdown.js';
import type { AcceptanceItem } from '../../../plan/story-file/acceptance-items.js';
import { readSessionHandoff } from '../../../plan/story-file/runtime-sections.js';
import { findSection, isPlaceholder } from '../../../plan/story-file/sections.js';
import type { StoryFile } from '../../../plan/story-file/story-file.js';

export interface DescribedStory {
  loaded: LoadedStory;
  /** From `acceptanceItemsOf`. */
  acceptance: readonly AcceptanceItem[];
  standing: Standing;
  /** The verify command, or undefined when the project runs none. */
  verify: string | undefined;
  checks: readonly ChangedCheck[];
  /** For a story of an epic's run: its commit. Later stories may have changed its files since. */
  landedAs?: string | undefined;
  /** What the reader should do, in markdown. */
  nextAction?: string | undefined;
}

const MAX_ITEMS = 30;
const MAX_ITEM_LENGTH = 500;
const MAX_PARAGRAPH_LENGTH = 1500;

const PURPOSE_TITLES = ['Purpose', 'Goal', 'Objective', 'Story', 'Why', 'Description', 'Summary'];
const DECISION_TITLES = ['Locked Decisions', 'Decisions'];

const STANDING_TITLES: Record<Standing['name'], string> = {
  approved: '✅ **Approved**',
  'changed-since': '⚠️ **Changed since its approval**',
  'log-only': '⚠️ **Approved in the log only**',
  'not-approved': '❌ **Not approved**',
};

/** Text from a file as one line, in which nothing opens a heading, a link or HTML. */
function quote(text: string, limit = MAX_ITEM_LENGTH): string {
  return inlineText(oneLine(text, limit)).replace(/^[#>]/, '\\$&');
}

function section(title: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];

  const lines = firstFew(items, MAX_ITEMS, (item) => item).map((item) => `- ${item}`);
  return [`### ${title}\n\n${lines.join('\n')}`];
}

/** The section's prose, with one text for each top-level bullet and all that is nested in it. */
function itemsUnder(file: StoryFile, titles: readonly string[]): string[] {
  const { start = 0, end = 0 } = findSection(file, ...titles) ?? {};
  const { visible, kinds, itemDepths } = file.document;
  const items: string[][] = [];

  for (let index = start - 1; index < end - 1; index++) {
    if (kinds[index] !== LineKind.text) continue;

    const opensNestedBullet = (itemDepths[index] ?? 0) > 1;
    if (itemDepths[index] === 1 || items.length === 0) items.push([]);
    items.at(-1)?.push(`${opensNestedBullet ? '— ' : ''}${withoutMarkers(visible[index] ?? '')}`);
  }

  return items.map((lines) => lines.join(' ').replaceAll('**', '')).filter((text) => !isPlaceholder(text));
}

function standingLine({ standing, landedAs }: DescribedStory): string {
  const { name, run } = standing;
  const hasLanded = landedAs && run && name === 'approved';
  const why = hasLanded
    ? `run ${run.id} approved it, and it landed as ${landedAs.slice(0, 7)}`
    : explainStanding(standing);
  return `${STANDING_TITLES[name]}: ${quote(why, MAX_PARAGRAPH_LENGTH)}.`;
}

function verifyLine({ standing: { run }, verify }: DescribedStory): string {
  if (verify === undefined) return '⚠️ **Verify**: no command is set, so no tests were run.';

  const command = code(oneLine(verify));
  if (run?.reason === 'VERIFY_FAILED') return `❌ **Verify**: ${command} failed.`;
  if (run?.reason === 'VERIFY_UNUSABLE') return `❌ **Verify**: ${command} could not be run.`;
  if (!run?.approved) return `⚠️ **Verify**: no run has recorded that ${command} passes on this work.`;
  if (run.changedSince.length > 0) return `⚠️ **Verify**: ${command} passed, and files have changed since.`;
  return `✅ **Verify**: ${command} passed.`;
}

function acceptanceLine({ id, text, proof }: AcceptanceItem): string {
  const label = id ? `**${quote(id)}** ` : '';
  return `${label}${quote(text)}\n  - Proof: ${proof ? quote(proof) : '_none is given_'}`;
}

function quotedValues(values: readonly TextAt[] = []): string[] {
  return values.filter(({ text }) => !isPlaceholder(text)).map(({ text }) => quote(text));
}

function reviewSections(reviews: readonly LogEntry[], { run, review }: Standing): string[] {
  // A run knows that its approval came last. The dates that agents write may say otherwise.
  const approval = run?.approved ? reviews.findLast(({ verdict }) => verdict === 'approve') : undefined;
  const newest = review ?? approval ?? newestDecision(reviews);
  const earlier = reviews.filter((review) => review !== newest).flatMap(({ keyFindings }) => keyFindings);

  return [
    ...section(newest?.verdict === 'approve' ? 'Findings' : 'Open findings', quotedValues(newest?.keyFindings)),
    ...section('Findings of earlier reviews', [...new Set(quotedValues(earlier))]),
    ...section('Suggestions', quotedValues(newest?.suggestions)),
  ];
}

/**
 * Markdown that begins with the standing and verify's result, and has no heading above the third level. It holds no
 * HTML and no credential. Pass it through `disarm` before it is posted, since it can still mention someone.
 */
export function describeStory(described: DescribedStory): string {
  const { loaded, acceptance, standing, checks } = described;
  const { file } = loaded;

  const purpose = itemsUnder(file, PURPOSE_TITLES).join(' ') || loaded.story.title;
  const built = quotedValues(readSessionHandoff(file)?.whatChanged);
  const changedChecks = checks.map((check) => `${code(oneLine(check.path))}: ${quote(describeCheck(check))}`);
  const decisions = itemsUnder(file, DECISION_TITLES).map((text) => quote(text.replace(/^Decision: /i, '')));

  return [
    standingLine(described),
    verifyLine(described),
    ...(described.nextAction ? [`**Next**: ${described.nextAction}`] : []),
    ...section('⚠️ Changed checks', changedChecks),
    `### Purpose\n\n${quote(purpose, MAX_PARAGRAPH_LENGTH)}`,
    ...section('What was built', built),
    ...section('Acceptance', acceptance.map(acceptanceLine)),
    ...reviewSections(readLog(file, 'Review Log'), standing),
    ...section('Decisions', decisions),
  ].join('\n\n');
}
