// What the loop compares before and after a pass, taken from the tracker and the story.
import { keyOf } from '../base/text.js';
import { type LineRange, visibleLines } from '../markdown/document.js';
import { parseField } from '../markdown/fields.js';
import type { GatedStory } from '../tracker/gate.js';
import { type LogEntry, newestReview, readLog } from '../tracker/logs.js';
import { type ActiveClaim, readActiveClaim } from '../tracker/runtime-sections.js';
import { statusLabel } from '../tracker/statuses.js';
import type { Story } from '../tracker/story.js';
import { findProofMatrix, findSections } from '../tracker/story-sections.js';
import type { TrackerRow } from '../tracker/tracker.js';
import type { GateView } from './state.js';

export interface StoryFacts {
  gate: GateView;
  /** As a tracker shows it. */
  status: string;
  drift: string[];
  row: TrackerRow;
  otherRows: TrackerRow[];
  story: Story;
  claim: ActiveClaim | undefined;
  reviews: LogEntry[];
  newestReview: LogEntry | undefined;
  /** Each approval in a Plan Review Log, with its file. */
  planApprovals: string[];
  acceptance: string;
  /** These two hold no times, so that a refreshed one is no change. */
  proofAndHandoff: string;
  progress: Set<string>;
}

const TIMES = /\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z| ?UTC|[+-]\d\d:?\d\d)?)?/gi;
const PICKED_UP = /^(?:picked (?:\w{1,20} ){0,2}up|picking up|resumed|resuming|claimed)\b/;

/** The words of `text`, without its times and markup. */
function timelessKey(text: string): string {
  return keyOf(text.replace(TIMES, ' '));
}

/** The words of each line that says more than that the story was picked up. */
export function substanceOf(lines: readonly string[]): string[] {
  return lines.map(timelessKey).filter((key) => key !== '' && !PICKED_UP.test(key));
}

/** Ticking a box, rewrapping a line, and keeping a proof matrix that stands under Acceptance all leave it as it was. */
function acceptanceOf(story: Story): string {
  const matrix = findSections(story, 'Acceptance Proof Matrix').concat(findSections(story, 'Proof Matrix'));
  const inMatrix = new Uint8Array(story.document.end);
  for (const { line, end } of matrix) inMatrix.fill(1, line, end);
  const { lines, visible } = story.document;
  const sections = ['Acceptance', 'Acceptance Criteria'].flatMap((title) => findSections(story, title));
  // A line that is put in a comment or a fence is still in the file, but no longer asks for anything.
  const linesOf = (source: readonly string[], { start, end }: LineRange): string[] =>
    source.slice(start - 1, end - 1).filter((line, index) => !inMatrix[start + index] && line !== '---');
  const text = [lines, visible].flatMap((source) => sections.flatMap((section) => linesOf(source, section))).join(' ');
  return text
    .replace(/\[[xX]\]/g, '[ ]')
    .replace(/\s+/g, ' ')
    .trim();
}

function proofAndHandoffOf(story: Story): string {
  const handoff = findSections(story, 'Session Handoff')
    .flatMap((section) => visibleLines(story.document, section))
    .filter((line) => parseField(line)?.key !== 'status');
  // As a set, so that the same handoff written a second time is no change.
  const lines = [...(findProofMatrix(story)?.text.split('\n') ?? []), ...handoff].map(timelessKey);
  return [...new Set(lines)].filter(Boolean).join('\n');
}

function gateView({ result }: GatedStory): GateView {
  if (result.decision === 'done') return { decision: 'done' };
  if (result.pass) return { decision: 'eligible', pass: result.pass };
  return { decision: 'rejected', reason: result.reason ?? '', nextAction: result.nextAction };
}

function planApprovalsOf(story: Story): string[] {
  const approvals = readLog(story, 'Plan Review Log').filter(({ verdict }) => verdict === 'approve');
  return approvals.map(({ timestamp }) => `${story.path} ${timestamp}`);
}

/** `others` are further stories whose plans a pass could approve. */
export function storyFacts(gated: GatedStory, others: readonly Story[] = []): StoryFacts {
  const { tracker, row, story, result } = gated;
  return {
    gate: gateView(gated),
    status: row.status ? statusLabel(row.status) : result.status,
    drift: result.drift,
    row,
    otherRows: tracker.rows.filter((other) => other !== row),
    story,
    claim: readActiveClaim(story),
    reviews: readLog(story, 'Review Log'),
    newestReview: newestReview(story),
    planApprovals: [story, ...others].flatMap(planApprovalsOf),
    acceptance: acceptanceOf(story),
    proofAndHandoff: proofAndHandoffOf(story),
    progress: new Set(
      readLog(story, 'Progress Log').flatMap(({ text }) => substanceOf(text.split('\n')).join(' ') || []),
    ),
  };
}
