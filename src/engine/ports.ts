// What the loop is given. Everything that touches the world is behind one of these.
import type { Agent } from '../agents/agent.js';
import type { Changes } from '../loops/story/judging/judge.js';
import type { StoryFacts } from '../loops/story/judging/story-facts.js';
import type { StoryName } from '../loops/story/prompt.js';
import type { CommitRecommendation } from '../loops/story/report/report.js';
import type { Pass } from '../loops/story/steps/state.js';
import type { Story } from '../plan/epic.js';
import type { VerifyRun } from './notebook.js';
import type { Anchor } from './research-board/anchors.js';

export interface OperatorQuestion {
  /** An agent asks about the story. The coordinator asks about a board that is over its limit. */
  from: Pass | 'coordinator';
  /** With secrets redacted. */
  text: string;
}

export type OperatorReply = { answer: string } | 'declined' | 'absent';

export interface Operator {
  /** `signal` aborts when the run is interrupted or out of time. The reply is then ignored. */
  ask(question: OperatorQuestion, signal: AbortSignal): Promise<OperatorReply>;
}

export interface ProgressEvent {
  type: 'started' | 'activity' | 'finished';
  cycle: number;
  maxCycles: number;
  step: Pass | 'verify';
  /** Who starts, what they are doing, or how it ended. One line, with secrets redacted. */
  text: string;
  /** Of the whole run. */
  elapsedMs: number;
  costUsd: number | undefined;
}

export type OutputListener = (chunk: Buffer, stream: 'stdout' | 'stderr') => void;

export interface Clock {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, call): () => void {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

export interface Agents {
  implementer: Agent;
  reviewer: Agent;
}

/** What kind of commit the way that the run ended calls for, if there is anything to commit. */
export interface CommitOccasion {
  kind: CommitRecommendation['kind'];
  name: StoryName;
  facts: StoryFacts;
  /** Relative to the root. */
  verifyOutputs: readonly string[];
  warnings: string[];
}

export interface Workspace {
  /** Absolute. */
  root: string;
  /** Reads the tracker and the story again, and gates it. Throws when either has become unreadable. */
  readStory(): Promise<StoryFacts>;
  /** What changed since the last call. Worktrees that `facts` records are watched from now on. */
  changes(facts: StoryFacts): Promise<Changes>;
  /** Whether another run has been working on that story, and so may have changed it. */
  hasOwnRun(story: Story): Promise<boolean>;
  /** Absolute folders outside the root in which the story is built. */
  worktrees(facts: StoryFacts): string[];
  verify(command: string, facts: StoryFacts, signal: AbortSignal): Promise<VerifyRun[]>;
  checkAnchor(source: string): Promise<Anchor | undefined>;
  recommendCommit(occasion: CommitOccasion): Promise<CommitRecommendation>;
}
