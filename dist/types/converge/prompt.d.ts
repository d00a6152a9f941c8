import { type ConvergeConfig } from '../base/config.js';
import { type Files } from '../base/files.js';
import type { BoardEntry } from './board.js';
import type { Pass } from './state.js';
export type Instructions = Record<Pass, string>;
/** The repository's own instructions for each pass, else ours. */
export declare function loadInstructions(files: Files, config: ConvergeConfig): Promise<Instructions>;
/** A story, and where its files are. Paths are relative to the root. */
export interface StoryName {
    epic: string;
    /** The word that resolves to it on a command line. */
    story: string;
    step: string;
    spec: string;
    /** `<epic>/<story-slug>`. */
    branch: string;
    trackerPath: string;
    storyPath: string;
}
export interface PromptParts {
    pass: Pass;
    focused: boolean;
    instructions: Instructions;
    root: string;
    name: StoryName;
    verify: string | undefined;
    note: string | undefined;
    answer: string | undefined;
    worktrees: readonly string[];
    board: readonly BoardEntry[];
    notes: readonly string[];
}
export declare function buildPrompt(parts: PromptParts): string;
