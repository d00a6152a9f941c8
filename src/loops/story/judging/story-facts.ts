// What the loop compares before and after a pass, taken from the epic and the story's file.

import type { ConvergeConfig } from '../../../base/config.js';
import type { RecordedStory } from '../../../engine/records/ledger.js';
import { visibleLines } from '../../../markdown/document.js';
import { parseField } from '../../../markdown/fields.js';
import type { Contract } from '../../../plan/contract.js';
import type { Epic, Story } from '../../../plan/epic.js';
import type { GateOptions } from '../../../plan/gate/decide.js';
import type { GatedStory, StoryRequest } from '../../../plan/gate/gate.js';
import { gateStory } from '../../../plan/gate/gate.js';
import { type LogEntry, newestDecision, readLog } from '../../../plan/logs/entries.js';
import type { Plans } from '../../../plan/plans.js';
import { timelessKey } from '../../../plan/standing/likeness.js';
import { statusLabel } from '../../../plan/statuses.js';
import { acceptanceOf } from '../../../plan/story-file/acceptance.js';
import { type ActiveClaim, readActiveClaim } from '../../../plan/story-file/runtime-sections.js';
import { findProofMatrix, findSections } from '../../../plan/story-file/sections.js';
import type { StoryFile } from '../../../plan/story-file/story-file.js';
import type { GateView } from '../steps/state.js';
import type { Neighbours, OtherStory } from './neighbours.js';
import { readNeighbours } from './neighbours.js';

export interface StoryFacts {
  gate: GateView;
  /** With its emoji, or as written when it is unknown. */
  status: string;
  drift: string[];

  epic: Epic;
  story: Story;
  file: StoryFile;
  otherStories: OtherStory[];
  settings: Neighbours['settings'];

  claim: ActiveClaim | undefined;
  reviews: LogEntry[];
  newestReview: LogEntry | undefined;
  acceptance: string;
  /** For a story in another tool's plan, this takes the place of the Acceptance. */
  contract: Contract | undefined;

  /** The words of the proof matrix and the handoff. Times are left out, so that a new time alone is no change. */
  proofAndHandoff: string;
  /** The words of each Progress Log entry, also without times. */
  progress: Set<string>;
}

const PICKED_UP = /^(?:picked (?:\w{1,20} ){0,2}up|picking up|resumed|resuming|claimed)\b/;

/** The words of each line that says more than that the story was picked up. */
export function substanceOf(lines: readonly string[]): string[] {
  return lines.map(timelessKey).filter((key) => key !== '' && !PICKED_UP.test(key));
}

function proofAndHandoffOf(file: StoryFile): string {
  const proof = findProofMatrix(file)?.text.split('\n') ?? [];
  const handoff = findSections(file, 'Session Handoff')
    .flatMap((section) => visibleLines(file.document, section))
    .filter((line) => parseField(line)?.key !== 'status');

  // Repeated lines are dropped, so that writing the same handoff a second time is no change.
  const lines = new Set([...proof, ...handoff].map(timelessKey));
  return [...lines].filter(Boolean).join('\n');
}

function gateView({ result }: GatedStory): GateView {
  if (result.decision === 'done') return { decision: 'done' };
  if (result.pass) return { decision: 'eligible', pass: result.pass };
  return { decision: 'rejected', reason: result.reason ?? '', nextAction: result.nextAction };
}

function progressEntriesOf(file: StoryFile): Set<string> {
  const entries = readLog(file, 'Progress Log').map(({ text }) => substanceOf(text.split('\n')).join(' '));
  return new Set(entries.filter(Boolean));
}

export async function storyFacts(gated: GatedStory, neighbours: Neighbours): Promise<StoryFacts> {
  const { epic, story, file, result } = gated;
  const reviews = readLog(file, 'Review Log');

  return {
    gate: gateView(gated),
    status: story.status ? statusLabel(story.status) : result.status,
    drift: result.drift,
    epic,
    story,
    file,
    otherStories: neighbours.stories,
    settings: neighbours.settings,
    claim: readActiveClaim(file),
    reviews,
    newestReview: newestDecision(reviews),
    acceptance: story.journal ? '' : acceptanceOf(file),
    contract: await story.contract?.(),
    proofAndHandoff: proofAndHandoffOf(file),
    progress: progressEntriesOf(file),
  };
}

/** Reads a story and its neighbours. `gatePlans` are the plans as the gate should see them, if that is otherwise. */
export async function readStoryFacts(
  plans: Plans,
  config: ConvergeConfig,
  request: StoryRequest & GateOptions,
  gatePlans: Plans = plans,
): Promise<StoryFacts> {
  const gated = await gateStory(gatePlans, request);
  return storyFacts(gated, await readNeighbours(plans, gated, config));
}

/** The story under the names that a record gives it. */
export function recordedStory({ epic, story }: Pick<StoryFacts, 'epic' | 'story'>): RecordedStory {
  return { epic: epic.name, step: story.step, slug: story.slug };
}
