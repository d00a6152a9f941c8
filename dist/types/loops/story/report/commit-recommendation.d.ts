import type { GitStatus } from '../../../git/status.js';
import type { StoryFacts } from '../judging/story-facts.js';
import type { StoryName } from '../prompt.js';
import type { CommitRecommendation } from './report.js';
/** What kind of commit the run's ending calls for, if there is anything to commit. */
export interface CommitOccasion {
    kind: CommitRecommendation['kind'];
    name: StoryName;
    facts: StoryFacts;
    /** The files that verify wrote, relative to the root. */
    verifyOutputs: readonly string[];
    /** The files that the story's earlier runs changed, relative to the root. */
    earlierWork: readonly string[];
    warnings: string[];
    /** The line that carries the run's record to the pull request. */
    trailer: string | undefined;
}
/** One repository's uncommitted state. Paths are relative to its top. */
export interface Uncommitted extends GitStatus {
    /** The absolute path of the repository. */
    top: string;
    changedInRun: readonly string[];
    earlierWork?: readonly string[];
    verifyOutputs: readonly string[];
    /** The epic's folder, when it lies in this repository. */
    epicFolder: string | undefined;
    /** Whether it is the story's own worktree, in which case all its changes are the story's. */
    dedicated: boolean;
    /** Whether it is a project that the claim names as a main-tree target. */
    targeted: boolean;
}
export interface WorkspaceState {
    /** Whether the story had been worked on before this run. */
    begun: boolean;
    /** Whether an earlier run had the story in this workspace. */
    ranBefore: boolean;
    rootInGit: boolean;
}
export declare function recommendCommit(occasion: CommitOccasion, repositories: readonly Uncommitted[], state: WorkspaceState): CommitRecommendation;
