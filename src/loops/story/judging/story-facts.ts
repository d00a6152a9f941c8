// What the loop compares before and after a pass, taken from the tracker and the story.
import { keyOf } from '../../../base/text.js';
import type { TrackerRow } from '../../../layouts/tracker/tracker.js';
import { visibleLines } from '../../../markdown/document.js';
import { parseField } from '../../../markdown/fields.js';
import type { GatedStory } from '../../../plan/gate/gate.js';
import { type LogEntry, newestReview, readLog } from '../../../plan/logs/entries.js';
import { statusLabel } from '../../../plan/statuses.js';
import { acceptanceOf } from '../../../plan/story-file/acceptance.js';
import { type ActiveClaim, readActiveClaim } from '../../../plan/story-file/runtime-sections.js';
import { findProofMatrix, findSections } from '../../../plan/story-file/sections.js';
import type { StoryFile } from '../../../plan/story-file/story-file.js';
import type { GateView } from '../steps/state.js';
import type { Neighbours, OtherRow } from './neighbours.js';

export interface StoryFacts {
  gate: GateView;
  /** As a tracker shows it. */
  status: string;
  drift: string[];
  row: TrackerRow;
  otherRows: OtherRow[];
  story: StoryFile;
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
export function timelessKey(text: string): string {
  return keyOf(text.replace(TIMES, ' '));
}

/** The words of each line that says more than that the story was picked up. */
export function substanceOf(lines: readonly string[]): string[] {
  return lines.map(timelessKey).filter((key) => key !== '' && !PICKED_UP.test(key));
}

function proofAndHandoffOf(story: StoryFile): string {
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

function planApprovalsOf(story: StoryFile): string[] {
  const approvals = readLog(story, 'Plan Review Log').filter(({ verdict }) => verdict === 'approve');
  return approvals.map(({ timestamp }) => `${story.path} ${timestamp}`);
}

export function storyFacts(gated: GatedStory, neighbours: Neighbours): StoryFacts {
  const { row, story, result } = gated;
  return {
    gate: gateView(gated),
    status: row.status ? statusLabel(row.status) : result.status,
    drift: result.drift,
    row,
    otherRows: neighbours.rows,
    story,
    claim: readActiveClaim(story),
    reviews: readLog(story, 'Review Log'),
    newestReview: newestReview(story),
    planApprovals: [story, ...neighbours.storiesWithOwnPlan].flatMap(planApprovalsOf),
    acceptance: acceptanceOf(story),
    proofAndHandoff: proofAndHandoffOf(story),
    progress: new Set(
      readLog(story, 'Progress Log').flatMap(({ text }) => substanceOf(text.split('\n')).join(' ') || []),
    ),
  };
}
