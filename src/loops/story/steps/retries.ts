// What a failed attempt at a pass means for the attempt that follows it.

import { decisionChanges, type LogChanges, withApprovalsOf } from '../../../engine/oversteps/log-changes.js';
import type { StoryFacts } from '../judging/story-facts.js';
import type { StoryRun } from '../story-run.js';

/** The story as the last attempt at a pass found it. */
export class RetryPoint {
  #wasRetried = false;
  #facts: StoryFacts | undefined;

  constructor(private readonly run: StoryRun) {}

  /**
   * Call this before each retry. Undefined when the plan was left half edited. That is the retry's to mend, and if it
   * does not, the pass's inspection says so.
   */
  async look(): Promise<StoryFacts | undefined> {
    this.#wasRetried = true;
    this.#facts = await this.run.parts.workspace.peekStory().catch(() => undefined);
    return this.#facts;
  }

  /** What a review decided. If the story could not be read before the retry, no approval is known to be the retry's. */
  decisionsIn(after: StoryFacts, decisions: LogChanges): LogChanges {
    if (!this.#wasRetried) return decisions;

    return withApprovalsOf(this.#facts ? decisionChanges(this.#facts, after).added : [], decisions);
  }
}
