// Keeps a planning tool's own status field in step with the journal, so that the tool shows how far the story is.
import { describeError } from '../../../engine/stops.js';
import type { StoryRun } from '../story-run.js';
import { afterChanges, inspect } from './inspect.js';
import type { StoryState } from './state.js';

/** The field is only a copy, so a failure is a note. The files are read again, or the next step would be blamed for the edit. */
export async function withStatusCopied(run: StoryRun, state: StoryState): Promise<StoryState> {
  try {
    const edits = state.facts.story.journal?.copyEdits() ?? [];
    if (edits.length === 0) return state;

    await run.parts.workspace.copyStatus();
  } catch (error) {
    run.notebook.remark(describeError("The planning tool's own status was left as it was", error));
    return state;
  }

  const seen = await inspect(run, state, 'the status was copied');
  return afterChanges(state, seen, seen.changes.code);
}
