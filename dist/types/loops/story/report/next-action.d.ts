import { type Remedy, type RemedyKind, type RemedySurface } from '../../../engine/report/remedies.js';
import { type Stop } from '../../../engine/stops.js';
import type { Status } from '../../../plan/statuses.js';
import type { StoryName } from '../prompt.js';
export interface NextAction extends Remedy {
    kind: NextActionKind;
    /** `story` is the word that names it in a command. */
    story: Pick<StoryName, 'epic' | 'story' | 'slug' | 'storyPath' | 'trackerPath'>;
}
/** How one surface, such as a terminal, says each thing that a next action can ask for. */
export interface Surface extends RemedySurface {
    /** How to give the agents a note. */
    note: string;
    /** The setting for the verify command. */
    verify: string;
    /** Whether the reader can give the planning kit's command for a pull request. */
    hasPullRequestSkill?: boolean | undefined;
}
/** `<epic> <story>`, safe to paste into a shell. */
export declare function storyWords({ epic, story }: Pick<StoryName, 'epic' | 'story'>): string;
export type NextActionKind = RemedyKind | 'none' | 'accept' | 'reset-then-accept' | 'fix' | 'unblock' | 'read-then-continue' | 'review-yourself' | 'reopen-for-review' | 'reopen-for-work' | 'mend-verify' | 'correct-verify' | 'replan' | 'find-worktree';
/** `status` is the story's now. */
export declare function nextActionKind({ reason, question, fix }: Omit<Stop, 'detail'>, status: Status | undefined): NextActionKind;
/** A report from a later version may have a kind that this one lacks. Continuing then shows what is wrong. */
export declare function wordNextAction(action: NextAction, surface: Surface): string;
