import type { Stop, StopReason, Undo } from '../../../engine/stops.js';
import type { Status } from '../../../plan/statuses.js';
import type { StoryName } from '../prompt.js';
export interface NextAction {
    kind: NextActionKind;
    /** `story` is the word that names it in a command. */
    story: Pick<StoryName, 'epic' | 'story' | 'slug' | 'storyPath' | 'trackerPath'>;
    /** The remedy that the gate, the agent's adapter or an error gave. */
    fix: string | null;
    /** For an overstep: the files to put back. It is empty where no checkpoint has them. */
    undo?: Undo[] | undefined;
}
/** How one surface, such as a terminal, says each thing that a next action can ask for. */
export interface Surface {
    /** The command that continues the run, in a code span. */
    again: string;
    /** The whole advice for a run that has stopped with a question. */
    answer: string;
    /** How to give the agents a note. */
    note: string;
    /** The setting for the longest pass. */
    passTimeout: string;
    /** The setting for the verify command. */
    verify: string;
    /** How to put files back, worded to follow "undo them". */
    undo(steps: readonly Undo[]): string;
    /** The command that continues the run and keeps what an overstep changed, in a code span. */
    acceptChanges: string;
}
/** `<epic> <story>`, safe to paste into a shell. */
export declare function storyWords({ epic, story }: Pick<StoryName, 'epic' | 'story'>): string;
export type NextActionKind = 'none' | 'accept' | 'reset-then-accept' | 'answer' | 'fix' | 'fix-then-continue' | 'unblock' | 'read-then-continue' | 'review-yourself' | 'reopen-for-review' | 'reopen-for-work' | 'mend-verify' | 'correct-verify' | 'undo-overstep' | 'replan' | 'find-worktree' | 'wait-for-limit' | 'raise-pass-timeout' | 'renew-time' | 'renew-money' | 'raise-board-limit' | 'continue' | 'continue-if-ended';
/** Whether the files were left in a state that must be repaired before any work goes on. */
export declare function isDamage(reason: StopReason): boolean;
/** `status` is the story's now. */
export declare function nextActionKind({ reason, question, fix }: Omit<Stop, 'detail'>, status: Status | undefined): NextActionKind;
/** A report from a later version may have a kind that this one lacks. Continuing then shows what is wrong. */
export declare function wordNextAction(action: NextAction, surface: Surface): string;
