import { redactSecrets } from '../base/secrets.js';
import type { MarkdownDocument } from '../markdown/document.js';
import type { GatedStory } from '../plan/gate/gate.js';
import { readActiveClaim } from '../plan/story-file/runtime-sections.js';
import { findSection } from '../plan/story-file/sections.js';
import * as sections from './draft-sections.js';
import { localMinute } from './local-time.js';
import { readStatements } from './statements.js';
import { completeHandoff, type Handoff } from './validate.js';
import { readTreeStatuses, type TreeStatus } from './working-trees.js';

export interface DraftOptions {
  now: Date;
  /** Git's status of the root and the story's worktrees. Leave it out where there is no clone. */
  trees?: readonly TreeStatus[] | undefined;
  /** Where there is no clone, the branch that has the story's work. */
  branch?: string | undefined;
  /** From `parsePrevious`. */
  previous?: MarkdownDocument | undefined;
}

/** On one line, text from a story can open no heading and no fence. */
const inline = (text: string): string => redactSecrets(text).replace(/\s+/g, ' ').trim();

function list(items: readonly string[], marker: (index: number) => string = () => '-'): string {
  return items.map((item, index) => `${marker(index)} ${inline(item)}`).join('\n') || '- None.';
}

/** A summary of where a story stands, from its files alone. */
export async function draftSummary(gated: GatedStory, options: DraftOptions): Promise<Handoff> {
  const { now, trees = [], branch, previous } = options;
  const { epic, story, file } = gated;
  const contract = await story.contract?.();
  const sources = contract ? "the plan and the story's journal" : 'the tracker and the story';

  const title = story.deliverable || file.title || story.slug;
  const purpose = findSection(file, 'Purpose');
  const goal = (purpose && readStatements(file.document, purpose)[0]?.text) || title;
  const text = [
    `# Context Summary: ${inline(`${title} (${epic.name} ${story.step})`)}`,
    `**Date**: ${localMinute(now)}\n**Session Goal**: ${inline(goal)}`,
    `## Entities\n${list(sections.entities(gated, contract, branch))}`,
    `## States\n${list(sections.states(gated, trees))}`,
    `## Actions\n### Completed\n${list(sections.completed(gated))}`,
    `### Pending\n${list(sections.pending(gated, contract))}`,
    `### Recommended Next Steps\n${list(sections.nextSteps(gated), (index) => `${index + 1}.`)}`,
    `## Constraints\n${list(sections.constraints(gated, contract))}`,
    `## Additional Notes\nDrafted with no model, from ${sources}. ${
      trees.length > 0 ? '' : "Git's status was not available, so uncommitted work is not listed."
    }`,
  ];
  return completeHandoff(text.join('\n\n'), previous);
}

/** The same, with git's status of the root and of the worktrees that the story's claim names. */
export async function draftInCheckout(root: string, gated: GatedStory, previous?: MarkdownDocument): Promise<Handoff> {
  const claim = readActiveClaim(gated.file);
  const trees = await readTreeStatuses(root, [
    '.',
    ...(claim?.worktrees ?? []).map(({ path }) => path),
    ...(claim?.mainTreeTargets ?? []).map((name) => `projects/${name}`),
  ]);

  return draftSummary(gated, { now: new Date(), trees, previous });
}
