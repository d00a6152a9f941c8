import { type ConvergeConfig } from '../../base/config.js';
import { type Files } from '../../base/files.js';
import type { BoardEntry } from '../../engine/research-board/research-board.js';
import type { Story } from '../../plan/epic.js';
import type { Pass } from '../../plan/gate/decide.js';
import type { StoryFacts } from './judging/story-facts.js';
export type Instructions = Record<Pass, string>;
/**
 * The repository's own instructions for each pass, or the built-in ones where it has none. The planning kit's skills
 * know nothing of journals, so a story that has one gets only instructions that the config names.
 */
export declare function loadInstructions(files: Files, config: ConvergeConfig, story?: Story): Promise<Instructions>;
/** A story, and where its files are. Paths are relative to the root. */
export interface StoryName {
    epic: string;
    /** What to type for the story in a command: its step, or its spec where the step is ambiguous. */
    story: string;
    step: string;
    spec: string;
    slug: string;
    /** `<epic>/<story-slug>`. */
    branch: string;
    /** The file that holds its status: the tracker, or the journal. */
    trackerPath: string;
    storyPath: string;
}
export interface PromptParts {
    pass: Pass;
    /** Whether this review follows an approval that lacked its evidence. */
    focused: boolean;
    instructions: Instructions;
    root: string;
    name: StoryName;
    /** Only a story in another tool's plan needs these. */
    facts?: Pick<StoryFacts, 'epic' | 'story' | 'contract'> | undefined;
    verify: string | undefined;
    /** The changes that the operator wants. */
    note: string | undefined;
    /** The operator's answer to the question that stopped the last run. */
    answer: string | undefined;
    /** The value of each `WORKTREE=` in the command. */
    worktrees: readonly string[];
    /** Whether the command or the story's Active Claim names a worktree. */
    hasWorktree: boolean;
    /** Whether the root holds other repositories, under `projects/`. */
    hasProjects: boolean;
    board: readonly BoardEntry[];
    notes: readonly string[];
}
export declare function buildPrompt(parts: PromptParts): string;
